// The student's digraph as plain data. Every change makes a new one, so undoing is keeping the old.

/**
 * @typedef {{ name: string, x: number, y: number }} Vertex
 * @typedef {object} Drawing
 * @property {Vertex[]} vertices
 * @property {number[][]} arcs Pairs of indices.
 * @property {number | null} start As marked; see `startOf`.
 * @property {number} [added] In a digraph as it is shown, the vertex that misère play adds.
 * @property {Record<string, unknown>} keys The other keys of its game file, such as the title and the rules.
 */

/** @type {Drawing} */
export const EMPTY = { vertices: [], arcs: [], start: null, keys: {} };
const EDGE = 48;

/** A fault in what the student gave: a message id, with its values. */
export class Fault extends Error {
  /**
   * @param {string} id
   * @param {import("../common/words.js").Values} values
   */
  constructor(id, values = {}) {
    super(id);
    this.values = values;
  }
}

/** @type {(name: string) => string} As the program reads a name: on one line, with one spelling of each letter. */
export const tidyName = (name) => name.replace(/[\ufeff\u200b]/g, "").replace(/[\s\p{Cc}]+/gu, " ").trim().normalize("NFC");

/** @type {(name: string) => number} Wide enough in any of the page's fonts. */
export const widthOf = (name) => Math.max(44, Math.round([...name].reduce((sum, letter) => sum + (/[,.:;il'!|() ]/.test(letter) ? 6.5 : /[mwMW@%]/.test(letter) || letter > "\u2e00" ? 17 : 11.3), 18)));

/** @type {(drawing: Drawing) => number[][]} */
export function successorsOf({ vertices, arcs }) {
  const successors = vertices.map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of arcs) successors[from].push(to);
  return successors;
}

/** @type {(drawing: Drawing) => number[]} */
export const sourcesOf = ({ vertices, arcs }) => vertices.map((_, x) => x).filter((x) => !arcs.some(([, to]) => to === x));

/** @type {(drawing: Drawing) => number | null} The marked start, or else the only vertex that no arc enters. */
export const startOf = (drawing) => drawing.start ?? (sourcesOf(drawing).length === 1 ? sourcesOf(drawing)[0] : null);

/** @type {(vertices: Vertex[], width?: number) => { x: number, y: number }} The first place in reading order that is clear. */
export function freePlace(vertices, width = 700) {
  const columns = Math.max(2, Math.floor(width / 100));
  for (let at = 0; ; at++) {
    const [x, y] = [60 + 100 * (at % columns), 60 + 90 * Math.floor(at / columns)];
    if (vertices.every((other) => Math.abs(other.x - x) > widthOf(other.name) / 2 + 45 || Math.abs(other.y - y) > 65)) return { x, y };
  }
}

/** @type {(drawing: Drawing, place: { x: number, y: number }) => Drawing} Named a to z, then a1 and so on. */
export function withVertex(drawing, place) {
  for (let at = 0; ; at++) {
    const name = String.fromCharCode(97 + (at % 26)) + (Math.floor(at / 26) || "");
    if (drawing.vertices.some((vertex) => vertex.name === name)) continue;
    // A deleted vertex of that name may have left its label behind.
    return moved({ ...withLabel(drawing, name, ""), vertices: [...drawing.vertices, { name, x: -1, y: -1 }] }, drawing.vertices.length, place);
  }
}

/** @type {(drawing: Drawing, index: number, change: Partial<Vertex>) => Drawing} */
const changed = (drawing, index, change) => ({ ...drawing, vertices: drawing.vertices.map((vertex, at) => (at === index ? { ...vertex, ...change } : vertex)) });

/** @type {(drawing: Drawing, index: number, place: { x: number, y: number }) => Drawing} A game file allows no two in one place. */
export function moved(drawing, index, place) {
  const next = { x: Math.round(Math.max(26, place.x)), y: Math.round(Math.max(26, place.y)) };
  while (drawing.vertices.some((other, at) => at !== index && other.x === next.x && other.y === next.y)) next.x += 12;
  return changed(drawing, index, next);
}

/** @type {(drawing: Drawing, key: string, value: unknown) => Drawing} An undefined value removes the key. */
export const withKey = (drawing, key, value) => ({ ...drawing, keys: Object.fromEntries(Object.entries({ ...drawing.keys, [key]: value }).filter(([, kept]) => kept !== undefined)) });

/** @type {(drawing: Drawing) => Map<string, string>} What is shown in place of a name, by name. */
export const labelsOf = (drawing) => new Map(Object.entries(drawing.keys.labels ?? {}).map(([name, label]) => [tidyName(name), String(label)]));

/** @type {(drawing: Drawing, name: string, label: string) => Drawing} An empty label is none. */
export function withLabel(drawing, name, label) {
  const labels = [...labelsOf(drawing).set(name, label)].filter(([, text]) => text);
  return withKey(drawing, "labels", labels.length ? Object.fromEntries(labels) : undefined);
}

/** @type {(drawing: Drawing, index: number, typed: string) => Drawing} */
export function renamed(drawing, index, typed) {
  const name = tidyName(typed);
  if (!name || drawing.vertices.some((other, at) => at !== index && other.name === name)) throw new Fault("editor-bad-name", { name, empty: !name });
  const before = drawing.vertices[index].name;
  return withLabel(withLabel(changed(drawing, index, { name }), before, ""), name, labelsOf(drawing).get(before) ?? "");
}

/** @type {(drawing: Drawing, from: number, to: number) => Drawing} */
export const withArc = (drawing, from, to) => (drawing.arcs.some((arc) => arc[0] === from && arc[1] === to) ? drawing : { ...drawing, arcs: [...drawing.arcs, [from, to]] });

/** @type {(drawing: Drawing, index: number) => Drawing} */
export function withoutVertex({ vertices, arcs, start, keys }, index) {
  /** @param {number} x */
  const shifted = (x) => x - Number(x > index);
  return { vertices: vertices.filter((_, x) => x !== index), arcs: arcs.filter((arc) => !arc.includes(index)).map((arc) => arc.map(shifted)), start: start === null || start === index ? null : shifted(start), keys };
}

/** @type {(drawing: Drawing) => Drawing} Moved to the top left, and scaled if it came in units far from pixels. */
export function framed(drawing) {
  const { vertices } = drawing;
  const gaps = vertices.flatMap((a, at) => vertices.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  const [nearest, farthest] = [gaps.reduce((a, b) => Math.min(a, b), Infinity), gaps.reduce((a, b) => Math.max(a, b), 0)];
  const scale = gaps.length && (farthest < 44 || farthest > 30000) ? Math.min(100 / nearest, 20000 / farthest) : 1;
  const [left, top] = [Math.min(...vertices.map(({ x, name }) => x * scale - widthOf(name) / 2 + 22)), Math.min(...vertices.map(({ y }) => y * scale))];
  // A drawing that was made here stays exactly where it was.
  const isInPlace = scale === 1 && vertices.every(({ x, y }) => x >= 26 && y >= 26);
  return isInPlace ? drawing : vertices.reduce((all, { x, y }, at) => moved(all, at, { x: x * scale - left + EDGE + 16, y: y * scale - top + EDGE }), drawing);
}

/** @type {(value: any, most: number[]) => Drawing} Refuses whatever is not a sound drawing. */
export function checked(value, [mostVertices, mostArcs]) {
  const { vertices, arcs, start, keys } = value ?? {};
  if (!Array.isArray(vertices) || !Array.isArray(arcs) || typeof keys !== "object" || !keys) throw new Fault("editor-damaged");
  if (vertices.length > mostVertices || arcs.length > mostArcs) throw new Fault("editor-too-large", { vertices: mostVertices, arcs: mostArcs });
  /** @param {any} x */
  const isIndex = (x) => Number.isInteger(x) && x >= 0 && x < vertices.length;
  /** @type {(all: any[], key: (item: any) => string) => boolean} */
  const areDistinct = (all, key) => new Set(all.map(key)).size === all.length;
  const isSound = vertices.every((vertex) => typeof vertex?.name === "string" && vertex.name && vertex.name === tidyName(vertex.name) && Number.isFinite(vertex.x) && Number.isFinite(vertex.y))
    && areDistinct(vertices, ({ name }) => name) && areDistinct(vertices, ({ x, y }) => `${x} ${y}`)
    && arcs.every((arc) => Array.isArray(arc) && arc.length === 2 && arc.every(isIndex)) && areDistinct(arcs, String) && (start === null || isIndex(start));
  if (!isSound) throw new Fault("editor-damaged");
  return { vertices, arcs, start, keys };
}
