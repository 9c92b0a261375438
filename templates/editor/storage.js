// Work kept in the browser. Each tab keeps its own copy, and a slot of its own for when it has been closed.

import { given } from "../common/page.js";
import { desk } from "./desk.js";
import { checked } from "./drawing.js";
import { readyGames } from "./examples.js";
import { checksum, linkText } from "./saves.js";
import { shownOf } from "./shown.js";

/** @typedef {Pick<typeof desk, "drawing" | "past" | "future" | "algorithm" | "step" | "game" | "typed" | "lastChange"> & { at?: number }} Work */

const MOST_SLOTS = 12;
const PAGE = `gamedeck-editor-1 ${location.pathname} `;
const [opening] = readyGames;
/** A page that was made again from a changed file does not open on the work that was done on the old one. */
const ORIGIN = `${PAGE}${checksum(JSON.stringify([opening.vertices.map(({ name }) => name), opening.arcs, opening.start, opening.keys, opening.author_places]))} `;
/** Version 1 has a single slot, which is named after the digraph alone. */
const SINGLE_SLOT = PAGE + checksum(JSON.stringify(shownOf(opening).vertices.map(({ name }) => name)) + shownOf(opening).arcs);

/** This tab's slot, and what it last put there. */
let own = { key: "", text: "" };
let lastKept = "";

/** @returns {Work} */
function currentWork() {
  const { drawing, past, future, algorithm, step, game, typed, lastChange } = desk;
  return { drawing, past, future, algorithm, step, game, typed, lastChange };
}

/** @type {(text: string) => Work | null} */
function parsedWork(text) {
  try {
    const work = JSON.parse(text);
    for (const drawing of [work.drawing, ...work.past, ...work.future]) checked(drawing, given.most);
    return work;
  } catch {
    return null;
  }
}

/** This page's slots, the newest first. */
function slots() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PAGE));
    const all = keys.flatMap((key) => [parsedWork(localStorage.getItem(key) ?? "")].flatMap((work) => (work ? [{ key, work }] : [])));
    return all.sort((a, b) => (b.work.at ?? 0) - (a.work.at ?? 0));
  } catch {
    return [];
  }
}

/** @type {(work: Work) => boolean} */
const isEdited = ({ past, future, typed }) => past.length + future.length > 0 || typed !== null;

/** What other tabs and earlier visits drew. */
export const earlierWork = () => slots().filter(({ key, work }) => key !== own.key && isEdited(work)).map(({ work }) => work);

/** @param {Work} work */
function store(work) {
  // A duplicated tab starts out with its twin's slot.
  if (!own.key || localStorage.getItem(own.key) !== own.text) {
    own.key = ORIGIN + Math.random().toString(36).slice(2);
    const byWorth = slots().sort((a, b) => Number(isEdited(b.work)) - Number(isEdited(a.work)));
    for (const { key } of byWorth.slice(MOST_SLOTS - 1)) localStorage.removeItem(key);
  }
  const text = JSON.stringify({ ...work, at: Date.now() });
  localStorage.setItem(own.key, text);
  own.text = text;
  sessionStorage.setItem(ORIGIN, JSON.stringify(own));
}

/** A full storage takes the work without its history. With none, the address keeps the drawing. */
export function remember() {
  const work = currentWork();
  if (JSON.stringify(work) === lastKept) return;
  lastKept = JSON.stringify(work);
  for (const attempt of [work, { ...work, past: work.past.slice(-1), future: [] }]) {
    try {
      return store(attempt);
    } catch {
      continue;
    }
  }
  history.replaceState(null, "", `#${linkText(work.drawing)}`);
}

function ownWork() {
  try {
    own = JSON.parse(sessionStorage.getItem(ORIGIN) ?? "null") ?? own;
  } catch {
    // The browser allows no storage.
  }
  return parsedWork(own.text);
}

function latestWork() {
  const all = slots();
  const single = all.every(({ work }) => !work.at) ? all.find(({ key }) => key === SINGLE_SLOT)?.work : undefined;
  const isBegun = single && (isEdited(single) || single.step !== null || single.game !== null);
  const same = all.filter(({ key }) => key.startsWith(ORIGIN)).map(({ work }) => work);
  return isBegun ? single : (same.find(isEdited) ?? same[0]);
}

/** Takes up this tab's work, or else the latest on this game. It tells whether there was any. */
export function recall() {
  const work = ownWork() ?? latestWork();
  if (work) {
    const { drawing, past, future, algorithm, step, game, typed, lastChange = "" } = work;
    Object.assign(desk, { drawing, past, future, algorithm, step, game, typed, lastChange });
  }
  lastKept = JSON.stringify(currentWork());
  return Boolean(work);
}
