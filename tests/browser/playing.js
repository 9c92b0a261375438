// What a student does on a play page.

import { page as made, visit } from "./support.js";

export const play = (t, args, options) => visit(t, made("play", ...args), options);
export const settled = (page) => page.waitForSelector("[data-move], body[data-result]");
export const result = (page) => page.evaluate(() => document.body.dataset.result);
export const moves = async (page) => (await settled(page), page.locator("[data-move]").evaluateAll((all) => all.map((move) => move.dataset.move)));
export const move = (page, name) => page.locator(`[data-move="${name}"]`).click();

export async function playOut(page, choose, make = move) {
  for (let offered = await moves(page); offered.length > 0; offered = await moves(page)) await make(page, await choose(offered));
  return result(page);
}

export const byHint = (page) => async () => (await page.click("#hint"), page.locator(".hinted").getAttribute("data-move"));
