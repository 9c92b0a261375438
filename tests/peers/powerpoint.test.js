// python-pptx and LibreOffice open our presentations.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { difference, pageSize, pageTexts, picture, words } from "./pdf.js";
import { AWKWARD, gamedeck, inScratch, LECTURE, office, root, run, steps } from "./support.js";

const python = (...args) => run(process.env.PYTHON ?? "python3", ...args);
const read = (...args) => JSON.parse(python(path.join(root, "tests", "peers", "presentation.py"), ...args));
const placeholder = (slide, kind) => slide.shapes.find((shape) => shape.placeholder === kind);

/** The labels at the two ends of each arc, through any bends. */
function arcs({ shapes }) {
  const connectors = shapes.filter((shape) => shape.kind === "cxnSp");
  assert.ok(connectors.every(({ ends }) => ends.length === 2));
  const label = (id) => shapes.find((shape) => shape.id === id).text;
  const reached = (id) => label(id) || reached(connectors.find(({ ends }) => ends[0] === id).ends[1]);
  return connectors.filter(({ ends }) => label(ends[0])).map(({ ends }) => `${label(ends[0])}>${reached(ends[1])}`).sort();
}

test("take-away is small, each arc is one connector between its vertices, and shapes keep their names", () => {
  gamedeck("deck", "take-away", "-o", "take.pptx");
  assert.ok(statSync(inScratch("take.pptx")).size < 1e6);
  const slides = read("take.pptx");
  const moves = [...Array(10).keys()].flatMap((pile) => [1, 2, 3].filter((taken) => taken <= pile).map((taken) => `${pile}>${pile - taken}`));
  const levels = slides.filter((slide) => placeholder(slide, "TITLE")?.text === "The kernel by levels");
  assert.ok(levels.length > 20);
  for (const slide of levels) {
    assert.deepEqual(arcs(slide), moves.sort());
    assert.equal(slide.shapes.filter((shape) => shape.kind === "cxnSp").length, moves.length);
    assert.equal(slide.shapes.find((shape) => shape.name === "!!vertex 4").text, "4");
  }
  slides.forEach((slide, at) => {
    assert.equal(placeholder(slide, "SLIDE_NUMBER").text, String(at + 1));
    for (const field of ["id", "name"]) assert.equal(new Set(slide.shapes.map((shape) => shape[field])).size, slide.shapes.length);
  });
});

test("the winding arcs of Nim are attached too", () => {
  gamedeck("deck", "nim", "-a", "terminals", "--set", "sections=steps", "--detail", "result", "-o", "nim.pptx");
  const positions = [0, 1].flatMap((a) => [0, 1, 2].flatMap((b) => [0, 1, 2, 3].map((c) => [a, b, c])));
  const moves = positions.flatMap((piles) => piles.flatMap((size, pile) => [...Array(size).keys()].map((left) => `${piles}>${piles.with(pile, left)}`)));
  assert.deepEqual(arcs(read("nim.pptx").at(-1)), moves.sort());
});

test("a label that python-pptx changes shows in LibreOffice, where the old one was", () => {
  gamedeck("deck", "digraph", "-a", "grundy", "--set", "sections=steps", "--detail", "result", "-o", "before.pptx");
  read("before.pptx", "f", "Ω", "after.pptx");
  const [old, changed] = [["before", "f"], ["after", "Ω"]].map(([name, label]) => {
    office(`${name}.pptx`, "pdf");
    const word = words(`opened/${name}.pdf`).at(-1).words.find(({ text }) => text === label);
    return [word.left + word.right, word.top + word.bottom];
  });
  assert.ok(old.every((place, axis) => Math.abs(place - changed[axis]) < 3), `${old} ${changed}`);
});

test("LibreOffice shows awkward names as the PDF does, and each caption is text and a note", () => {
  const game = [...AWKWARD, "-a", "grundy"];
  for (const format of ["pptx", "pdf"]) gamedeck("deck", ...game, "-o", `talk.${format}`);
  office("talk.pptx", "pdf");
  assert.deepEqual([pageSize("opened/talk.pdf"), pageTexts("opened/talk.pdf").length], [[960, 540], pageTexts("talk.pdf").length]);
  assert.ok(difference(picture("opened/talk.pdf", 7, 1280), picture("talk.pdf", 7, 1280)) < 60);
  const slides = read("talk.pptx");
  for (const { caption } of steps(...game)) {
    assert.ok(slides.some(({ notes, shapes }) => notes.includes(caption) && shapes.some(({ text }) => text === caption)), caption);
  }
});

test("a lesson's paragraphs, lists, tables and links are PowerPoint's own", () => {
  gamedeck("deck", LECTURE, "-o", "lesson.pptx");
  const slides = read("lesson.pptx");
  assert.equal(placeholder(slides[0], "CENTER_TITLE").text, "Búsqueda & poda: 100% de $_{}#");
  const { text, levels, bullets, links } = placeholder(slides[2], "OBJECT");
  assert.match(text, /^El valor v\(s\) ≤ α se lee de abajo arriba.*\nUn punto con énfasis.*\nOtro.*\nUn enlace.*\nTercero.*\nCuarto$/);
  assert.deepEqual([levels, bullets], [[0, 0, 1, 0, 0, 0], ["•", "–", "•", "3", "3"]]);
  assert.deepEqual(links, ["https://example.org/a%C3%B1o%202?a=1&b=50%25#%C3%A9"]);
  assert.equal(slides[1].notes, "Preguntar antes: ¿50% & más?");
  const tables = slides[3].shapes.filter((shape) => shape.rows).map((shape) => shape.rows);
  assert.deepEqual([tables[0][0], tables[1]], [["Algoritmo", "Hojas", "Orden"], [["Juego", "Dos columnas", ""], ["", "a", "b"], ["corta", "", ""]]]);
  assert.equal(slides[6].shapes.find((shape) => shape.kind === "pic").description, "Dos barras: la de alfa-beta es más corta");
});

test("with --pictures a slide is one picture whose text is outlines", () => {
  const game = [...AWKWARD, "-a", "grundy", "--set", "sections=steps"];
  gamedeck("deck", ...game, "--pictures", "-o", "pictures.pptx");
  gamedeck("deck", ...game, "-o", "same.pdf");
  const last = read("pictures.pptx").at(-1);
  assert.deepEqual(last.shapes.map((shape) => shape.placeholder ?? shape.kind), ["TITLE", "pic", "SLIDE_NUMBER"]);
  assert.ok(last.shapes[1].description.includes(steps(...AWKWARD, "-a", "grundy").at(-1).caption));
  python("-m", "zipfile", "-e", "pictures.pptx", "unpacked");
  const svgs = run("find", "unpacked", "-name", "*.svg").trim().split("\n");
  assert.equal(svgs.length, pageTexts("same.pdf").length);
  assert.doesNotMatch(run("cat", ...svgs), /<text|base64/);
  const [svg] = run("cat", `unpacked/ppt/slides/_rels/slide${svgs.length}.xml.rels`).match(/media\/[^"]*\.svg/);
  run("rsvg-convert", "-f", "pdf", "-o", "outlines.pdf", `unpacked/ppt/${svg}`);
  office("pictures.pptx", "pdf");
  for (const [file, page] of [["outlines.pdf", 1], ["opened/pictures.pdf", svgs.length]]) {
    assert.ok(difference(picture(file, page, 1280), picture("same.pdf", svgs.length, 1280)) < 35, file);
  }
});
