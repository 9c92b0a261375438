// veraPDF holds each kind of PDF to PDF/UA-1, and poppler reads its structure.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertSound, pageTexts } from "./pdf.js";
import { AWKWARD, gamedeck, inScratch, LECTURE, root, run, scratch } from "./support.js";

const MIDTERM = path.join(root, "games", "worksheets", "midterm.toml");

/** The elements of the structure in the order of reading, each with its kind and its alternative text. */
function elements(file) {
  const objects = JSON.parse(run("qpdf", "--json", "--json-key=qpdf", file)).qpdf[1];
  const resolved = (value) => (typeof value === "string" ? objects[`obj:${value}`]?.value : value);
  const below = (element) => [element["/K"] ?? []].flat().map(resolved).filter((child) => child?.["/S"]).flatMap((child) => [child, ...below(child)]);
  const tree = Object.values(objects).find((object) => object.value?.["/Type"] === "/StructTreeRoot").value;
  return below(tree).map((element) => ({ kind: element["/S"].slice(1), words: element["/Alt"]?.slice(2) }));
}

const alternatives = (file, kind) => elements(file).filter((element) => element.kind === kind).map(({ words }) => words);

test("veraPDF passes each kind of PDF, and fails one that has lost its tags", () => {
  const commands = {
    deck: ["deck", "take-away", "--key-steps"],
    boards: ["deck", "tic-tac-toe-endgame", "--lang", "ca", "--key-steps"],
    sum: ["deck", "sum", "--theme", "dark"],
    awkward: ["deck", ...AWKWARD, "-a", "grundy", "--set", "sections=steps"],
    lesson: ["deck", LECTURE],
    handout: ["deck", LECTURE, "--handout", "--per-page", "4"],
    figure: ["figure", "two-ply", "--show", "blank"],
    exam: ["worksheet", MIDTERM, "--variants", "2"],
    drill: ["worksheet", "nim-3-4-5", "--worked"],
  };
  gamedeck("frames", "digraph", "-a", "grundy", "--set", "title=שלום", "--format", "pdf", "--step", "3", "-o", "kinds");
  for (const [name, args] of Object.entries(commands)) gamedeck(...args, "-o", `kinds/${name}.pdf`);
  const files = readdirSync(inScratch("kinds")).filter((name) => name.endsWith(".pdf")).map((name) => `kinds/${name}`);
  assert.equal(files.length, Object.keys(commands).length + 3);
  run("qpdf", "--empty", "--pages", "kinds/figure.pdf", "--", "bare.pdf");
  const { stdout, error } = spawnSync(process.env.VERAPDF ?? "verapdf", ["-f", "ua1", "--format", "text", "-v", ...files, "bare.pdf"], { cwd: scratch, encoding: "utf8" });
  assert.ifError(error);
  const passed = [...stdout.matchAll(/^PASS (.*) ua1/gm)].map(([, file]) => path.basename(file));
  assert.deepEqual(passed.sort(), files.map((file) => path.basename(file)).sort(), stdout);
  assert.match(stdout, /^FAIL .*bare\.pdf/m);
});

test("a lesson has its headings, lists, tables and links as tags, and is read in order", () => {
  gamedeck("deck", LECTURE, "-o", "lesson.pdf");
  const kinds = new Set(elements("lesson.pdf").map(({ kind }) => kind));
  for (const kind of ["H1", "H2", "H3", "L", "LI", "Lbl", "Table", "TH", "TD", "Link", "Code", "BlockQuote"]) assert.ok(kinds.has(kind), kind);
  const read = [...run("pdfinfo", "-struct-text", "lesson.pdf").matchAll(/^ *"(.*)"$/gm)].map(([, text]) => text).join("");
  assert.ok(read.includes("El valor v(s) ≤ α se lee de abajo arriba, con b^(d/2) hojas"), read);
  assert.ok(read.includes("Otro más adentro, con H2O Un enlace con ñ en medio de la línea"), read);
  assert.ok(!/\d+ \/ \d+/.test(read), "the counter is not read out");
  assert.match(run("pdfinfo", "-url", "lesson.pdf"), /https:\/\/example\.org\/a%C3%B1o%202\?a=1&b=50%25#%C3%A9/);
});

test("a lesson's formulas can be found, and its SVG picture stays vectors and has its words", () => {
  gamedeck("deck", LECTURE, "-o", "found.pdf");
  assertSound("found.pdf");
  assert.ok(pageTexts("found.pdf").some((text) => text.includes("g(x) = mex {g(y) : y ∈ Γ(x)}")));
  assert.ok(alternatives("found.pdf", "Formula").includes("K ⊆ V"));
  assert.ok(alternatives("found.pdf", "Figure").includes("Dos barras: la de alfa-beta es más corta"));
});

test("a blank figure's words tell the task and the tree, and only a solved one's tell the values", () => {
  // B is worth 31 and C 22, so A is worth 31.
  const game = ["tree", "--set", "tree=[[31, 47], [22, 58]]", "-a", "minimax"];
  for (const show of ["blank", "solved"]) gamedeck("figure", ...game, "--show", show, "-o", `${show}.pdf`);
  gamedeck("worksheet", ...game, "-o", "sheet.pdf");
  for (const [blank, solved] of [["blank.pdf", "solved.pdf"], ["sheet.pdf", "sheet-key.pdf"]]) {
    const [[task], [answer]] = [blank, solved].map((file) => alternatives(file, "Figure"));
    assert.match(task, /Back the values up.*A, where MAX moves.*D, a leaf worth 31/);
    assert.equal(task.match(/31/g).length, 1, task);
    assert.match(answer, /A: 31; B: 31; C: 22/);
  }
});
