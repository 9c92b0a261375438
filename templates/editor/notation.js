// The `arcs` notation of game files: a line such as `a -> b, c` for each vertex.

import { Fault, freePlace, successorsOf, tidyName } from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

/** @type {(name: string) => string} */
const asWord = (name) => (/^[\p{L}\p{N}_]+$/u.test(name) ? name : `"${name.replace(/["\\]/g, "\\$&")}"`);

/** @type {(drawing: Drawing) => string} All are named first if that is needed to keep their order. */
export function arcsText(drawing) {
  const [successors, words] = [successorsOf(drawing), drawing.vertices.map(({ name }) => asWord(name))];
  const [lines, mentioned] = [/** @type {string[]} */ ([]), new Set()];
  successors.forEach((targets, x) => {
    if (targets.length || !mentioned.has(x)) lines.push(targets.length ? `${words[x]} -> ${targets.map((y) => words[y]).join(", ")}` : words[x]);
    for (const y of [x, ...targets]) mentioned.add(y);
  });
  const isInOrder = [...mentioned].every((x, at) => x === at);
  return (isInOrder ? lines : [words.join(", "), ...lines.filter((line) => !words.includes(line))]).map((line) => `${line}\n`).join("");
}

const TOKEN = /\s+|#.*|(?<arrow>-->|->|–>|=>|→|⟶)|(?<sign>[,;])|"(?<quoted>(?:\\["\\]|[^"])*)"|“(?<curly>[^"”]*)["”]|(?!["“])(?<bare>(?:\([^()]*\)|(?!-->|->|–>|=>|→|⟶)[^\s,;(])+)/y;

/** @type {(name: string) => boolean} */
function hasUnmatchedBracket(name) {
  const awaited = [];
  for (const character of name) {
    if ("([{<".includes(character)) awaited.push(")]}>"["([{<".indexOf(character)]);
    else if (")]}>".includes(character) && awaited.pop() !== character) return true;
  }
  return awaited.length > 0;
}

/** @type {(name: string, names: Map<string, number>) => boolean} An unquoted name that the program takes for a scrap of another notation. */
function isScrap(name, names) {
  const [, stem = "", rest = ""] = /^([^[{(:]*)([[{(:].*)$/.exec(name) ?? [];
  return /--|<-|->|=>|[→⟶⇒←↔↦⇨➔]|^-$|^:|:$|^\|[^|]*\|[^|]+$/.test(name) || hasUnmatchedBracket(name) || /^[[{].*[=:]/.test(rest) || names.has(stem);
}

/** @type {(text: string) => { names: string[], arcs: number[][] }} */
export function parseArcs(text) {
  /** @type {Map<string, number>} */
  const names = new Map();
  /** @type {Map<string, number[]>} */
  const arcs = new Map();
  /** @type {{ name: string, line: number }[]} */
  const unquoted = [];
  text.split("\n").forEach((written, index) => {
    // `c -> ∅` says that c has no move.
    const line = written.replace(/(-->|->|–>|=>|→|⟶)\s*∅\s*$/, "");
    /** @param {string} cause */
    const fault = (cause) => new Fault("editor-bad-line", { line: index + 1, cause });
    let [previous, group, last] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([]), ";"];
    for (TOKEN.lastIndex = 0; TOKEN.lastIndex < line.length; ) {
      const { arrow, sign, quoted, curly, bare } = TOKEN.exec(line)?.groups ?? { sign: "open" };
      const name = quoted?.replace(/\\(["\\])/g, "$1") ?? curly ?? bare;
      if (sign === "open") throw fault("unclosed");
      if (name !== undefined) {
        if (last === "name" || !tidyName(name)) throw fault("name");
        if (bare && !names.has(tidyName(bare))) unquoted.push({ name: bare, line: index + 1 });
        const to = names.get(tidyName(name)) ?? names.set(tidyName(name), names.size).size - 1;
        for (const from of previous) arcs.set(`${from} ${to}`, [from, to]);
        [group, last] = [[...group, to], "name"];
      } else if (arrow || sign) {
        if (last === "arrow" || (last !== "name" && sign !== ";")) throw fault("missing");
        [previous, group] = arrow ? [group, []] : sign === ";" ? [[], []] : [previous, group];
        last = arrow ? "arrow" : sign;
      }
    }
    if (last === "arrow") throw fault("missing");
  });
  const scrap = unquoted.find(({ name }) => isScrap(name, names));
  if (scrap) throw new Fault("editor-bad-name-in-line", scrap);
  return { names: [...names.keys()], arcs: [...arcs.values()] };
}

/**
 * The drawing that `text` describes, with each vertex where `known` last had it.
 * @param {Drawing} drawing
 * @param {Drawing} before As it was when the typing began. Its start and its words outlast cutting and pasting.
 * @param {string} text
 * @param {import("./drawing.js").Vertex[]} known Earlier ones first.
 * @param {number} most How many vertices may be placed.
 * @returns {Drawing}
 */
export function retyped(drawing, before, text, known, most) {
  const { names, arcs } = parseArcs(text);
  const kept = new Map(drawing.vertices.filter(({ name }) => names.includes(name)).map((vertex) => [vertex.name, vertex]));
  names.forEach((name, at) => {
    if (kept.has(name)) return;
    // A name that is being typed keeps the place of the one that it was a moment ago.
    const earlier = [known.filter((vertex) => vertex.name === name).at(-1), drawing.vertices[at]];
    const place = earlier.find((vertex) => vertex && [...kept.values()].every(({ x, y }) => Math.hypot(x - vertex.x, y - vertex.y) > 40));
    kept.set(name, { ...(place ?? (at < most ? freePlace([...kept.values()]) : { x: 0, y: 0 })), name });
  });
  const start = names.indexOf(before.vertices[before.start ?? -1]?.name);
  return { keys: before.keys, vertices: names.flatMap((name) => kept.get(name) ?? []), arcs, start: start < 0 ? null : start };
}
