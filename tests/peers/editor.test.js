// The editor's own code against the program: the same steps, and files that both read alike.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "smol-toml";
import { speaker } from "../../templates/common/words.js";
import { stepsOf } from "../../templates/editor/algorithms.js";
import { successorsOf } from "../../templates/editor/drawing.js";
import { fromGameFile, fromLinkText, gameFile, linkText } from "../../templates/editor/saves.js";
import { shownOf } from "../../templates/editor/shown.js";
import { cycleIn, solvedByKernel } from "../../templates/editor/structure.js";
import { parseToml } from "../../templates/editor/toml.js";
import { gamedeck, inScratch } from "./support.js";

const MOST = [200, 5000];
const LANGS = ["en", "es", "ca"];
const says = LANGS.map((lang) => {
  gamedeck("editor", "--lang", lang, "-o", "editor.html");
  return speaker(JSON.parse(readFileSync(inScratch("editor.html"), "utf8").match(/application\/json">(.*?)<\/script>/)[1]).messages, lang);
});

const drawingOf = (names, arcs, start = null) => ({ vertices: names.map((name, at) => ({ name, x: 50 + 90 * at, y: 50 + (at % 3) * 70 })), arcs, start, keys: {} });

/** The drawings take the languages in turn. One run of the program solves all those of a language. */
function compare(drawings) {
  for (const [turn, lang] of LANGS.entries()) {
    const batch = drawings.filter((_, number) => number % LANGS.length === turn);
    const files = batch.map((_, number) => `${number}.toml`);
    batch.forEach((drawing, number) => writeFileSync(inScratch(files[number]), gameFile(drawing)));
    for (const algorithm of ["levels", "terminals", "grundy"]) {
      const output = gamedeck("solve", ...files, "--json", "-a", algorithm, "--steps", "--detail", "normal", "--lang", lang);
      const answers = output.split("\n\n").map((answer) => JSON.parse(answer));
      assert.equal(answers.length, batch.length);
      batch.forEach((drawing, number) => compareOne(drawing, answers[number], algorithm, says[turn]));
    }
  }
}

function compareOne(drawing, answer, algorithm, say) {
  const steps = stepsOf(algorithm, shownOf(drawing), say).map(({ caption, formula, lines }) => ({ caption, formula, lines }));
  assert.deepEqual(steps, answer.steps, gameFile(drawing));
  const { outcomes } = solvedByKernel(successorsOf(drawing), drawing.keys.misere);
  assert.deepEqual(drawing.vertices.filter((_, x) => outcomes[x] === "P").map(({ name }) => name), answer.kernel.filter((name) => !name.startsWith("ω")));
}

test("the same steps on every acyclic digraph of four vertices", () => {
  const pairs = [0, 1, 2, 3].flatMap((from) => [0, 1, 2, 3].filter((to) => to !== from).map((to) => [from, to]));
  const all = Array.from({ length: 2 ** 12 }, (_, bits) => drawingOf([..."abcd"], pairs.filter((_, at) => (bits >> at) & 1)));
  const acyclic = all.filter((drawing) => !cycleIn(successorsOf(drawing)));
  assert.equal(acyclic.length, 543);
  compare(acyclic);
});

test("the same steps on 1,000 random larger ones", () => {
  let state = 7;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const shuffled = (items) => items.map((item) => [below(1e6), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  const awkward = ["7,5", "(1, 2)", "I", "o", "8", "11", "x y", "ñ", '</script><b>&"', "a\\b", "(a)+(b,c)", "->", "#1", "'".repeat(3)];
  const drawings = [];
  for (let number = 0; number < 1000; number++) {
    const count = number % 100 === 0 ? 90 : 5 + below(16);
    const names = shuffled([...awkward, ...Array.from({ length: count }, (_, at) => `v${at}`)]).slice(0, count);
    const [order, density] = [shuffled([...names.keys()]), 1 + below(90)];
    const arcs = shuffled(order.flatMap((from, at) => order.slice(at + 1).filter(() => below(100) < density).map((to) => [from, to])));
    const drawing = drawingOf(names, arcs, below(3) === 0 ? below(count) : null);
    drawings.push(drawing);
    assert.equal(gameFile(fromGameFile(gameFile(drawing), MOST)), gameFile(drawing));
    assert.deepEqual(fromLinkText(linkText(drawing), MOST), drawing);
  }
  compare(drawings);
});

test("a file that the program exports opens, and keeps its other keys", () => {
  writeFileSync(inScratch("g.dot"), 'digraph { label="Año \\"1\\""; a [pos="0,0", label="two\\nlines"]; "7,5" [pos="1,-1"]; a -> "7,5" }');
  gamedeck("export", "g.dot", "--set", "rules={en='One', es='Uno'}", "--set", "algorithms=grundy,levels", "-o", "typed.toml");
  const text = readFileSync(inScratch("typed.toml"), "utf8");
  const [before, after] = [text, gameFile(fromGameFile(`\ufeff${text.replaceAll("\n", "\r\n")}`, MOST))].map((file) => ({ ...parse(file), coordinates: null }));
  assert.deepEqual(after, before);
});

// Users have stored these, so they never change.
test("a save and a link of the first release open", () => {
  const drawing = { vertices: [{ name: "a", x: 60, y: 60 }, { name: "7,5", x: 200, y: 90 }], arcs: [[0, 1]], start: 0, keys: { title: "Año" } };
  assert.deepEqual(fromGameFile('game = "digraph"\ntitle = "Año"\narcs = """\na -> "7,5"\n"""\nstart = "a"\n\n[coordinates]\na = [60, 60]\n"7,5" = [200, 90]\n', MOST), drawing);
  assert.deepEqual(fromLinkText("1.W1tbImEiLDYwLDYwXSxbIjcsNSIsMjAwLDkwXV0sWzAsMV0sMCx7InRpdGxlIjoiQcOxbyJ9XQ.13ne2ih", MOST), drawing);
});

test("the same steps under misère play, and with labels", () => {
  const arcs = [[0, 1], [0, 2], [1, 3], [2, 3], [2, 4]];
  const keys = [{ misere: true }, { labels: { a: "Top", d: "two\nlines" } }, { misere: true, labels: { b: "Same", c: "Same", e: "ω" } }];
  compare(keys.map((own) => ({ ...drawingOf([..."abcde"], arcs), keys: own })));
});

test("the editor refuses the unquoted names that the program refuses, and no others", () => {
  const names = ["{3", "2:", "1]", "h>z", "a[three]", "a(three)", "a:n", "b[label=x]", "|take|b", "x⇒y", "(7, 5)", "f(x)", "v[0]", "3:2", "x'", "<1>", "||", "1|2", "a-b", "∅", "-", "b--c"];
  const succeeds = (attempt) => {
    try {
      return Boolean(attempt());
    } catch {
      return false;
    }
  };
  for (const name of names) {
    const file = `game = "digraph"\narcs = ${JSON.stringify(`a -> ${name}`)}\n`;
    writeFileSync(inScratch("name.toml"), file);
    assert.equal(succeeds(() => fromGameFile(file, MOST)), succeeds(() => gamedeck("solve", "name.toml")), name);
  }
});

test("the editor reads TOML as a full parser does", () => {
  const file = `a.b.c = 0x1f\n"a" . 'd' = [1_000, +2, -3.5e2,\n]\ninline = { x.y = "1", z = [{ w = true }] }\nempty = ""\n[t.u]\nv = 1\n[t]\nw = 2\n[[list]]\nk = 1\n[list.sub]\nj = 3\n[[list]] # more\nk = 2\n`;
  assert.deepEqual(...[parseToml, parse].map((read) => JSON.parse(JSON.stringify(read(file)))));
  for (const bad of ["a = 1\na = 2", "a = 1\na.b = 2", "a = 1\n[a]", "[a"]) assert.throws(() => parseToml(bad), /editor-bad-file/, bad);
});
