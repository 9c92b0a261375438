import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { gamedeck, scratch } from "../peers/support.js";

export { gamedeck, scratch };

function findChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!found) throw new Error("Chromium is missing: put `chromium` on PATH, or set CHROMIUM");
  return found;
}

const browser = await chromium.launch({ executablePath: findChromium() });
let made = 0;

after(() => browser.close());

const url = (...parts) => pathToFileURL(path.join(scratch, ...parts)).href;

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
export async function visit(t, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 764 }, reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const home = address.startsWith("http") ? `${new URL(address).origin}/` : "file:";
  context.on("request", (request) => [home, "data:", "blob:"].some((start) => request.url().startsWith(start)) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const slideNumber = async (page) => Number(await page.locator("#scrubber").inputValue());
export const slideCount = async (page) => Number(await page.locator("#scrubber").getAttribute("max"));
