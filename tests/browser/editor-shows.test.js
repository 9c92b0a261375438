// What the editor shows and says is so, and can be seen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "smol-toml";
import { arcs, load, open, saved, tapVertex, vertex } from "./editing.js";
import { PHONE, gamedeck, isOnScreen, page as made, visit } from "./support.js";

const editor = made("editor");

test("a ready game says who wins, and misère play is solved, played and saved", async (t) => {
  const page = await visit(t, editor);
  await load(page, "Take-away");
  assert.match(await page.innerText("#notes"), /The player who makes the last move wins/);
  await page.check("#misere");
  assert.match(await page.innerText("#notes"), /the player who makes the last move loses/);
  await page.click("#run");
  assert.equal(await page.innerText("#formula"), "K = {1, 5, 9, ω}");
  await saved(page, "#save", "misere.toml");
  assert.deepEqual(JSON.parse(gamedeck("solve", "misere.toml", "--json")).kernel.filter((name) => name !== "ω"), ["1", "5", "9"]);
  await page.selectOption("#first", { index: 1 });
  await page.click("#play");
  for (const name of ["5", "1"]) await page.click(`[data-move="${name}"]`);
  await page.waitForSelector('body[data-result="human"]');
  assert.equal(await (await visit(t, made("editor", "take-away", "--set", "misere=true"))).isChecked("#misere"), true);
});

test("a ready game's words leave with it, and one's own are edited and kept", async (t) => {
  const page = await visit(t, editor);
  await load(page, "Wythoff");
  await page.fill("#arcs", "x -> y\n");
  assert.doesNotMatch(await page.innerText("#notes"), /piles/);
  assert.deepEqual(Object.keys(parse(await saved(page, "#save", "plain.toml"))), ["game", "arcs", "coordinates"]);
  await page.click("#notes summary");
  await page.fill("#own-title", "Mine");
  await page.fill("#own-rules", "Slide.");
  await page.fill("#arcs", "p -> q -> r\n");
  const { title, rules } = parse(await saved(page, "#save", "mine.toml"));
  assert.deepEqual([title, rules, await page.innerText("#notes h2")], ["Mine", "Slide.", "Mine"]);
  await load(page, "Take-away");
  await vertex(page, "9").click();
  await page.selectOption("#untarget", { label: "8" });
  assert.match(await arcs(page), /\n9 -> 7, 6\n/);
  assert.doesNotMatch(await page.innerText("#notes"), /counters/);
});

/** How many arcs pass under a vertex that is not one of their ends, and the colours of all. */
const surveyArcs = (page) => page.evaluate(() => {
  const boxes = [...document.querySelectorAll("[data-vertex]")].map((shape) => shape.querySelector("rect"));
  const shafts = [...document.querySelectorAll('#paper > svg > g:not([data-vertex]) > path[fill="none"]:first-child')];
  const isHidden = (shaft) => {
    for (let along = 8; along < shaft.getTotalLength() - 8; along += 4) if (boxes.some((box) => box.isPointInFill(shaft.getPointAtLength(along)))) return true;
    return false;
  };
  return { count: shafts.length, hidden: shafts.filter(isHidden).length, colours: [...new Set(shafts.map((shaft) => shaft.getAttribute("stroke")))] };
});

for (const game of ["Nim", "Chomp", "Wythoff"]) {
  test(`the arcs of ${game} are plain to see, clear of the vertices, and can be clicked`, async (t) => {
    const page = await visit(t, editor);
    const { colours } = await surveyArcs(page);
    await load(page, game);
    const count = Number((await page.innerText("#caption")).match(/(\d+) arcs/)[1]);
    assert.deepEqual(await surveyArcs(page), { count, hidden: 0, colours });
    const middle = await page.locator(`[data-arc="${count - 1}"]`).evaluate((path) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
      return [x, y];
    });
    await page.mouse.click(...middle);
    await page.click("#delete");
    assert.match(await page.innerText("#caption"), new RegExp(` ${count - 1} arcs`));
  });
}

test("every ready game opens whole on a phone and on a desk; zoom enlarges it, and Fit brings it back", async (t) => {
  for (const screen of [PHONE, {}]) {
    const page = await visit(t, editor, screen);
    const fits = () => page.locator("#paper").evaluate((paper) => paper.scrollWidth <= paper.clientWidth && paper.scrollHeight <= paper.clientHeight);
    for (let index = 1; index <= 6; index++) {
      await page.selectOption("#examples", { index });
      assert.ok(await fits(), `game ${index}`);
    }
    for (let times = 0; times < 4; times++) await page.click("#zoom-in");
    assert.ok(!(await fits()));
    await page.click("#fit");
    assert.ok(await fits());
  }
});

test("on a phone, a message is on the screen, and Step stays under the finger", async (t) => {
  const page = await visit(t, editor, PHONE);
  await page.tap("#step");
  const places = new Set();
  for (let step = 0; step < 20; step++) {
    const { x, y } = await page.locator("#step").boundingBox();
    places.add(`${x} ${y}`);
    await page.touchscreen.tap(x + 20, y + 20);
  }
  assert.deepEqual([places.size, (await page.innerText("#counter")).split(" ")[0]], [1, "21"]);
  await page.tap("#clear");
  await page.tap("#save");
  assert.match(await page.innerText("#message"), /nothing to save/);
  assert.ok(await isOnScreen(page.locator("#message")));
});

test("Open reads dotted keys, labels and misère, as the program does", async (t) => {
  const page = await visit(t, editor, PHONE);
  await open(page, `game = "digraph"\ntitle.en = "Hi"\n"title" . es = 'Hola'\nmisere = true\narcs = "a -> b -> c\\nc -> ∅"\n[labels]\na = "Top"\n`);
  await page.locator("#notes h2", { hasText: "Hi" }).waitFor({ timeout: 3000 });
  await page.tap("#run");
  assert.equal(await page.innerText("#formula"), "K = {b, ω}");
  await page.tap("#stop");
  await tapVertex(page, "Top");
  await page.fill("#name", "first");
  await page.press("#name", "Enter");
  const file = JSON.parse(JSON.stringify(parse(await saved(page, "#save", "opened.toml"))));
  assert.deepEqual([file.title, file.labels, file.misere], [{ en: "Hi", es: "Hola" }, { first: "Top" }, true]);
});

test("a piece of an arrow is not taken for a name", async (t) => {
  const page = await visit(t, editor);
  await page.fill("#arcs", "a -> h\nh>z");
  assert.match(await page.innerText("#arcs-fault"), /^Line 2 of the arcs: h>z is not a plain name/);
  await page.fill("#arcs", 'a -> "h>z"');
  assert.deepEqual([await page.innerText("#arcs-fault"), await page.locator("[data-vertex]").count()], ["", 2]);
});
