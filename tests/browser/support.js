import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findBrowser, gamedeck, scratch } from "../peers/support.js";

export { gamedeck, scratch };

// Where only a part of a tile is painted again, the edges of curves come out a shade different.
const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium"), args: ["--disable-partial-raster"] });
let made = 0;

after(() => browser.close());

const url = (...parts) => pathToFileURL(path.join(scratch, ...parts)).href;

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } };

/** Whether all of `locator` is on the screen, and inside whatever scrolls it. */
export const isOnScreen = (locator) => locator.evaluate((element) => new Promise((resolve) => {
  new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.99)).observe(element);
}));

export const deck = (...args) => page("deck", ...args);

/** A page that `command` makes. */
export function page(command, ...args) {
  gamedeck(command, ...args, "-o", `${++made}.html`);
  return url(`${made}.html`);
}

const axeSource = readFileSync(fileURLToPath(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** No serious violation, and nothing wider than the screen. */
export async function assertAccessible(page) {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "wider than the screen");
}

export function frames(...args) {
  const folder = String(++made);
  gamedeck("frames", ...args, "-o", folder);
  const names = readdirSync(path.join(scratch, folder)).filter((name) => name.endsWith(".svg"));
  return names.sort().map((name) => url(folder, name));
}

/** Opens a page, and fails the test if it logs an error or asks another host for anything. */
export async function visit(t, address, { mayLoseServer = false, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 764 }, reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const home = address.startsWith("http") ? `${new URL(address).origin}/` : "file:";
  context.on("request", (request) => [home, "data:", "blob:"].some((start) => request.url().startsWith(start)) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults.filter((fault) => !(mayLoseServer && fault.includes("net::ERR_"))), []);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const slideNumber = async (page) => Number(await page.locator("#scrubber").inputValue());
export const slideCount = async (page) => Number(await page.locator("#scrubber").getAttribute("max"));

/** Shows the first slide whose caption and formula match `pattern`, or the one `before` that, and returns its number. */
export function goToSlide(page, pattern, before = 0) {
  return page.evaluate(
    ([source, before]) => {
      const { slides } = JSON.parse(document.querySelector("#data").text);
      const index = slides.findIndex(([, caption, formula]) => new RegExp(source).test(`${caption} ${formula}`));
      if (index < 0) throw new Error(`no slide says ${source}`);
      const scrubber = document.querySelector("#scrubber");
      // By way of the last slide, so that nothing moves.
      for (const number of [slides.length, index + 1 - before]) {
        scrubber.value = number;
        scrubber.dispatchEvent(new Event("input"));
      }
      return index + 1 - before;
    },
    [pattern.source, before],
  );
}
