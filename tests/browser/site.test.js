// The bundled course, from a server that has it under a sub-path.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, gamedeck, scratch, visit } from "./support.js";

gamedeck("build", "-o", "site");
const [folder, prefix] = [path.join(scratch, "site"), "/~maths/games/"];
const fileOf = (address) => path.join(folder, decodeURIComponent(new URL(address, "http://x").pathname.slice(prefix.length)));
const types = { ".html": "text/html", ".svg": "image/svg+xml" };
const server = createServer((request, response) => {
  const file = fileOf(request.url);
  if (!request.url.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close().closeAllConnections?.());
const base = `http://127.0.0.1:${server.address().port}${prefix}`;

test("a crawl on a phone reaches every page, with no broken link, error, outside request or serious violation", async (t) => {
  const page = await visit(t, `${base}index.html`, { viewport: { width: 375, height: 700 } });
  const [found, ids, places, faults] = [new Set([`${base}index.html`]), new Map(), new Set(), []];
  for (const address of found) {
    assert.ok(address.startsWith(base) && existsSync(fileOf(address)), address);
    if (!address.endsWith(".html")) continue;
    await page.goto(address);
    const seen = await page.evaluate(() => ({
      links: [...document.querySelectorAll("a[href], img")].map((link) => new URL(link.getAttribute("href") ?? link.src, location).href),
      scripts: [...document.querySelectorAll("a[data-script]")].map((link) => new URL(link.dataset.script, location).href),
      ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
      slides: Number(document.querySelector("#scrubber")?.max ?? 0),
      blank: [...document.images].filter((image) => !image.naturalWidth).length,
    }));
    assert.equal(seen.blank, 0, address);
    ids.set(address, [...seen.ids, ...Array.from({ length: seen.slides }, (_, index) => String(index + 1))]);
    for (const link of [...seen.links, ...seen.scripts]) {
      found.add(link.split("#")[0]);
      if (link.includes("#")) places.add(link);
    }
    await assertAccessible(page).catch((fault) => faults.push(`${address}: ${fault.message}`));
  }
  assert.deepEqual(faults, []);
  for (const [address, id] of [...places].map((place) => place.split("#"))) assert.ok(ids.get(address).includes(decodeURIComponent(id)), `${address}#${id}`);
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name) && !name.startsWith("."));
  assert.deepEqual([...found].map((address) => path.relative(folder, fileOf(address))).sort(), files.sort());
});

test("two figures on a page step independently, and keep their arrowheads", async (t) => {
  const page = await visit(t, `${base}lessons/kernels.html`);
  const [terminals, grundy] = [1, 2].map((at) => page.locator("figure.steps .live").nth(at));
  const heads = (figure) => figure.locator(".scrolls path:not([fill=none])").evaluateAll((paths) => paths.filter((head) => head.getBoundingClientRect().width > 4).length);
  const untouched = await terminals.innerHTML();
  // Each value has its question before it.
  for (let step = 1; step < 11; step++) await grundy.getByRole("button", { name: "Next step" }).click();
  assert.match(await grundy.getByRole("status").innerText(), /g\(4\) = .* = 0/);
  assert.equal(await terminals.innerHTML(), untouched);
  // Take-away with 9 counters has 24 arcs.
  assert.deepEqual([await heads(terminals), await heads(grundy)], [24, 24]);
  await terminals.getByRole("slider").press("End");
  assert.match(await terminals.getByRole("status").innerText(), /Take one counter[^]*\{0, 4, 8\}/);
  assert.equal(await grundy.locator(".counter").innerText(), "11 / 22");
  await terminals.evaluate((figure) => figure.parentElement.remove());
  assert.equal(await heads(page.locator("figure.steps .live").nth(1)), 24);
  await assertAccessible(page);
});

test("on a phone, a wide figure scrolls to the vertex that the step is about", async (t) => {
  const page = await visit(t, `${base}lessons/kernels.html`, { viewport: { width: 375, height: 700 } });
  const grundy = page.locator("figure.steps .live").nth(2);
  for (let vertex = 0; vertex <= 9; vertex++) {
    await grundy.getByRole("button", { name: "Next step" }).click({ clickCount: 2 });
    assert.ok((await grundy.locator(".caption").innerText()).includes(`g(${vertex})`));
    const { x } = await grundy.locator("svg text", { hasText: new RegExp(`^${vertex}$`) }).first().boundingBox();
    assert.ok(x > 0 && x < 365, `${vertex} is at ${x}`);
  }
});

test("in print and without JavaScript a figure shows its last step", async (t) => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await visit(t, `${base}lessons/minimax.html`, { javaScriptEnabled });
    if (javaScriptEnabled) await page.emulateMedia({ media: "print" });
    const figure = page.locator("figure.steps").first();
    assert.equal(await figure.locator("[data-vertex]:visible").count(), 13);
    assert.match(await figure.locator("[data-panel=code]:visible mark").innerText(), /return/);
    assert.match(await figure.locator("[data-panel=legend]:visible").innerText(), /MAX moves/);
    assert.match(await figure.innerText(), /MAX wins by 1/);
  }
});

test("from disk, the language switch stays on the page, and a slide's link can be followed", async (t) => {
  const page = await visit(t, pathToFileURL(path.join(folder, "index.html")).href);
  await page.getByRole("link", { name: /^1 Kernels/ }).click();
  await page.getByRole("link", { name: "Català" }).click();
  assert.equal(await page.locator("h1").innerText(), "Nuclis i estratègies guanyadores");
  await page.getByRole("link", { name: "Diapositives", exact: true }).click();
  await page.locator("#stage svg").waitFor();
  await page.keyboard.press("ArrowRight");
  await assertAccessible(page);
  await page.locator("#stage a").click();
  await page.waitForURL(/ca\/games\/take-away\.html$/);
});

test("from disk, each download saves its file", async (t) => {
  const page = await visit(t, pathToFileURL(path.join(folder, "games", "nim.html")).href);
  for (const [name, extension] of [["SVG", "svg"], ["PNG", "png"], ["PDF", "pdf"], ["TikZ", "tex"]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name, exact: true }).first().click()]);
    assert.equal(download.suggestedFilename(), `nim-levels.${extension}`);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(path.join(folder, "figures", "nim", `levels.${extension}`))));
  }
  assert.match(page.url(), /nim\.html$/);
});
