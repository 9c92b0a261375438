// On every slide, as Chromium sets it: no text is too small, touches other text or leaves the frame.
// A figure's labels may fall to 14 px, but not in the games that lectures begin with. All other text has 18 px.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../peers/support.js";
import { deck, gamedeck, visit } from "./support.js";

/** With `hasProse`, a piece of a line may begin just where the one before it ends, as a full stop does after a link. */
async function faultsOnEverySlide({ hasProse = false, leastLabel = 14, leastOther = 18 }) {
  const svg = document.querySelector("#stage svg");
  const scrubber = document.querySelector("#scrubber");
  await Promise.all([...document.fonts].map((font) => font.load()));
  const faults = [];
  for (let number = 1; number <= Number(scrubber.max); number++) {
    scrubber.value = number;
    scrubber.dispatchEvent(new Event("input"));
    const inks = [...svg.querySelectorAll("text")].map((element) => {
      const { x, width } = element.getBBox();
      const [size, baseline] = ["font-size", "y"].map((name) => Number(element.getAttribute(name)));
      const start = Number(element.getAttribute("x"));
      const least = element.closest("[data-part=figure]") ? leastLabel : leastOther;
      return { text: element.textContent, size, least, baseline, start, end: start + element.getComputedTextLength(), left: x, right: x + width, top: baseline - 0.74 * size, bottom: baseline + 0.1 * size };
    });
    inks.forEach((ink, at) => {
      if (ink.size < ink.least) faults.push(`${number}: "${ink.text}" is ${ink.size} px`);
      if (ink.left < 8 || ink.right > 1272 || ink.top < 8 || ink.bottom > 712) faults.push(`${number}: "${ink.text}" leaves the frame`);
      const goesOnFrom = (other) => hasProse && other.baseline === ink.baseline && Math.abs(other.end - ink.start) < 0.5;
      const other = inks.slice(0, at).find((other) => !goesOnFrom(other) && ink.left < other.right && other.left < ink.right && ink.top < other.bottom && other.top < ink.bottom);
      if (other) faults.push(`${number}: "${ink.text}" touches "${other.text}"`);
    });
  }
  return faults.slice(0, 5);
}

const bundled = gamedeck("list").split("\n\n")[0].split("\n").slice(1).map((row) => row.trim().split(" ")[0]);
const introductory = ["take-away", "wythoff", "nim", "payoff-nim", "two-ply"];
const longName = "a position with a very long name that has to be wrapped over several lines";
const inEveryLanguage = [
  // The whole of tic-tac-toe is too large to draw.
  ...bundled.map((name) => (name === "tic-tac-toe" ? [name, "depth=2", "symmetry=true"] : [name])),
  ["take-away", "pile=21"],
  ["wythoff", "piles=10,10"],
  ["nim", "piles=3,4,5", "symmetry=true"],
  ["payoff-nim", "pile=7"],
  ...["take-away", "cycles", "sum", "kayles", "centipede", "chance"].map((name) => [name, "ask-class=true"]),
  ["two-ply", "ask-class=true", "preset=russell-norvig-4", "fail=hard", "detail=fine"],
];
const awkward = [
  ["take-away", "pile=130", "max-take=5", "misere=true", "algorithms=terminals,grundy"],
  ["take-away", "pile=8", "algorithms=minimax,backtracking"],
  ["wythoff", "piles=24,18", "misere=true", "symmetry=true"],
  ["wythoff", "piles=2,1", "detail=fine"],
  ["nim", "piles=2,2,3,3", "algorithms=terminals,grundy"],
  ["nim", "piles=2,3,4", "layout=grid", "misere=true", "algorithms=grundy"],
  ["digraph", `arcs="${longName}" -> b, "another long one"; b -> c`, `start=${longName}`, `title=${longName} ${longName} ${longName}`],
  ["tree", `tree=[[${Array.from({ length: 45 }, (_, at) => at * 1001)}], [1/3, -123456789.25], inf]`],
  ["random-tree", "branching=3", "height=6"],
  ["random-tree", "branching=3", "height=6", "algorithms=alpha-beta", "detail=normal"],
  ["random-tree", "branching=3", "height=3", "shapes=triangles", "fail=hard", "update=before-test", "window=5,9", "detail=fine"],
  ["random-tree", "branching=3", "height=5", "players=max,chance,min", "algorithms=expectimax", "shapes=squares"],
  ...[1, 2, 3, 4].map((seed) => ["random-tree", `seed=${seed}`, "min-branching=1", "branching=5", "min-height=2", "height=5", "payoffs=-120,120"]),
  ["tic-tac-toe", "board=X...O....", "depth=3", "shapes=triangles", "order=best", "algorithms=alpha-beta"],
  ["hexapawn", "rows=5", "columns=6", "depth=2", "shapes=squares"],
  ["hexapawn", "algorithms=grundy", "symmetry=true", "detail=summary"],
  ["chomp", "rows=4", "columns=5", "misere=true", "algorithms=grundy"],
  ["tic-tac-toe-endgame", "algorithms=retrograde,backward-induction"],
  ["nim", "piles=100,200,300,400", "algorithms=nim-sum"],
  ["nim", `piles=${Array.from({ length: 20 }, (_, at) => 2 ** 49 + 977 ** (at % 5))}`, "algorithms=nim-sum"],
  ["kayles", "pile=1000"],
  ["grundys-game", "pile=300", "algorithms=nim-sum"],
  ["subtraction", "pile=1000000000000", "takes=2,3,5", "algorithms=nim-sum"],
  ["sum", "algorithms=grundy", "detail=summary"],
  ["cycles", "arcs=a -> a, b; b -> a, c; c -> c, d; d -> e", "start=a"],
  ["digraph", `labels={ ${[..."abcdefg"].map((name) => `${name} = "${name}: ${longName}, ${longName}"`)} }`],
  ["tree", `tree=[${[..."abcdefg"].map((name) => `"${name} ${longName}": "${longName} ${name}" = [(1, 2, 3), (-1/3, 20, 300)]`)}]`],
  ["take-away", "panels=code,state,legend", "detail=fine"],
  ["two-ply", "panels=state,legend"],
  ["sum", "panels=none"],
  ["random-tree", "branching=3", "height=3", "algorithms=backtracking,alpha-beta", "panels=code,state,legend"],
  ["payoff-nim", `rules=${"Many words. ".repeat(200)}`, `modelling=${"More words. ".repeat(200)}`],
];
const cases = [...["en", "es", "ca"].flatMap((lang) => inEveryLanguage.map((keys) => [lang, keys])), ...awkward.map((keys) => ["ca", keys])];

for (const [lang, [game, ...keys]] of cases) {
  test(`legible in ${lang}: ${[game, ...keys].join(" ").slice(0, 70)}`, async (t) => {
    const page = await visit(t, deck(game, "--lang", lang, ...keys.flatMap((key) => ["--set", key])));
    const leastLabel = introductory.includes(game) && keys.length === 0 ? 18 : 14;
    assert.deepEqual(await page.evaluate(faultsOnEverySlide, { leastLabel }), []);
  });
}

for (const lesson of readdirSync(path.join(root, "games", "lessons"))) {
  test(`legible: the lesson ${lesson}`, async (t) => {
    const page = await visit(t, deck(path.join(root, "games", "lessons", lesson)));
    assert.deepEqual(await page.evaluate(faultsOnEverySlide, { hasProse: true, leastOther: 14 }), []);
  });
}
