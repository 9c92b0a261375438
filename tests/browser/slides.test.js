// A step's slide looks like its frame, the counter aside, whichever way it is reached.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { deck, frames, slideCount, slideNumber, visit } from "./support.js";

async function picture(page) {
  await page.evaluate(() => document.fonts.ready);
  return PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 1280, height: 714 } })).data;
}

function differingPixels(a, b) {
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    const isCounter = (at / 4) % 1280 >= 1116 && at / 4 / 1280 < 60;
    if (!isCounter && Math.max(Math.abs(a[at] - b[at]), Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2])) > 48) count++;
  }
  return count;
}

const runs = [
  ["take-away", "-a", "terminals"],
  ["wythoff", "-a", "grundy", "--set", "piles=3,2", "--lang", "es", "--theme", "dark"],
  ["two-ply", "-a", "alpha-beta"],
];

for (const args of runs) {
  test(`slides match frames: ${args.join(" ")}`, async (t) => {
    const files = frames(...args);
    const framePage = await visit(t, files[0]);
    const expected = [];
    for (const file of files) {
      await framePage.goto(file);
      expected.push(await picture(framePage));
    }
    assert.ok(differingPixels(expected[1], expected[2]) > 500, "the comparison tells steps apart");

    const page = await visit(t, deck(...args));
    // The section opens with its legend, which is not a step.
    const first = Number(await page.locator("#overview a").nth(4).getAttribute("data-first")) + 1;
    const check = async (way) => {
      const step = (await slideNumber(page)) - first;
      // Repainting can shade an edge pixel or two differently; one changed digit alters dozens.
      if (step in expected) assert.ok(differingPixels(await picture(page), expected[step]) < 6, `step ${step + 1}, ${way}`);
      return Number(step in expected);
    };
    for (const key of ["ArrowRight", "ArrowLeft"]) {
      let compared = 0;
      for (let presses = (await slideCount(page)) - 1; presses > 0; presses--) {
        await page.keyboard.press(key);
        compared += await check(key);
      }
      assert.equal(compared, files.length);
    }
    for (const step of [files.length - 1, 0, 5, 2]) {
      await page.locator("#scrubber").fill(String(first + step));
      assert.equal(await check("jump"), 1);
    }
    await page.waitForURL(new RegExp(`#${first + 2}$`));
    await page.reload();
    assert.equal(await check("reload"), 1);
  });
}
