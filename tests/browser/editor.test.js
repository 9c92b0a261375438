// Drawing, stepping, playing and saving in the editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inScratch } from "../peers/support.js";
import { arcs, centre, drag, open, saved, vertex } from "./editing.js";
import { assertAccessible, deck, frames, gamedeck, page as made, visit } from "./support.js";

const editor = made("editor");

test("a digraph is drawn, stepped through, saved, and made into a deck of the same arrangement", async (t) => {
  const page = await visit(t, editor);
  await page.click("#clear");
  for (const [x, y] of [[100, 100], [300, 100], [200, 300]]) await page.click("#paper", { position: { x, y } });
  for (const [from, to] of ["ab", "ac", "bc"]) await drag(page, await centre(vertex(page, from)), await centre(vertex(page, to)));
  const [x, y] = await centre(vertex(page, "c"));
  await drag(page, [x, y], [x - 100, y - 100]);
  assert.equal(await arcs(page), "a -> b, c\nb -> c\n");

  await page.selectOption("#algorithm", "grundy");
  for (let step = 0; step < 5; step++) await page.click("#step");
  assert.equal(await page.innerText("#formula"), "K = {c}");
  await page.click("#back");
  assert.deepEqual([await page.innerText("#formula"), await page.innerText("#code [aria-current]")], ["g(a) = mex{g(b), g(c)} = mex{1, 0} = 2", "  g(x) ← mex{g(y) : y ∈ Γ(x)}"]);

  await saved(page, "#save", "mine.toml");
  await visit(t, deck("mine.toml"));
  const frame = await visit(t, frames("mine.toml", "-a", "terminals")[0]);
  const [a, b, c] = await frame.evaluate(() => [..."abc"].map((name) => [...document.querySelectorAll("text")].find((text) => text.textContent === name)).map((text) => ["x", "y"].map((axis) => Number(text.getAttribute(axis)))));
  assert.ok(a[1] === b[1] && a[0] === c[0] && Math.abs((b[0] - a[0]) / (c[1] - a[1]) - 2) < 0.02);

  const file = readFileSync(inScratch("mine.toml"), "utf8");
  await page.click("#clear");
  await open(page, file);
  await vertex(page, "c").waitFor();
  assert.equal(await saved(page, "#save", "again.toml"), file);
});

test("the keyboard alone draws, renames, marks the start, deletes and undoes", async (t) => {
  const page = await visit(t, editor);
  for (const id of ["#clear", "#add", "#add", "#add"]) await page.press(id, "Enter");
  await vertex(page, "a").press("Enter");
  for (const key of ["Tab", "a", "Tab", "a", "Enter"]) await page.keyboard.press(key);
  await page.fill("#name", "7,5");
  await page.press("#name", "Enter");
  await page.press("#begin", "Enter");
  assert.equal(await arcs(page), 'a -> b, "7,5"\n');
  assert.match(await saved(page, "#save", "keys.toml"), /start = "7,5"/);
  await vertex(page, "b").press("Delete");
  assert.equal(await arcs(page), 'a -> "7,5"\n');
  await page.keyboard.press("Control+z");
  assert.equal(await arcs(page), 'a -> b, "7,5"\n');
  await page.keyboard.press("Control+y");
  assert.equal(await arcs(page), 'a -> "7,5"\n');
});

test("a finger draws an arc", async (t) => {
  const page = await visit(t, editor, { hasTouch: true, isMobile: true, viewport: { width: 375, height: 800 } });
  await page.tap("#clear");
  for (const x of [70, 220]) await page.tap("#paper", { position: { x, y: 80 } });
  const [screen, from, to] = [await page.context().newCDPSession(page), await centre(vertex(page, "a")), await centre(vertex(page, "b"))];
  for (const [type, at] of [["touchStart", from], ["touchMove", [from[0] + 40, from[1]]], ["touchMove", to], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [{ x: at[0], y: at[1] }] : [] });
  }
  assert.equal(await arcs(page), "a -> b\n");
});

test("typed arcs are drawn, a fault names its line, and a cycle is shown until its arc is deleted", async (t) => {
  const page = await visit(t, editor);
  await page.fill("#arcs", "s -> p\np -> q -> r\nr -> p");
  await page.click("#tidy");
  await page.click("#run", { force: true });
  assert.deepEqual([await page.innerText("#formula"), await page.innerText("#counter")], ["p → q → r → p", ""]);
  await page.fill("#arcs", "s -> p\np -> q -> r\nr -> p q");
  assert.match(await page.innerText("#arcs-fault"), /^Line 3/);
  assert.equal(await page.locator("[data-vertex]").count(), 4);
  await page.fill("#arcs", "s -> p\np -> q -> r\nr -> p");
  const [p, q] = [await centre(vertex(page, "p")), await centre(vertex(page, "q"))];
  await page.mouse.click((p[0] + q[0]) / 2, (p[1] + q[1]) / 2);
  await page.click("#delete");
  await page.click("#run");
  assert.equal(await page.innerText("#formula"), "K = {p, q}");
});

test("a bundled game loads with its rules, and is played on", async (t) => {
  const page = await visit(t, editor);
  await page.selectOption("#examples", { label: "Take-away · 9 counters, take 1 to 3" });
  assert.match(await page.innerText("#notes"), /at most 3[^]*each number is a vertex/);
  await page.click("#play");
  for (const name of ["8", "4", "0"]) await page.click(`[data-move="${name}"]`);
  assert.equal(await page.getAttribute("body", "data-result"), "human");
  const given = await visit(t, made("editor", "wythoff", "--set", "piles=2,1", "--lang", "es"));
  await given.click("#run");
  assert.equal(await given.innerText("#formula"), "K = {(0,0), (2,1)}");
});

test("a reload loses nothing; a link carries the digraph; what is damaged changes nothing", async (t) => {
  const page = await visit(t, editor);
  await page.fill("#arcs", "x -> y\n");
  for (const id of ["#step", "#step"]) await page.click(id);
  await page.reload();
  assert.deepEqual([await arcs(page), await page.innerText("#counter")], ["x -> y\n", "2 / 8"]);
  await page.click("#share");
  const link = await page.inputValue("#link");
  assert.equal(await arcs(await visit(t, link)), "x -> y\n");
  await page.click("#undo");
  const before = await arcs(page);
  assert.match(before, /^a -> b, c, d/);
  for (const damage of [() => page.goto(link.slice(0, -9)), () => page.goto(`${editor}#%%%`), () => open(page, "game = 'digraph'\narcs = 'a"), () => open(page, "game = 'nim'"), () => open(page, "game = 'digraph'\narcs = 'a'\nstart = 'b'")]) {
    await page.click("#stop", { force: true });
    await damage();
    await page.locator("#message", { hasText: "unchanged" }).waitFor();
    assert.equal(await arcs(page), before);
  }
});

test("a file in UTF-8 opens, and one in another encoding is told to be saved so", async (t) => {
  const file = "game = 'digraph'\narcs = 'ñu -> é'\n";
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const unmarked = utf16("game = 'digraph'\narcs = 'a -> b'\n");
  const others = [Buffer.from(file, "latin1"), utf16(`\ufeff${file}`), utf16(file), unmarked, Buffer.from(unmarked).swap16()];
  for (const [lang, advice] of [["en", "Save it as UTF-8"], ["es", "Guárdalo como UTF-8"], ["ca", "Desa’l com a UTF-8"]]) {
    const page = await visit(t, made("editor", "--lang", lang));
    await open(page, `\ufeff${file}`);
    await page.locator("[data-vertex]", { hasText: "ñu" }).waitFor();
    for (const bytes of others) {
      await page.click("#stop", { force: true });
      await open(page, bytes);
      await page.locator("#message", { hasText: advice }).waitFor();
      assert.equal(await arcs(page), "ñu -> é\n");
    }
    assert.match(await saved(page, "#save", "accents.toml"), /ñu -> é/);
  }
});

test("a hostile name stays text in the page, the file, the link and the picture", async (t) => {
  const name = '</script><b>&"';
  const page = await visit(t, made("editor", "digraph", "--set", `arcs=__proto__ -> ${JSON.stringify(name)}`, "--set", `title=${name}`));
  await page.click("#run");
  assert.deepEqual([await page.innerText("#formula"), await page.locator("main b:not(.quiet)").count()], [`K = {${name}}`, 0]);
  await saved(page, "#save", "hostile.toml");
  assert.deepEqual(JSON.parse(gamedeck("solve", "hostile.toml", "--json")).kernel, [name]);
  await saved(page, "#picture", "hostile.svg");
  assert.ok((await (await visit(t, `file://${inScratch("hostile.svg")}`)).locator("text").allTextContents()).includes(name));
  await page.click("#share");
  const other = await visit(t, `${editor}#${(await page.inputValue("#link")).split("#")[1]}`);
  assert.equal(await arcs(other), await arcs(page));
});

test("it is accessible on a phone and on a desk", async (t) => {
  for (const [width, lang, theme] of [[375, "es", "light"], [1280, "ca", "dark"]]) {
    const page = await visit(t, made("editor", "--lang", lang, "--theme", theme), { viewport: { width, height: 800 } });
    await page.locator("[data-vertex]").first().click();
    await assertAccessible(page);
    for (let step = 0; step < 4; step++) await page.click("#step");
    await assertAccessible(page);
  }
});
