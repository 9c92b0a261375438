// How long Chromium takes to turn a slide of the deck named in the arguments, and to jump to its last.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/**
 * The milliseconds from a key until its frame has been styled, laid out and painted.
 * @param {string} key
 * @returns {Promise<number>}
 */
function press(key) {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const began = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      // A message arrives only once the browser has finished with the frame.
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - began);
      channel.port2.postMessage(null);
    }),
  );
}

/** @type {(times: number[]) => string} */
function summary(times) {
  times.sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => `${times[Math.floor(times.length * share)].toFixed(1)} ms`).join(" | ");
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
const page = await browser.newPage({ viewport: { width: 1280, height: 764 } });
await page.goto(`${pathToFileURL(process.argv[2])}#900`);
const [steps, jumps] = /** @type {number[][]} */ ([[], []]);
/** @type {(key: string) => Promise<number>} A lecturer lets each slide settle. */
const turn = (key) => page.waitForTimeout(300).then(() => page.evaluate(press, key));
while (steps.length < 100) steps.push(await turn("ArrowRight"));
if ((await page.locator("#scrubber").inputValue()) !== "1000") throw new Error("the slides did not turn");
while (jumps.length < 20) {
  await turn("Home");
  jumps.push(await turn("End"));
}
console.log(`| In a deck of ${await page.locator("#scrubber").getAttribute("max")} slides | Median | 95th percentile |\n|---|--:|--:|`);
console.log(`| One step | ${summary(steps)} |\n| From the first slide to the last | ${summary(jumps)} |`);
await browser.close();
