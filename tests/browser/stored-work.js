// What the editor holds, as a user sees it. The recording of a release and the tests of later ones both use it.

import { readFileSync } from "node:fs";

/** Stands in a storage key for the page's path, which differs from one machine to the next. */
export const PAGE_PATH = "{path}";

/** @type {(page: import("playwright-core").Page) => Promise<string>} The file that Save gives. */
export async function savedText(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return readFileSync(await download.path(), "utf8");
}

/** @param {import("playwright-core").Page} page Its run or game, and then its history, which this walks. */
export async function workIn(page) {
  const moves = await page.locator("[data-move]").evaluateAll((all) => all.map((move) => move.dataset.move));
  const work = {
    arcs: await page.inputValue("#arcs"),
    algorithm: await page.inputValue("#algorithm"),
    step: await page.innerText("#counter"),
    moves: moves.sort(),
    history: [],
  };
  for (const button of ["#stop", "#redo", "#undo", "#undo"]) {
    await page.click(button, { force: true });
    work.history.push(await page.inputValue("#arcs"));
  }
  return work;
}
