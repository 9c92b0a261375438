// Other programs read our PDF, PowerPoint, TikZ and GIF files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { GifReader } from "omggif";
import { assertSound, bookmarks, difference, pageSize, pageTexts, picture, readPng } from "./pdf.js";
import { AWKWARD, gamedeck, inScratch, latex, squeezed, steps } from "./support.js";

test("a deck as PDF has a page per slide, its text, and a bookmark per section", () => {
  gamedeck("deck", "payoff-nim", "--lang", "es", "-o", "deck.pdf");
  assertSound("deck.pdf");
  const pages = pageTexts("deck.pdf");
  assert.deepEqual(pageSize("deck.pdf"), [960, 540]);
  assert.ok(pages.every((text, at) => text.includes(`${at + 1} / ${pages.length}`)));
  const marks = bookmarks("deck.pdf");
  assert.ok(marks.length >= 7 && marks.every(([title, page]) => pages[page - 1].includes(title)));
  // The section opens with its legend, which is not a step.
  const first = marks.find(([title]) => title.startsWith("Minimax"))[1] + 1;
  steps("payoff-nim", "--lang", "es").forEach(({ caption }, at) => assert.ok(squeezed(pages[first - 1 + at]).includes(squeezed(caption)), caption));
  assert.ok(pages.some((text) => text.includes("min(H, I, J) = min(2, 3, −1) = −1")));
});

test("a handout has several slides on A4 or Letter, and can keep the key steps", () => {
  gamedeck("deck", "two-ply", "-o", "whole.pdf");
  const total = pageTexts("whole.pdf").length;
  gamedeck("deck", "two-ply", "--handout", "--per-page", "6", "--paper", "letter", "-o", "six.pdf");
  assertSound("six.pdf");
  assert.deepEqual([pageSize("six.pdf"), pageTexts("six.pdf").length], [[612, 792], Math.ceil(total / 6)]);
  gamedeck("deck", "two-ply", "--handout", "--key-steps", "-o", "key.pdf");
  const pages = pageTexts("key.pdf");
  assert.deepEqual(pageSize("key.pdf"), [595, 842]);
  assert.ok(pages.length * 3 < total * 0.6 && pages.join().includes("Prune I and J"));
});

test("a PNG frame looks as poppler draws the PDF frame, and unlike the next step", () => {
  for (const format of ["png", "pdf"]) gamedeck("frames", "wythoff", "-a", "grundy", "--format", format, "-o", "both");
  assertSound("both/020.pdf");
  const drawn = picture("both/020.pdf", 1, 1280);
  assert.ok(difference(readPng("both/020.png"), drawn) < 20 && difference(readPng("both/021.png"), drawn) > 30);
  gamedeck("frames", "wythoff", "-a", "grundy", "--format", "png", "--step", "1", "--width", "3840", "-o", "wide");
  assert.equal(readPng("wide/001.png").height, 2160);
});

test("one GIF holds all the steps", () => {
  for (const format of ["png", "gif"]) gamedeck("frames", "take-away", "-a", "grundy", "--format", format, "--scale", "0.5", "-o", "moving");
  const gif = new GifReader(readFileSync(inScratch("moving", "steps.gif")));
  assert.deepEqual([gif.numFrames(), gif.width], [steps("take-away", "-a", "grundy").length, 640]);
  const frame = { width: 640, height: 360, data: new Uint8Array(640 * 360 * 4) };
  gif.decodeAndBlitFrameRGBA(6, frame.data);
  assert.ok(difference(frame, readPng("moving/007.png")) < 2);
});

test("pdfLaTeX compiles a frame alone", () => {
  gamedeck("frames", "payoff-nim", "-a", "minimax", "--format", "tikz", "--step", "3", "-o", "alone");
  assert.ok(readFileSync(inScratch("alone", "003.tex"), "utf8").includes("{$D = \\operatorname{min}(H, I, J) = \\operatorname{min}(2, 3, -1) = -1$}"));
  assert.doesNotMatch(latex("alone/003.tex"), /Warning|Overfull|Missing/);
  assert.equal(pageTexts("003.pdf").length, 1);
  assert.match(pageTexts("003.pdf")[0], /smallest value/);
});

test("pdfLaTeX compiles every step of every algorithm inside a document", () => {
  const runs = [
    ["take-away", "-a", "levels", "--lang", "ca", "--set", "pile=4", "--set", "misere=true"],
    ["digraph", "-a", "terminals", "--lang", "es"],
    ["chomp", "-a", "grundy", "--figure-only", "--theme", "print", "--step", "last"],
    ["sum", "-a", "nim-sum", "--lang", "es"],
    ["cycles", "-a", "retrograde", "--lang", "ca"],
    ["tic-tac-toe-endgame", "-a", "minimax", "--lang", "ca"],
    ["payoff-nim", "-a", "backtracking", "--detail", "summary"],
    ["two-ply", "-a", "alpha-beta", "--lang", "es", "--theme", "dark"],
    ["two-ply", "-a", "negamax", "--lang", "ca", "--detail", "summary"],
    ["tic-tac-toe-endgame", "-a", "iterative-deepening", "--detail", "summary"],
    ["tic-tac-toe-endgame", "-a", "mcts", "--lang", "es", "--set", "iterations=3"],
    ["chance", "-a", "expectimax", "--detail", "summary"],
    ["centipede", "-a", "backward-induction", "--lang", "ca"],
    [...AWKWARD, "-a", "grundy"],
  ];
  const files = runs.flatMap((args, at) => {
    gamedeck("frames", ...args, "--format", "tikz", "-o", `tikz${at}`);
    return readdirSync(inScratch(`tikz${at}`)).filter((name) => name.endsWith(".tex")).map((name) => `tikz${at}/${name}`);
  });
  const unset = files.filter((file) => readFileSync(inScratch(file), "utf8").replaceAll("[U+65E5]", "").includes("[U+"));
  assert.deepEqual(unset, []);
  const body = files.map((file) => `\\noindent\\input{${file}}\\newpage`).join("\n");
  writeFileSync(inScratch("book.tex"), `\\documentclass{article}\\usepackage{amsmath,tikz}\\begin{document}\n${body}\n\\end{document}`);
  assert.doesNotMatch(latex("book.tex"), /Overfull|Missing character/);
  const pages = pageTexts("book.pdf");
  assert.equal(pages.length, files.length);
  assert.match(squeezed(pages.at(-1)), /\\end\{x\}5%#/);
});
