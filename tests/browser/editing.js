// What a student does in the editor.

import { readFileSync } from "node:fs";
import { inScratch } from "../peers/support.js";

export const vertex = (page, name) => page.getByRole("button", { name: new RegExp(`^vertex ${name}(,|$)`) });
export const arcs = (page) => page.inputValue("#arcs");
export const centre = async (shape) => shape.locator("rect").last().boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

export async function saved(page, button, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  await download.saveAs(inScratch(name));
  return readFileSync(inScratch(name), "utf8");
}

export const open = (page, text) => page.setInputFiles("#file", { name: "g.toml", mimeType: "text/plain", buffer: Buffer.from(text) });

export const load = (page, title) => page.locator("#examples option", { hasText: title }).first().getAttribute("value").then((value) => page.selectOption("#examples", value));

/** A finger on the middle of a vertex. */
export async function tapVertex(page, name) {
  await page.locator("#paper").scrollIntoViewIfNeeded();
  await page.touchscreen.tap(...(await centre(vertex(page, name))));
}
