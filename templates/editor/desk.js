// What the editor holds: the drawing with its history, the selection, and the run or the game in progress.

import { given, say, show } from "../common/page.js";
import { Fault, checked, moved, widthOf } from "./drawing.js";
import { checksum, linkText } from "./saves.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

const MOST_UNDOS = 100;
/** A page that was made for another game does not open on this one's work. */
const STORE = `gamedeck-editor-1 ${location.pathname} ${checksum(JSON.stringify(given.examples[0].vertices.map((/** @type {any} */ { name }) => name)) + given.examples[0].arcs)}`;

/** @type {(index: number) => Drawing} */
export function example(index) {
  const { vertices, arcs, start, keys } = given.examples[index];
  /** @type {number[][]} */
  const [lefts, ys] = [vertices.map((/** @type {any} */ { x, name }) => x - widthOf(name) / 2), vertices.map((/** @type {any} */ { y }) => y)];
  // A flat drawing goes in the middle, where its arcs have room on both sides.
  const [right, down] = [34 - Math.min(...lefts), Math.max(48 - Math.min(...ys), 190 - (Math.min(...ys) + Math.max(...ys)) / 2)].map(Math.round);
  return vertices.reduce((/** @type {Drawing} */ all, /** @type {any} */ { x, y }, /** @type {number} */ at) => moved(all, at, { x: x + right, y: y + down }), { vertices, arcs, start, keys });
}

export const desk = {
  drawing: example(0),
  /** @type {Drawing[]} */
  past: [],
  /** @type {Drawing[]} */
  future: [],
  /** @type {{ vertex?: number, arc?: number }} */
  selected: {},
  algorithm: "levels",
  /** @type {number | null} The step that is shown, from 0. */
  step: null,
  /** @type {{ path: number[], human: number } | null} */
  game: null,
  /** @type {string | null} Text that was typed, while the drawing is the one that goes with it. */
  typed: null,
  /** Changes of one kind in a row are undone together. */
  lastChange: "",
  redraw() {},
};

/** @type {(drawing: Drawing, kind?: string) => void} */
export function change(drawing, kind = "") {
  checked(drawing, given.most);
  if (JSON.stringify(drawing) !== JSON.stringify(desk.drawing)) {
    if (!kind || kind !== desk.lastChange) desk.past = [...desk.past, desk.drawing].slice(-MOST_UNDOS);
    /** @param {Drawing} version */
    const structure = ({ vertices, arcs, start }) => JSON.stringify([vertices.map(({ name }) => name), arcs, start]);
    // Moving a vertex ends neither a run nor a game.
    if (structure(drawing) !== structure(desk.drawing)) Object.assign(desk, { step: null, game: null, typed: null });
    Object.assign(desk, { drawing, future: [], lastChange: kind });
  }
}

/** @type {(from: Drawing[], to: Drawing[]) => void} */
export function travel(from, to) {
  const drawing = from.pop();
  if (!drawing) return;
  to.push(desk.drawing);
  Object.assign(desk, { drawing, selected: {}, step: null, game: null, typed: null, lastChange: "" });
}

/** @type {(action: () => void) => void} Runs what the student asked for. A fault is told, and changes nothing. */
export function act(action) {
  show("message");
  try {
    action();
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    show("message", say(fault.message, fault.values));
  }
  desk.redraw();
}

/** With no storage, or a full one, the address keeps the drawing. */
export function remember() {
  const { drawing, past, future, algorithm, step, game, typed } = desk;
  try {
    localStorage.setItem(STORE, JSON.stringify({ drawing, past, future, algorithm, step, game, typed }));
  } catch {
    history.replaceState(null, "", `#${linkText(drawing)}`);
  }
}

export function recall() {
  try {
    const kept = JSON.parse(localStorage.getItem(STORE) ?? "null");
    for (const drawing of [kept.drawing, ...kept.past, ...kept.future]) checked(drawing, given.most);
    Object.assign(desk, kept);
  } catch {
    // Nothing was kept, so the page opens as it was made.
  }
}
