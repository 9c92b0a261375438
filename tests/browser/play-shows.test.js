// What a play page shows and says is so, and the obvious touch works.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byHint, move, moves, play, playOut, result, settled } from "./playing.js";
import { PHONE, assertAccessible, isOnScreen, page as made } from "./support.js";

const typedTree = (t, tree, options) => play(t, ["tree", "--set", `tree=${tree}`], options);
const trail = (page) => page.locator("ol.trail .chip").evaluateAll((chips) => chips.map((chip) => chip.getAttribute("aria-label") ?? chip.textContent));

async function setSize(page, pile, size) {
  await page.fill(`#size-${pile}`, size);
  await page.press(`#size-${pile}`, "Tab");
}

test("the review names the largest slip", async (t) => {
  const page = await typedTree(t, "[Sure = 10, Risky = [Mid = [chance [3, -1], chance [2, -1]], 50]]");
  await playOut(page, (offered) => offered.at(-1));
  assert.match(await page.innerText("#advice"), /^Your move 1, from A to Risky.*Moving to Sure would have kept it. The value went from 10 to 1/);
});

test("after Back, the settings and the game are the student's", async (t) => {
  const page = await play(t, ["take-away"]);
  await setSize(page, 0, "21");
  await page.selectOption("#choice", "4");
  await move(page, "20");
  const offered = await moves(page);
  await page.goto(made("editor"));
  await page.goBack();
  assert.deepEqual([await page.inputValue("#size-0"), await page.inputValue("#choice"), await moves(page)], ["21", "4", offered]);
});

test("chance has its own look, and every probability and move label is drawn", async (t) => {
  const page = await typedTree(t, '["raise the stakes twice": chance [1/3: 9, 2/3: 0], "fold": min [1, 2]]');
  const text = (await page.locator("#board svg text").allTextContents()).join(" ");
  for (const words of ["raise the stakes twice", "fold", "1/3", "2/3", "chance", "MIN"]) assert.ok(text.includes(words), `${words} in ${text}`);
  const corners = await page.locator("#board [data-move]").evaluateAll((all) => all.map((node) => node.querySelector("rect").getAttribute("rx")));
  assert.notEqual(corners[0], corners[1]);
  await assertAccessible(page);
});

test("payoff Nim is played until no counter is left", async (t) => {
  for (const side of [0, 1]) {
    const page = await play(t, ["payoff-nim"]);
    await page.selectOption("#side", { index: side });
    assert.equal(await playOut(page, byHint(page)), ["human", "computer"][side]);
    assert.equal(await page.locator("#board .counter:not(.gone)").count(), 0);
  }
});

test("the parts of a sum have names, and each button makes the move that it shows", async (t) => {
  const parts = 'parts=[{game="wythoff",piles=[2,3]},{game="octal",title="Skittles",code="0.77",pile=3},{game="chomp",rows=2,columns=2}]';
  const page = await play(t, ["sum", "--set", parts]);
  assert.deepEqual(await page.locator("#board h2").allTextContents(), ["1. Two piles (Wythoff)", "2. Skittles", "3. Chomp"]);
  assert.equal((await moves(page)).length, 7 + 3 + 3);
  await assertAccessible(page);
  await page.getByRole("button", { name: "take 2 from both piles" }).click();
  assert.match((await trail(page))[1], /^\(0,1\)\+3\+/);
});

test("on a phone, touching skittles knocks them down", async (t) => {
  for (const [touches, left] of [[[2, 2], "2+4"], [[2, 3], "2+3"], [[6, 5], "5"]]) {
    const page = await play(t, ["kayles", "--set", "pile=7"], PHONE);
    const skittles = page.locator("#board .pile .counter");
    await skittles.nth(touches[0]).tap();
    assert.match(await page.innerText("#advice"), /Touch it again/);
    await skittles.nth(touches[1]).tap();
    assert.equal((await trail(page))[1].match(/\d/g).sort().join("+"), left);
  }
});

test("on a phone, a pawn and then its square make a move, and a dead touch is explained", async (t) => {
  const page = await play(t, ["hexapawn"], PHONE);
  const tapCell = (at) => page.locator("#board > .cells > .cell").nth(at).tap({ position: { x: 12, y: 40 } });
  await tapCell(0);
  assert.match(await page.innerText("#advice"), /That is not a move/);
  await tapCell(7);
  await tapCell(4);
  assert.equal((await trail(page))[1].replace(/[^BW.]/g, ""), "BBB.W.W.W");
});

test("on a phone, the position stays on the screen after a move from a long list", async (t) => {
  const page = await play(t, ["kayles", "--set", "pile=22"], PHONE);
  await page.locator("[data-move]").last().tap();
  await settled(page);
  assert.ok(await isOnScreen(page.locator("#board .pile").first()));
  assert.ok(await isOnScreen(page.locator("#status")));
});

test("on a wide graph, the focus stays on the screen", async (t) => {
  const page = await typedTree(t, `[[[${Array(4).fill("[1, 2, 3, 4, 5, 6, 7, 8, 9]")}]]]`, { viewport: PHONE.viewport });
  await page.locator("[data-move]").first().focus();
  await page.keyboard.press("Enter");
  await settled(page);
  for (let presses = 0; presses < 4; presses++) {
    assert.ok(await isOnScreen(page.locator("[data-move]:focus")), `after ${presses} arrows`);
    await page.keyboard.press("ArrowRight");
  }
});

test("a typed tree says who won", async (t) => {
  for (const [tree, words] of [["[3, 1]", "You win"], ["[-3, -1]", "The computer wins"], ["[0, -1]", "It is a draw"]]) {
    const page = await typedTree(t, tree);
    await playOut(page, byHint(page));
    assert.match(await page.innerText("#status"), new RegExp(words));
  }
});

test("the slots of a title and of the rules follow the sizes", async (t) => {
  const row = await play(t, ["take-away", "--set", "title=From {pile}, by {max-take}"]);
  await setSize(row, 0, "12");
  await row.selectOption("#choice", "5");
  assert.deepEqual([await row.innerText("h1"), await row.title()], ["From 12, by 5", "From 12, by 5"]);
  const two = await play(t, ["wythoff", "--set", "rules=Start with {piles}."]);
  await setSize(two, 1, "2");
  assert.match(await two.innerText("header"), /Start with 7, 2\./);
});

test("an empty size, or no counter at all, leaves the game as it was and says why", async (t) => {
  const page = await play(t, ["take-away"]);
  await move(page, "8");
  const offered = await moves(page);
  for (const size of ["", "0", "-3"]) {
    await setSize(page, 0, size);
    assert.deepEqual([await result(page), await page.inputValue("#size-0"), await moves(page)], [undefined, "9", offered]);
    assert.match(await page.innerText("#sizes-fault"), /A size is a whole number up to 40/);
  }
});

test("a game whose tree is too large is played on its positions", async (t) => {
  const page = await play(t, ["payoff-nim", "--set", "pile=60", "--set", "max-take=3"]);
  // A multiple of 4 loses, and its mover can leave the winner no more than one counter.
  await page.selectOption("#side", { index: 1 });
  assert.equal(await playOut(page, byHint(page)), "human");
  assert.match(await page.innerText("#status"), /payoff −1\. You played MIN, and the value of the game is −1/);
});
