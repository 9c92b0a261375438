// Worksheets as they print.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { assertSound, pageSize, pageTexts, picture, words } from "./pdf.js";
import { gamedeck, inScratch, run } from "./support.js";

const exercises = [
  ["wythoff", "grundy"], ["nim", "terminals"], ["nim", "levels"], ["sum", "nim-sum", "parts = [{ game = 'nim' }, { game = 'chomp' }]"], ["chomp", "grundy"], ["hexapawn", "minimax", "depth = 2"],
  ["random-digraph", "retrograde", "reversed-arcs = 3"], ["random-digraph", "levels", "vertices = 24"], ["octal", "nim-sum", "pile = 40"],
  ["take-away", "levels", "pile = 15\nmisere = true"], ["random-tree", "alpha-beta", "height = 5"], ["random-tree", "backtracking"],
  ["random-tree", "expectimax", "branching = 3\nheight = 3\nplayers = 'max, chance, min'"], ["tic-tac-toe", "alpha-beta", "board = 'XOX.O.OX.'"],
  ["tree", "backward-induction", "tree = '[in: [fight: (-1, -1), share: (2, 2)], out: (0, 5)]'"],
  ["digraph", "grundy", `arcs = '${Array.from({ length: 12 }, (_, at) => `v${at} -> w${at}, w${(at * 5) % 12}, w${(at * 7 + 1) % 12}, x, y`).join("; ")}'`],
];
writeFileSync(inScratch("all.toml"), exercises.map(([game, algorithm, keys = ""]) => `[[exercise]]\ngame = "${game}"\nalgorithm = "${algorithm}"\n${keys}\n`).join(""));

for (const [lang, paper, size] of [["en", "a4", [595, 842]], ["es", "letter", [612, 792]], ["ca", "a4", [595, 842]]]) {
  test(`in ${lang} on ${paper}, no text is under 9 pt, in the margin or on other text`, () => {
    gamedeck("worksheet", "all.toml", "--variants", "2", "--lang", lang, "--paper", paper, "--worked", "-o", "all.pdf");
    for (const file of ["all.pdf", "all-key.pdf"]) {
      assertSound(file);
      assert.deepEqual(pageSize(file), size);
      const faults = words(file).flatMap((page, number) => page.words.flatMap((word, at) => {
        const ink = ({ top, bottom }) => [top + (bottom - top) * 0.2, bottom - (bottom - top) * 0.2];
        const touches = (other) => word.left < other.right - 0.5 && other.left < word.right - 0.5 && ink(word)[0] < ink(other)[1] && ink(other)[0] < ink(word)[1];
        // Poppler's box round a word is as high as its font size.
        const isFine = word.bottom - word.top >= 9 && word.left > 28 && word.right < page.width - 28 && word.top > 24 && word.bottom < page.height - 24;
        return isFine && !page.words.slice(0, at).some(touches) ? [] : [`${file}, page ${number + 1}: ${JSON.stringify(word)}`];
      }));
      assert.deepEqual(faults.slice(0, 5), []);
    }
  });
}

test("each variant starts on a new sheet, and every page is headed and numbered", () => {
  gamedeck("worksheet", "random-tree", "--variants", "3", "--set", "title=Quiz", "-o", "odd.pdf");
  const pages = pageTexts("odd.pdf");
  assert.deepEqual(pages.map((text) => text.match(/Variant (\d) · page 1 of 1/)?.[1]), ["1", undefined, "2", undefined, "3"]);
  assert.ok(["Name:", "Date:"].every((word) => pages[2].includes(word)));
  assert.match(pageTexts("odd-key.pdf")[0], /All the answers, for marking/);
});

test("the key is the student's sheet with the answers added, in black and white", () => {
  gamedeck("worksheet", "worksheets/kernels", "--variants", "1", "-o", "one.pdf");
  const [student, key] = [words("one.pdf"), words("one-key.pdf").slice(2)];
  assert.equal(student.length, key.length);
  student.forEach((page, at) => {
    const lacks = (word) => !key[at].words.some((other) => other.text === word.text && Math.abs(other.left - word.left) + Math.abs(other.top - word.top) < 1.5);
    assert.deepEqual(page.words.filter((word) => word.top > 90 && lacks(word)), []);
    assert.ok(key[at].words.length > page.words.length + 20);
  });
  const { data } = picture("one.pdf", 1, 600);
  assert.ok(data.every((value, at) => at % 4 !== 1 || (value === data[at - 1] && value === data[at + 1])));
});

test("sheets whose answers differ are the same but for what is given", () => {
  const drawing = (tree) => {
    gamedeck("worksheet", "tree", "--set", `tree=${tree}`, "-a", "alpha-beta,backtracking", "-o", "t.pdf");
    const streams = run("qpdf", "--qdf", "--object-streams=disable", "t.pdf", "-");
    const shapes = streams.split("%% Contents for page").slice(1).flatMap((page) => page.split("endstream")[0].replace(/BT[^]*?ET/g, ""));
    return { shapes: shapes.map((page) => page.slice(page.indexOf("stream"))), text: pageTexts("t.pdf").join().replace(/\d/g, "#"), info: run("pdfinfo", "t.pdf").replace(/File size.*/, "") };
  };
  assert.deepEqual(drawing("[[3, 9, 8], [2, 4, 6], [7, 5, 1]]"), drawing("[[1, 2, 3], [4, 5, 6], [9, 8, 7]]"));

  gamedeck("worksheet", "wythoff", "-a", "grundy", "-o", "w.pdf");
  const numbers = words("w.pdf")[0].words.filter(({ text, top }) => /^\d+$/.test(text) && top > 190 && top < 700).map(({ text }) => text);
  assert.equal(numbers.sort().join(""), "00112233445567");
});

test("pdfLaTeX compiles an exam and its key with nothing overfull, and only the key has answers", () => {
  writeFileSync(inScratch("signs.toml"), String.raw`
title = "50% & more_#1"
instructions = """
- [a] costs $5 \\input{x}
- $α \\le \\N$

| a | b |
|---|---|
| [1] | 2 |

$$\\begin{align} x &= 1 \\end{align}$$"""
[[exercise]]
text = "Why?"
answer = "SECRET"
`);
  for (const [sheet, lang] of [["worksheets/midterm", "es"], ["all.toml", "ca"], ["signs.toml", "en"]]) {
    gamedeck("worksheet", sheet, "--variants", "1", "--lang", lang, "-o", "exam.tex");
    for (const file of ["exam.tex", "exam-key.tex"]) {
      assert.doesNotMatch(run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", file), /Overfull|Missing/, `${sheet}: ${file}`);
    }
    if (lang === "es") assert.deepEqual(pageTexts("exam.pdf").map((page) => page.match(/Ejercicio \d/g).length), [1, 3]);
  }
  assert.match(pageTexts("exam.pdf")[0], /50% & more.#1/);
  assert.deepEqual(["exam.tex", "exam-key.tex"].map((file) => readFileSync(inScratch(file), "utf8").includes("SECRET")), [false, true]);
});
