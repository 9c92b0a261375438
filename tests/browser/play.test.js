// Whole games on the play pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byHint, move, moves, play, playOut, result, settled } from "./playing.js";
import { assertAccessible, gamedeck } from "./support.js";

async function byKeyboard(page, name) {
  for (let presses = 0; (await page.evaluate(() => document.activeElement.dataset.move)) !== name; presses++) {
    assert.ok(presses < 80, `${name} cannot be reached`);
    await page.keyboard.press((await page.evaluate(() => document.activeElement.dataset.move)) ? "ArrowRight" : "Tab");
  }
  await page.keyboard.press("Enter");
}

const xor = (name) => name.split(",").reduce((sum, size) => sum ^ size, 0);

test("take-away is won by leaving multiples of four, by mouse and by keyboard", async (t) => {
  for (const make of [move, byKeyboard]) {
    const page = await play(t, ["take-away"]);
    assert.deepEqual(await moves(page), ["6", "7", "8"]);
    assert.match(await page.locator("#theory").innerText(), /9 = 2 × 4 \+ 1/);
    assert.equal(await playOut(page, (offered) => offered.find((name) => name % 4 === 0), make), "human");
  }
});

test("a lost game is reviewed, and can be undone", async (t) => {
  const page = await play(t, ["take-away"]);
  await move(page, "8");
  assert.equal(await playOut(page, (offered) => offered.find((name) => name % 4 !== 0)), "computer");
  assert.match(await page.innerText("#advice"), /Your move 2, from 7 to 5, threw the win away. Moving to 4 would have kept it/);
  await page.click("#undo");
  await page.click("#undo");
  assert.deepEqual([await result(page), await moves(page)], [undefined, ["4", "5", "6"]]);
  await page.click("#restart");
  assert.deepEqual(await moves(page), ["6", "7", "8"]);
});

test("sizes, the number of piles, misère play and the sides are set in the page", async (t) => {
  const set = async (page, id, value) => (await page.fill(id, value), page.press(id, "Tab"));
  const nim = await play(t, ["nim"]);
  await nim.selectOption("#choice", "4");
  for (const pile of [0, 1, 2, 3]) await set(nim, `#size-${pile}`, "99");
  assert.equal((await moves(nim)).length, 28);
  await nim.selectOption("#side", { index: 1 });
  await nim.check("#misere");
  const bouton = (name) => xor(name) === Number(name.split(",").every((size) => size <= 1));
  assert.equal(await playOut(nim, (offered) => offered.find(bouton)), "human");

  const row = await play(t, ["take-away"]);
  await set(row, "#size-0", "40");
  await row.selectOption("#choice", "9");
  assert.equal(await playOut(row, (offered) => offered[0]), "computer");

  const two = await play(t, ["wythoff"]);
  for (const pile of [0, 1]) await set(two, `#size-${pile}`, "20");
  assert.equal((await moves(two)).length, 60);
  await move(two, "12,20");
  assert.equal(await playOut(two, byHint(two)), "human");
});

test("the theory can be hidden, and then no kernel shows", async (t) => {
  const page = await play(t, ["digraph"]);
  const kernelMarks = () => page.locator('.kernel, rect[fill="#0068a5"]').count();
  assert.ok((await kernelMarks()) > 0);
  await page.uncheck("#reveal");
  assert.equal(await kernelMarks(), 0);
});

const bestPlay = { chomp: "human", hexapawn: "computer", "tic-tac-toe": "draw", kayles: "human", sum: "human", euclid: "human", "fibonacci-nim": "computer", "payoff-nim": "human", cycles: "draw", centipede: "human", "grundys-game": "computer", "two-ply": "human" };
for (const [game, expected] of Object.entries(bestPlay)) {
  test(`${game} ends as its theory says when the hints are followed`, async (t) => {
    const page = await play(t, [game]);
    assert.equal(await playOut(page, byHint(page), ["euclid", "hexapawn"].includes(game) ? byKeyboard : move), expected);
  });
}

test("chance and the fallible opponent finish their games", async (t) => {
  const page = await play(t, ["chance"]);
  await page.selectOption("#opponent", "fallible");
  await playOut(page, (offered) => offered[0]);
  assert.match(await page.innerText("#status"), /The game is over, with the payoff/);
});

test("no human line of tic-tac-toe beats the table, and it wins as fast as it can", async (t) => {
  const page = await play(t, ["tic-tac-toe"]);
  const [{ names, moves: back, solutions: [{ perfect }] }] = JSON.parse(await page.locator("#data").textContent()).tables;
  const hasLine = (board, mark) => ["012", "345", "678", "036", "147", "258", "048", "246"].some((line) => [...line].every((cell) => board[cell] === mark));
  const after = (board, mark) => [...board].flatMap((cell, at) => (cell === "." ? [board.slice(0, at) + mark + board.slice(at + 1)] : []));
  const index = new Map(names.map((name, at) => [name, at]));
  let games = 0;
  const explore = (board, mark, human) => {
    assert.ok(!hasLine(board, human), board);
    if (hasLine(board, "X") || hasLine(board, "O") || !board.includes(".")) return void games++;
    const at = index.get(board);
    const reply = names[at - back[at][perfect[at]]];
    if (mark !== human) assert.ok(after(board, mark).includes(reply) && hasLine(reply, mark) === after(board, mark).some((next) => hasLine(next, mark)), board);
    for (const next of mark === human ? after(board, mark) : [reply]) explore(next, mark === "X" ? "O" : "X", human);
  };
  for (const human of ["X", "O"]) explore(".........", "X", human);
  assert.ok(games > 500);
});

test("a hostile name stays text", async (t) => {
  const name = '</script><b>&"';
  const page = await play(t, ["digraph", "--set", `arcs=a -> ${JSON.stringify(name)}`, "--set", `title=${name}`]);
  assert.deepEqual([await moves(page), await page.innerText("h1")], [[name], name]);
  await page.locator("[data-move]").click();
  assert.deepEqual([await result(page), await page.locator("main b").count()], ["human", 0]);
});

test("a game too large for a page is refused with its size", () => {
  assert.throws(() => gamedeck("play", "nim", "--set", "piles=9,9,9,9,9"), /100,000 positions and 2,250,000 moves/);
});

for (const [game, lang, theme] of [["take-away", "es"], ["wythoff", "ca"], ["nim", "en", "dark"], ["tic-tac-toe", "es"], ["hexapawn", "ca"], ["chomp", "en"], ["kayles", "es"], ["digraph", "ca"], ["tree", "en"]]) {
  test(`${game} is accessible on a phone and on a desk`, async (t) => {
    for (const width of [375, 1280]) {
      const page = await play(t, [game, "--lang", lang, "--theme", theme ?? "light"], { viewport: { width, height: 800 } });
      await move(page, (await moves(page)).at(-1));
      await settled(page);
      await assertAccessible(page);
    }
  });
}

test("a script's board or piles are shown, and each move is a button with its name", async (t) => {
  const turtles = await play(t, ["turning-turtles"]);
  await settled(turtles);
  const signs = await turtles.locator("#board > .cells > *").evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::before").content));
  assert.equal(signs.join("").replaceAll('"', ""), "HTHH");
  assert.equal(await turtles.locator('[data-move="HHHT"]').getAttribute("aria-label"), "2, 4");
  await assertAccessible(turtles);
  for (const page of [turtles, await play(t, ["empty-and-divide"]), await play(t, ["laskers-nim"])]) {
    assert.equal(await playOut(page, byHint(page)), "human");
  }
  const isolation = await play(t, ["isolation"]);
  assert.equal((await moves(isolation)).length, 3);
  assert.equal(await isolation.locator('[aria-label="b2"] svg').count(), 2);
});
