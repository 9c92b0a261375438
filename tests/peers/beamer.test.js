// pdfLaTeX compiles our Beamer frames, alone and in a lecturer's own document.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { difference, pageTexts, picture, slideCount, words } from "./pdf.js";
import { AWKWARD, gamedeck, inScratch, latex, LECTURE, root, run, squeezed, steps } from "./support.js";

const source = (file) => readFileSync(inScratch(file), "utf8");
const SHORT = ["--set", "sections=steps", "--detail", "summary"];
const RUNS = {
  levels: ["take-away", "--set", "pile=4"],
  terminals: ["digraph"],
  grundy: ["chomp"],
  "nim-sum": ["nim-3-4-5"],
  retrograde: ["cycles"],
  minimax: ["tic-tac-toe-endgame"],
  backtracking: ["payoff-nim"],
  "alpha-beta": ["two-ply"],
  negamax: ["two-ply"],
  "iterative-deepening": ["tic-tac-toe-endgame"],
  mcts: ["tic-tac-toe-endgame", "--set", "iterations=6"],
  expectimax: ["chance"],
  "backward-induction": ["centipede"],
};

/** Compiles `name`.tex, in which nothing may overflow its box or its page. Returns the text of each page. */
function compiled(name) {
  assert.deepEqual(latex(`${name}.tex`).match(/(Overfull|Missing character).*/g), null);
  for (const page of words(`${name}.pdf`)) {
    assert.deepEqual(page.words.filter((word) => word.left < 0 || word.right > page.width || word.top > page.height), []);
  }
  return pageTexts(`${name}.pdf`);
}

function ownDocument(name, options, preamble, body) {
  writeFileSync(inScratch(`${name}.tex`), `\\documentclass[${options}]{beamer}${preamble}\\usepackage{tikz}\n\\begin{document}\n${body}\n\\end{document}\n`);
  return compiled(name);
}

test("the runs here are of every algorithm", () => {
  const listed = [...gamedeck("deck", "--help").split("Possible values:")[1].split("\n\n")[0].matchAll(/^ +- ([\w-]+):/gm)].map(([, name]) => name);
  assert.deepEqual(listed.sort(), Object.keys(RUNS).sort());
});

for (const [algorithm, game] of Object.entries(RUNS)) {
  test(`${algorithm} is one frame with a slide for each step, alone and in a Spanish document of 4:3`, () => {
    const args = [...game, "-a", algorithm, ...SHORT];
    const slides = slideCount(...args);
    gamedeck("deck", ...args, "-o", "whole.tex");
    assert.equal(compiled("whole").length, slides);
    const runs = source("whole.tex").split("\\begin{frame}").filter((frame) => frame.includes("\\only<"));
    assert.deepEqual(runs.map((frame) => frame.match(/\\begin\{tikzpicture\}/g).length), [1]);

    gamedeck("deck", ...args, "--lang", "es", "--fragment", "-o", "part.tex");
    const pages = ownDocument("host", "12pt", "\\usetheme{Madrid}\\usepackage[spanish]{babel}", "\\input{part}");
    assert.equal(pages.length, slides);
  });
}

test("each overlay has its own step's caption, and a handout has the last", () => {
  gamedeck("deck", "payoff-nim", "-a", "minimax", "--set", "sections=steps", "--fragment", "-o", "nim.tex");
  const captions = steps("payoff-nim", "-a", "minimax").map(({ caption }) => squeezed(caption).replaceAll("’", "'"));
  const shown = (page) => captions.filter((caption) => squeezed(page).replaceAll("’", "'").includes(caption));
  const pages = ownDocument("steps", "aspectratio=169", "\\usetheme{Berkeley}", "\\input{nim}").slice(-captions.length);
  assert.deepEqual(pages.map(shown), captions.map((caption) => [caption]));
  const handout = ownDocument("handout", "aspectratio=169, handout", "\\usetheme{Berkeley}", "\\input{nim}");
  assert.deepEqual(shown(handout.at(-1)), [captions.at(-1)]);
});

test("babel's Spanish changes no number and no function", () => {
  gamedeck("deck", "tree", "--set", "tree=[[2.5, 3, 1.5], [1, 4]]", "-a", "minimax", "--lang", "es", "--set", "sections=steps", "-o", "point.tex");
  assert.ok(source("point.tex").includes("[spanish]{babel}"));
  const text = squeezed(compiled("point").join());
  assert.ok(text.includes("min(2.5,3,1.5)=1.5") && !text.includes("2,5"), text);
});

test("a whole lecture with awkward names compiles, also in the dark", () => {
  gamedeck("deck", ...AWKWARD, "-a", "grundy", "--theme", "dark", "-o", "awkward.tex");
  assert.match(squeezed(compiled("awkward").join()), /\\end\{x\}5%#/);
});

test("a lesson has Beamer's own lists, blocks, columns, pauses and notes", () => {
  const slides = slideCount(LECTURE);
  gamedeck("deck", LECTURE, "-o", "lesson.tex");
  const pages = compiled("lesson");
  assert.equal(pages.length, slides);
  for (const command of ["\\begin{itemize}", "\\begin{enumerate}", "\\begin{block}", "\\begin{columns}", "\\begin{tabular}", "\\item<2->", "\\note{Preguntar"]) {
    assert.ok(source("lesson.tex").includes(command), command);
  }
  assert.match(squeezed(pages[1]), /\(2\.5,3,1\.5\)=1\.5/);
  for (const numbered of ["w(c)(1)", "{g(y)}(2)", "c2(3)", "Por(1),v(A)"]) assert.ok(squeezed(pages.at(-1)).includes(numbered), numbered);
  assert.match(run("pdfinfo", "-url", "lesson.pdf"), /https:\/\/example\.org\/a%C3%B1o%202\?a=1&b=50%25#%C3%A9/);
  assert.ok(difference(picture("lesson.pdf", 2, 800), picture("lesson.pdf", 3, 800)) > 5);

  gamedeck("deck", LECTURE, "--fragment", "-o", "frames.tex");
  assert.equal(ownDocument("course", "", "\\usetheme{Warsaw}\\usepackage[spanish]{babel}", "\\input{frames}").length, slides - 1);
});

test("a figure fits a frame's height and a column, and its vertices can be annotated", () => {
  gamedeck("figure", "wythoff", "--show", "solved", "-o", "tall.tex");
  gamedeck("figure", "digraph", "-o", "wide.tex");
  assert.match(source("wide.tex"), /\\draw\[[^\]]*\] \(a(\.\d+)?\) -- \(c(\.\d+)?\);/);
  const [note] = readFileSync(path.join(root, "docs", "output.md"), "utf8").match(/^\\tikzset.*/m);
  const body = `\\begin{frame}{Tall}\\input{tall}\\end{frame}
    \\begin{frame}{Column}\\begin{columns}\\column{0.5\\textwidth}Words\\column{0.45\\textwidth}${note}\\input{wide}\\end{columns}\\end{frame}`;
  for (const ratio of [43, 169]) {
    assert.equal(ownDocument("fit", `aspectratio=${ratio}`, "\\usetheme{Madrid}", body).length, 2);
    const [vertex, remark] = ["f", "Why?"].map((text) => words("fit.pdf")[1].words.find((word) => word.text === text));
    assert.ok(Math.abs(vertex.left + vertex.right - remark.left - remark.right) < 3 && remark.bottom < vertex.top);
  }
});
