// The controls from both windows, in Chromium and in Firefox. Playwright cannot drive an ordinary Firefox, and Puppeteer can.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser, gamedeck, inScratch } from "../peers/support.js";

gamedeck("deck", "take-away", "-a", "grundy", "-o", "deck.html");
const address = pathToFileURL(inScratch("deck.html")).href;
const BROWSERS = {
  Chromium: { executablePath: findBrowser("CHROMIUM", "chromium"), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] },
  Firefox: { browser: "firefox", executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox") },
};

/** Waits until `read`, run in `page`, gives what is `expected`. A page that is reloading gives nothing. */
async function settles(page, read, expected) {
  let seen;
  for (const began = Date.now(); Date.now() - began < 10_000; await pause(40)) {
    seen = await page.evaluate(read).catch(() => undefined);
    if (expected instanceof RegExp ? expected.test(seen) : seen === expected) return;
  }
  assert.fail(`${read} gave ${seen}, not ${expected}`);
}

const number = () => Number(document.querySelector("#scrubber").value);
const dialog = () => document.querySelector("dialog[open]")?.id ?? null;
const isBlack = () => document.querySelector("#black").checkVisibility();
const timer = () => document.querySelector(".timer").textContent;
const notice = () => (document.querySelector("#notice").hidden ? "" : document.querySelector("#notice").textContent);

async function press(page, ...keys) {
  await page.bringToFront();
  for (const key of keys) await page.keyboard.press(key);
}

for (const [name, options] of Object.entries(BROWSERS)) {
  const browser = await puppeteer.launch(options);
  after(() => browser.close());

  /** The window that S opens from `page`. */
  async function openOther(page) {
    const known = await page.browserContext().pages();
    await press(page, "s");
    for (const began = Date.now(); Date.now() - began < 10_000; await pause(40)) {
      const other = (await page.browserContext().pages()).find((own) => !known.includes(own));
      if (!other) continue;
      await settles(other, () => document.querySelector("#counter").textContent, /\d/);
      return other;
    }
    assert.fail("no window opened");
  }

  async function bothWindows(t) {
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    const slides = await context.newPage();
    await slides.goto(`${address}#8`);
    const speaker = await openOther(slides);
    return { slides, speaker, both: (read, expected) => Promise.all([slides, speaker].map((page) => settles(page, read, expected))) };
  }

  describe(name, () => {
    for (const side of ["slides", "speaker"]) {
      test(`the keys work from the window of the ${side}, and its dialogs stay there`, async (t) => {
        const windows = await bothWindows(t);
        const [own, other] = side === "slides" ? [windows.slides, windows.speaker] : [windows.speaker, windows.slides];
        // The values of 0 and 4, on slides 8 and 12, put them in the kernel.
        const presses = [["PageDown", 9], ["ArrowRight", 10], [" ", 11], ["PageUp", 10], ["k", 12], ["Home", 1]];
        for (const [key, expected] of presses) {
          await press(own, key);
          await windows.both(number, expected);
        }
        for (const [key, id, finish, expected] of [["g", "go-to", ["1", "5", "Enter"], 15], ["o", "overview", ["ArrowLeft", "Enter"], 4], ["?", "help", ["Escape"], 4]]) {
          await press(own, key);
          await settles(own, dialog, id);
          await settles(other, dialog, null);
          await press(own, ...finish);
          await settles(own, dialog, null);
          await windows.both(number, expected);
        }
        for (const [at, key] of ["g", "o", "?"].entries()) {
          await press(own, key, "PageDown");
          await settles(own, dialog, null);
          await windows.both(number, 5 + at);
        }
        await press(own, "b");
        await windows.both(isBlack, true);
        await press(other, "PageDown");
        await windows.both(isBlack, false);
        await windows.both(number, 7);
        await press(own, "+", "+", "a");
        await windows.both(() => Number(document.querySelector("#scrubber").value) >= 9, true);
        await press(other, "a");
        await windows.both(() => document.querySelector("[data-action=play]").getAttribute("aria-pressed"), "false");
      });
    }

    test("the speaker has the notes and the next slide, and either window can be reloaded", async (t) => {
      const { slides, speaker, both } = await bothWindows(t);
      await settles(speaker, () => document.querySelector(".formula").textContent, /^g\(0\)/);
      await settles(speaker, () => document.querySelector(".next").textContent, /g\(1\) = mex/);
      await press(speaker, "b");
      await both(isBlack, true);
      for (const [at, page] of [speaker, slides].entries()) {
        await page.reload();
        await both(isBlack, true);
        await press(speaker, "b", "PageDown");
        await both(number, 9 + at);
        await press(slides, "b");
        await both(isBlack, true);
      }
      await settles(speaker, () => document.querySelector(".formula").textContent, /^g\(2\)/);
    });

    test("the timer outlives its window and can then be reset, and the slides can be opened again", async (t) => {
      const { slides, speaker: first } = await bothWindows(t);
      await settles(first, timer, /00:0[3-9]/);
      await first.close();
      const speaker = await openOther(slides);
      await settles(speaker, timer, /00:(0[4-9]|[1-5])/);
      await speaker.click(".clock button");
      await settles(speaker, timer, /00:0[01]/);
      await press(speaker, "PageDown");
      await settles(slides, number, 9);
      await slides.close();
      await settles(speaker, notice, /closed/);
      const again = await openOther(speaker);
      await press(speaker, "PageDown");
      await settles(again, number, 10);
      await settles(speaker, notice, "");
    });

    test("a step moves, and comes to rest", async (t) => {
      const { slides, speaker } = await bothWindows(t);
      await speaker.close();
      await slides.bringToFront();
      const moving = await slides.evaluate(() => {
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        return document.getAnimations().filter(({ effect }) => "translate" in effect.getKeyframes()[0]).length;
      });
      assert.equal(moving, 1);
      await settles(slides, () => document.getAnimations().length + document.querySelectorAll("#stage > svg > g:not([data-part])").length, 0);
    });
  });
}
