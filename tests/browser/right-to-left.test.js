// Hebrew and Arabic: our own typesetting against Chromium's, and the order of names on the pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { inScratch, root } from "../peers/support.js";
import { frames, gamedeck, page as made, visit } from "./support.js";

const sample = (name) => path.join(root, "tests", "samples", name);
const names = sample("right-to-left-names.toml");

/** The greatest difference in mean brightness, of 255, between like squares of two pictures. */
function greatestDifference(first, second) {
  const SIDE = 10;
  const sums = new Map();
  for (let pixel = 0; pixel < first.width * first.height; pixel++) {
    const square = Math.floor(pixel / first.width / SIDE) * first.width + Math.floor((pixel % first.width) / SIDE);
    sums.set(square, (sums.get(square) ?? 0) + first.data[4 * pixel + 1] - second.data[4 * pixel + 1]);
  }
  return Math.max(...[...sums.values()].map(Math.abs)) / SIDE ** 2;
}

/** Where each of `words` first stands across the element. */
const placesIn = (element, words) => element.evaluate((node, wanted) => wanted.map((word) => {
  const [range, text] = [new Range(), node.firstChild];
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, text.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().x;
}), words);

async function assertLeftToRight(element, words) {
  const places = await placesIn(element, words);
  assert.deepEqual(places, places.toSorted((a, b) => a - b), words.join(" "));
}

test("a PNG has its letters where Chromium puts those of the SVG", async (t) => {
  for (const [file, algorithm, step] of [[names, "grundy", "5"], [sample("right-to-left-tree.toml"), "alpha-beta", "11"]]) {
    const asked = [file, "-a", algorithm, "--step", step];
    const page = await visit(t, frames(...asked)[0], { viewport: { width: 1280, height: 720 } });
    await page.evaluate(() => document.fonts.ready);
    gamedeck("frames", ...asked, "--format", "png", "-o", "pixels");
    const ours = PNG.sync.read(readFileSync(inScratch("pixels", `${step.padStart(3, "0")}.png`)));
    const difference = greatestDifference(ours, PNG.sync.read(await page.screenshot()));
    assert.ok(difference < 30, `${file}: ${difference}`);
  }
});

test("the editor's formulas keep their order", async (t) => {
  const page = await visit(t, made("editor", names));
  await page.selectOption("#algorithm", "grundy");
  for (let step = 0; step < 3; step++) await page.click("#step");
  await assertLeftToRight(page.locator("#formula"), ["g(", "2", "מצב", "mex", "نهاية"]);
  await page.fill("#arcs", "א -> ב -> ג -> א");
  await page.click("#run", { force: true });
  await assertLeftToRight(page.locator("#formula"), ["א", "→", "ב", "ג"]);
});

test("a play page sets the author's words in their own direction, and its own as ever", async (t) => {
  const page = await visit(t, made("play", names));
  await assertLeftToRight(page.locator("h1"), ["!", "2024", "لعبة"]);
  await assertLeftToRight(page.locator("#ending"), ["The", "."]);
});
