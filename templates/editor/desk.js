// What the editor holds: the drawing with its history, the selection, and the run or the game in progress.

import { given, say, show } from "../common/page.js";
import { Fault, checked, renamed } from "./drawing.js";
import { example, withoutStaleWords } from "./examples.js";
import { retyped } from "./notation.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/** @typedef {Drawing & { typed?: string | null }} Version A drawing in the history, with the text that stood beside it. */

const MOST_UNDOS = 100;

export const desk = {
  drawing: example(0),
  /** @type {Version[]} */
  past: [],
  /** @type {Version[]} */
  future: [],
  /** @type {{ vertex?: number, arc?: number }} */
  selected: {},
  algorithm: "levels",
  /** @type {number | null} The step that is shown, from 0. */
  step: null,
  /** @type {{ path: number[], human: number } | null} */
  game: null,
  /** @type {string | null} The arcs as they were typed. With a typo in them, the drawing is the last that could be read. */
  typed: null,
  /** @type {{ vertex: number, name: string } | null} A name that is still being typed. */
  naming: null,
  /** Changes of one kind in a row are undone together. */
  lastChange: "",
  /** The next redrawing brings the whole digraph into view. */
  wantsFit: true,
  redraw() {},
};

/** @type {(drawing: Drawing) => string} */
const structureOf = ({ vertices, arcs, start }) => JSON.stringify([vertices.map(({ name }) => name), arcs, start]);

/** @type {(drawing: Drawing, typed: string | null, kind: string) => void} */
function record(drawing, typed, kind) {
  checked(drawing, given.most);
  if (typed === desk.typed && JSON.stringify(drawing) === JSON.stringify(desk.drawing)) return;
  if (!kind || kind !== desk.lastChange) desk.past = [...desk.past, { ...desk.drawing, typed: desk.typed }].slice(-MOST_UNDOS);
  // Moving a vertex ends neither a run nor a game.
  const isSameGame = structureOf(drawing) === structureOf(desk.drawing) && drawing.keys.misere === desk.drawing.keys.misere;
  Object.assign(desk, { drawing, typed, future: [], lastChange: kind }, isSameGame ? {} : { step: null, game: null });
}

/** @type {(drawing: Drawing) => Drawing} */
function withTrueWords(drawing) {
  const kept = withoutStaleWords(drawing);
  if (drawing.arcs.length > 0 && Object.keys(kept.keys).length < Object.keys(desk.drawing.keys).length && kept !== drawing) show("message", say("editor-words-dropped"));
  return kept;
}

/** @type {(text: string) => Drawing} */
function asTyped(text) {
  const before = (desk.lastChange === "typing" && desk.past.at(-1)) || desk.drawing;
  return checked(retyped(desk.drawing, before, text, desk.past.flatMap(({ vertices }) => vertices), given.most[0]), given.most);
}

/** What is wrong with the typed arcs, in words, or nothing. */
export function typo() {
  try {
    if (desk.typed !== null) asTyped(desk.typed);
    return "";
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return say(fault.message, fault.values);
  }
}

/** While a typo stands, the drawing is not what the student means. */
export function requireSoundText() {
  if (typo()) throw new Fault("editor-mend-first", { typo: typo() });
}

/** @param {string} text */
export function retype(text) {
  let drawing = desk.drawing;
  try {
    drawing = withTrueWords(asTyped(text));
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
  }
  record(drawing, text, "typing");
  Object.assign(desk, { selected: {}, wantsFit: true }, typo() ? { step: null, game: null } : {});
}

/** @type {(drawing: Drawing, kind?: string) => void} An edit of the present drawing. */
export function change(drawing, kind = "") {
  if (structureOf(drawing) === structureOf(desk.drawing)) return record(drawing, desk.typed, kind);
  requireSoundText();
  record(withTrueWords(drawing), null, kind);
}

/** @type {(drawing: Drawing, typed?: string | null) => void} Another drawing in its place. */
export function replace(drawing, typed = null) {
  record(drawing, typed, "");
  Object.assign(desk, { selected: {}, wantsFit: true });
}

/** @type {(from: Version[], to: Version[]) => void} */
export function travel(from, to) {
  const version = from.pop();
  if (!version) return;
  const { typed = null, ...drawing } = version;
  to.push({ ...desk.drawing, typed: desk.typed });
  const wantsFit = Math.abs(drawing.vertices.length - desk.drawing.vertices.length) > 1;
  Object.assign(desk, { drawing, typed, selected: {}, step: null, game: null, lastChange: "", wantsFit });
}

function finishNaming() {
  const { naming } = desk;
  desk.naming = null;
  if (naming) change(renamed(desk.drawing, naming.vertex, naming.name));
}

/** @type {(action?: () => void) => void} Runs what the student asked for. A fault is told, and changes nothing. */
export function act(action = () => {}) {
  for (const step of [finishNaming, action]) {
    try {
      step();
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      show("message", say(fault.message, fault.values));
    }
  }
  desk.redraw();
}
