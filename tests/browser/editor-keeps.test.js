// The editor loses nothing that a student has typed or drawn, and no gesture does what was not meant.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inScratch } from "../peers/support.js";
import { arcs, centre, drag, load, saved, tapVertex, vertex } from "./editing.js";
import { PHONE, gamedeck, page as made, visit } from "./support.js";

const editor = made("editor");
const WITH_TYPO = "p -> q\nq -> r s\nr -> t\nt -> u\nu -> v\nv -> w\nw -> x\n";

async function typeArcs(page, text) {
  await page.focus("#arcs");
  await page.keyboard.press("Control+a");
  await page.keyboard.type(text);
}

test("on a phone, a typed name is kept when another vertex is tapped", async (t) => {
  const page = await visit(t, editor, PHONE);
  await tapVertex(page, "a");
  await page.tap("#name");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("top");
  await tapVertex(page, "d");
  assert.match(await arcs(page), /^top -> b, c, d/);
  assert.equal(await page.inputValue("#name"), "d");
});

test("lines after a typo outlast a touch of the drawing, and Undo", async (t) => {
  const page = await visit(t, editor);
  await typeArcs(page, WITH_TYPO);
  await page.click("#paper", { position: { x: 700, y: 30 } });
  assert.equal(await arcs(page), WITH_TYPO);
  assert.match(await page.innerText("#message"), /mend the text first. Line 2/);
  const [x, y] = await centre(vertex(page, "p"));
  await drag(page, [x, y], [x + 300, y - 60]);
  assert.equal(await arcs(page), WITH_TYPO);
  for (const button of ["#undo", "#undo", "#redo"]) await page.click(button);
  assert.equal(await arcs(page), WITH_TYPO);
  await page.fill("#arcs", WITH_TYPO.replace("r s", "r, s"));
  assert.equal(await page.locator("[data-vertex]").count(), 9);
});

test("while a typo stands, nothing is run, played, saved or shared", async (t) => {
  const page = await visit(t, editor);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await typeArcs(page, WITH_TYPO);
  for (const button of ["#run", "#step", "#play", "#save", "#picture", "#share"]) {
    await page.click(button);
    assert.match(await page.innerText("#message"), /Line 2/, button);
  }
  assert.deepEqual([await page.innerText("#counter"), downloads, await page.isVisible("#link")], ["", [], false]);
});

test("two tabs keep their own drawings and histories, and a third finds both", async (t) => {
  const first = await visit(t, editor);
  const original = await arcs(first);
  await first.fill("#arcs", "one -> two\n");
  const second = await first.context().newPage();
  await second.goto(editor);
  await second.click("#clear");
  await second.fill("#arcs", "x -> y -> z\n");
  for (const page of [first, second]) await page.reload();
  assert.deepEqual([await arcs(first), await arcs(second)], ["one -> two\n", "x -> y -> z\n"]);
  const third = await first.context().newPage();
  await third.goto(editor);
  assert.equal(await arcs(third), "x -> y -> z\n");
  await load(third, "2 vertices, 1 arc");
  assert.equal(await arcs(third), "one -> two\n");
  await first.click("#undo");
  assert.equal(await arcs(first), original);
});

test("cutting and pasting the arcs keeps the start, the winner and the words", async (t) => {
  const page = await visit(t, editor);
  await load(page, "Take-away");
  await vertex(page, "8").click();
  await page.click("#begin");
  const before = await saved(page, "#save", "before.toml");
  const text = await arcs(page);
  await page.fill("#arcs", "");
  await page.fill("#arcs", text);
  await page.click("#run");
  assert.match(await page.innerText("#caption"), /The start, 8, is in it: the second player wins/);
  assert.equal(await saved(page, "#save", "after.toml"), before);
});

test("in a game, dragging the token moves it along an arc, and never adds one", async (t) => {
  const page = await visit(t, editor);
  const before = await arcs(page);
  await page.click("#play");
  await drag(page, await centre(vertex(page, "a")), await centre(vertex(page, "j")));
  assert.deepEqual([await arcs(page), await page.innerText("#formula")], [before, "a"]);
  assert.match(await page.innerText("#message"), /The token is on a/);
  await drag(page, await centre(vertex(page, "a")), await centre(page.locator('[data-move="c"]')));
  await page.locator("#formula", { hasText: "a → c → f" }).waitFor({ timeout: 3000 });
});

test("a click on the paper deselects, and adds no vertex during a run", async (t) => {
  const page = await visit(t, editor);
  const before = await arcs(page);
  const clickPaper = () => page.click("#paper", { position: { x: 12, y: 12 } });
  await vertex(page, "b").click();
  await clickPaper();
  assert.deepEqual([await arcs(page), await page.isVisible("#name")], [before, false]);
  await page.click("#step");
  await vertex(page, "c").click();
  await clickPaper();
  await clickPaper();
  assert.equal(await arcs(page), before);
  assert.match(await page.innerText("#counter"), /^1 \//);
});

test("typing after a double click or F2 renames, and A alone makes no loop", async (t) => {
  const page = await visit(t, editor);
  await page.mouse.dblclick(...(await centre(vertex(page, "b"))));
  await page.keyboard.type("alpha\n");
  assert.match(await arcs(page), /^a -> alpha, c, d\nalpha -> e, f\n/);
  await vertex(page, "c").click();
  await page.keyboard.press("a");
  await page.keyboard.press("F2");
  await page.keyboard.type("gamma\n");
  assert.match(await arcs(page), /\ngamma -> f\n/);
});

test("a page made again from a corrected file shows the correction, and keeps the earlier work in its menu", async (t) => {
  const make = (keys) => {
    writeFileSync(inScratch("again.toml"), `game = "digraph"\narcs = "a -> b -> c"\n${keys}`);
    gamedeck("editor", "again.toml", "-o", "again.html");
  };
  make('title = "Frist"');
  const page = await visit(t, pathToFileURL(inScratch("again.html")).href);
  await page.click("#add");
  make('title = "First"\nstart = "b"');
  await page.reload();
  assert.equal(await page.innerText("#notes h2"), "First");
  assert.equal(await vertex(page, "b").getAttribute("aria-label"), "vertex b, the start");
  assert.match(await page.innerText("#message"), /What you drew before/);
  await load(page, "4 vertices, 2 arcs");
  assert.equal(await arcs(page), "a -> b\nb -> c\nd\n");
});
