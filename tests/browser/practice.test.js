// A student at a practice page. The answers here are worked out by hand from the definitions.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inScratch } from "../peers/support.js";
import { assertAccessible, gamedeck, page as made, visit } from "./support.js";

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
const tree = (text, algorithm, ...keys) => ["tree", "-a", algorithm, ...[`tree=${text}`, ...keys].flatMap((key) => ["--set", key])];
// With ties pruned, C stops at its first leaf. D returns 2, and under fail-hard 3.
const TIE = tree("[[3, 5], [3, 4], [2, 9]]", "alpha-beta");
// Only the root's α prunes under H.
const DEEP = tree("[5, [[[2, 7], 9], 8]]", "alpha-beta");
const digraph = (algorithm) => ["digraph", "-a", algorithm, "--set", "arcs=a -> b, d; b -> c; c -> d; e -> c; a -> e"];

const fill = async (page, values) => {
  for (const [name, value] of Object.entries(values)) await page.locator(`input[data-answer="${name}"]`).fill(String(value));
};

/** Does the work afresh, and returns the result with the kinds of mistake that are named. */
async function attempt(page, values, { prune = [], kernel = [], choose = [] } = {}) {
  await page.getByRole("button", { name: "Clear" }).click();
  await fill(page, values);
  for (const name of prune) await page.locator(`[data-prune="${name}"]`).click();
  for (const name of kernel) await page.locator(`[data-kernel="${name}"]`).click();
  for (const name of choose) await page.locator("fieldset").getByLabel(name, { exact: true }).check();
  await page.locator("[data-check]").click();
  const kinds = await page.locator("[data-mistake]").evaluateAll((all) => all.map((one) => one.dataset.mistake));
  return [await page.locator("body").getAttribute("data-result"), ...kinds].join(" ");
}

test("each mistake of alpha-beta is named, and once", async (t) => {
  const page = await visit(t, made("worksheet", ...TIE));
  assert.equal(await attempt(page, { A: 3, B: 3, C: "<=3", D: "≤ 2" }, { prune: "HJ" }), "right");
  assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: 2 }, { prune: "J" }), "wrong other-tie-rule");
  assert.match(await page.locator("[data-mistake]").innerText(), /right if ties are not pruned; this course prunes them/);
  assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: 3 }, { prune: "HJ" }), "wrong other-fail-rule");
  assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: 2 }, { prune: "H" }), "wrong missed-prune");
  assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: 2 }, { prune: "FHJ" }), "wrong extra-prune");
  assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: "≥2" }, { prune: "HJ" }), "wrong wrong-value");
  await assertAccessible(page);

  const deep = await visit(t, made("worksheet", ...DEEP));
  assert.equal(await attempt(deep, { A: 8, C: 8, D: 9, F: 2 }, { prune: "I" }), "right");
  assert.equal(await attempt(deep, { A: 8, C: 8, D: 9, F: 2 }), "wrong missed-deep-prune");
});

test("a slip is not reported again above it, and each of two best moves is right", async (t) => {
  const page = await visit(t, made("worksheet", ...tree("[[3, 5], [3, 4], [-3, 9]]", "minimax")));
  for (const move of "BC") assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: "−3" }, { choose: [move] }), "right");
  assert.equal(await attempt(page, { A: 3, B: 3, C: 3, D: "-3" }, { choose: ["D"] }), "wrong wrong-value");
  assert.equal(await attempt(page, { A: 9, B: 3, C: 3, D: 9 }, { choose: ["D"] }), "wrong wrong-value");
  assert.match(await page.locator("[data-mistake]").innerText(), /value of D/);
  assert.equal(await attempt(page, { A: 4, B: 5, C: 4, D: 9 }), "wrong swapped-players");
  assert.equal(await attempt(page, { B: 3 }), "wrong");
  assert.equal(await attempt(page, {}), "wrong");
});

test("numbers are taken as people type them", async (t) => {
  const page = await visit(t, made("worksheet", ...tree("[chance [1/4: 2, 3/4: 0], [inf, inf]]", "expectimax")));
  for (const half of ["1/2", "0,5", ".50", " 2 / 4 "]) assert.equal(await attempt(page, { A: "inf", B: half, C: "+∞" }), "right");
  assert.equal(await attempt(page, { A: "inf", B: 1, C: "inf" }), "wrong unweighted-mean");
  assert.equal(await attempt(page, { A: "inf", B: "half", C: "inf" }), "wrong");
  const lists = await visit(t, made("worksheet", ...tree("[(1, 2), (4, -0.5)]", "backward-induction")));
  for (const list of ["(4, -0.5)", "4,-1/2", "4; −0,5"]) assert.equal(await attempt(lists, { A: list }), "right");
});

test("each mistake on a digraph or a sum is named", async (t) => {
  const grundy = await visit(t, made("worksheet", ...digraph("grundy")));
  const right = { a: 1, b: 0, c: 1, d: 0, e: 0 };
  assert.equal(await attempt(grundy, right, { kernel: "bde", choose: ["first player", "b", "d", "e"] }), "right");
  assert.equal(await attempt(grundy, { a: 3, b: 2, c: 1, d: 0, e: 2 }, { kernel: "d" }), "wrong max-plus-one");
  assert.equal(await attempt(grundy, right, { kernel: "abde" }), "wrong not-stable");
  assert.equal(await attempt(grundy, right, { kernel: "bd" }), "wrong not-absorbing");
  const levels = await visit(t, made("worksheet", ...digraph("levels")));
  assert.equal(await attempt(levels, { a: 3, b: 2, c: 1, d: 0, e: 2 }, { kernel: "bde" }), "right");
  assert.equal(await attempt(levels, { a: 1, b: 2, c: 1, d: 0, e: 2 }, { kernel: "bde" }), "wrong shortest-path");
  await assertAccessible(levels);
  assert.equal(await attempt(await visit(t, made("worksheet", ...digraph("terminals"))), {}, { kernel: "bde" }), "right");
  const misere = await visit(t, made("worksheet", "digraph", "-a", "terminals", "--set", "arcs=a -> b", "--set", "misere=true"));
  assert.equal(await attempt(misere, {}, { kernel: "a" }), "right");
  const cycle = await visit(t, made("worksheet", "digraph", "-a", "retrograde", "--set", "arcs=a -> b; b -> a, c; c -> d"));
  assert.equal(await attempt(cycle, { a: "d", b: "D", c: "N", d: "p" }), "right");
  assert.equal(await attempt(cycle, { a: "N", b: "P", c: "N", d: "P" }), "wrong wrong-value");
  const heap = await visit(t, made("worksheet", "take-away", "-a", "nim-sum", "--set", "pile=3", "--set", "max-take=2"));
  assert.equal(await attempt(heap, { 0: 0, 1: 1, 2: 2, 3: 0 }), "right");
  assert.equal(await attempt(heap, { 0: 0, 1: 1, 2: 2, 3: 3 }), "wrong max-plus-one");
});

test("the keyboard alone does an exercise", async (t) => {
  const page = await visit(t, made("worksheet", ...tree("[3, [2, 9]]", "alpha-beta")));
  for (const key of ["Tab", "3", "Tab", "2", "Tab", "Tab", "Tab", "Tab", "Space", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("body").getAttribute("data-result"), "right");
});

test("a hint gives the next reason, the steps play, and work survives them, another variant and a reload", async (t) => {
  const page = await visit(t, made("worksheet", ...tree("[[3, 12], [2, 40]]", "backtracking"), "--set", "vary=payoffs", "--variants", "2"));
  const [press, blank] = [(name) => page.getByRole("button", { name }).click(), (name) => page.locator(`[data-answer=${name}]`)];
  await press("Hint");
  assert.match(await page.getByRole("status").innerText(), /\bB\b/);
  await blank("B").fill("77");
  await page.clock.install();
  await press("Show me");
  assert.equal(await blank("B").inputValue(), "");
  await page.clock.runFor(200_000);
  const shown = Object.fromEntries(await Promise.all([..."ABC"].map(async (name) => [name, await blank(name).inputValue()])));
  await press("Back to my work");
  const figure = await page.locator(".board svg").textContent();
  await press("Another");
  assert.deepEqual([await blank("B").inputValue(), (await page.locator(".board svg").textContent()) === figure], ["", false]);
  await blank("C").fill("5");
  await page.reload();
  assert.equal(await blank("C").inputValue(), "5");
  await press("Another");
  assert.equal(await blank("B").inputValue(), "77");
  assert.equal(await attempt(page, shown), "right");
});

test("on a phone a finger reaches every control of every bundled exercise", async (t) => {
  for (const [sheet, lang] of [["midterm", "es"], ["kernels", "ca"], ["game-trees", "en"]]) {
    const page = await visit(t, made("worksheet", `worksheets/${sheet}`, "--variants", "1", "--lang", lang), PHONE);
    for (const tab of await page.locator("nav button").all()) {
      await tab.tap();
      const covered = await page.locator("[data-entry]").evaluateAll((controls) => controls.filter((control) => {
        control.scrollIntoView({ block: "nearest", inline: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return Math.min(width, height) < 22 || document.elementFromPoint(x + width / 2, y + height / 2) !== control;
      }).map((control) => control.ariaLabel));
      assert.deepEqual(covered, []);
      await assertAccessible(page);
    }
  }
});

test("an article holds an exercise in place, and a name stays text", async (t) => {
  mkdirSync(inScratch("course", "lessons"), { recursive: true });
  const block = (keys) => `~~~gamedeck\n${keys}\nshow = "practice"\n~~~\n`;
  writeFileSync(inScratch("course", "lessons", "l.md"), `## Try\n\n${block(`game = "digraph"\narcs = '"<img src=x>" -> b'\nalgorithm = "terminals"`)}`);
  gamedeck("build", "course", "--theme", "dark", "-o", "site");
  const page = await visit(t, pathToFileURL(inScratch("site", "lessons", "l.html")).href, PHONE);
  assert.equal(await attempt(page, {}, { kernel: ["b"] }), "right");
  assert.equal(await attempt(page, {}, { kernel: ["b", "<img src=x>"] }), "wrong not-stable");
  assert.match(await page.locator("[data-mistake]").innerText(), /from <img src=x> to b/);
  await assertAccessible(page);
});
