// The ready games: their drawings, the curves that the program planned for their arcs, and how long their words hold.

import { given } from "../common/page.js";
import { moved, widthOf } from "./drawing.js";
import { shownNames } from "./shown.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/**
 * @typedef {object} Extras
 * @property {(number[] | null)[]} routes For each arc, x and y by turns.
 * @property {boolean} is_typed Its words are about a digraph as such, and not about rules that give these very arcs.
 * @property {number[][] | null} author_places
 * @property {string} summary
 */

/** @type {(Drawing & Extras)[]} */
export const readyGames = given.examples;

/** @type {(game: Drawing & Extras) => number[]} How far it is moved right and down. */
function offsetOf(game) {
  const names = shownNames(game);
  const bends = game.routes.flatMap((points) => points ?? []);
  const lefts = [...game.vertices.map(({ x }, at) => x - widthOf(names[at]) / 2), ...bends.filter((_, at) => at % 2 === 0)];
  const ys = [...game.vertices.map(({ y }) => y), ...bends.filter((_, at) => at % 2 === 1)];
  const [left, top, bottom] = [lefts.reduce((a, b) => Math.min(a, b)), ys.reduce((a, b) => Math.min(a, b)), ys.reduce((a, b) => Math.max(a, b))];
  // A flat drawing goes in the middle, where its arcs have room on both sides.
  return [48 - left, Math.max(56 - top, 190 - (top + bottom) / 2)].map(Math.round);
}

/** @type {(index: number) => Drawing} */
export function example(index) {
  const { vertices, arcs, start, keys } = readyGames[index];
  const [right, down] = offsetOf(readyGames[index]);
  return vertices.reduce((all, { x, y }, at) => moved(all, at, { x: x + right, y: y + down }), { vertices, arcs, start, keys });
}

/** @type {Map<string, number[][]>} The points of planned curves, by the places of their two ends. */
export const plannedCurves = new Map(readyGames.flatMap((game) => {
  const [right, down] = offsetOf(game);
  return game.arcs.flatMap((arc, index) => {
    const ends = arc.flatMap((x) => [game.vertices[x].x + right, game.vertices[x].y + down]);
    const points = game.routes[index]?.flatMap((x, at, all) => (at % 2 ? [] : [[x + right, all[at + 1] + down]]));
    return points ? [/** @type {[string, number[][]]} */ ([ends.join(), points])] : [];
  });
}));

/** @type {(drawing: Drawing) => string[]} */
const namedArcs = ({ vertices, arcs }) => arcs.map((arc) => JSON.stringify(arc.map((x) => vertices[x].name)));

/** @type {(drawing: Drawing, game: Drawing & Extras) => boolean} */
function isStill(drawing, game) {
  const original = new Set(namedArcs(game));
  const shared = namedArcs(drawing).filter((arc) => original.has(arc)).length;
  const needed = Math.max(original.size, drawing.arcs.length) * (game.is_typed ? 0.5 : 1);
  return shared >= needed || String(drawing.arcs) === String(game.arcs);
}

/** @type {(drawing: Drawing) => Drawing} Without a ready game's title, rules and notes, once it is no longer that game. */
export function withoutStaleWords(drawing) {
  /** @type {(game: Drawing) => string[]} */
  const borrowedFrom = (game) => ["title", "rules", "modelling"].filter((key) => game.keys[key] && game.keys[key] === drawing.keys[key]);
  const lenders = readyGames.filter((game) => borrowedFrom(game).length > 0);
  if (lenders.length === 0 || lenders.some((game) => isStill(drawing, game))) return drawing;
  const borrowed = lenders.flatMap(borrowedFrom);
  const keys = Object.fromEntries(Object.entries(drawing.keys).filter(([key]) => !borrowed.includes(key)));
  // Another digraph may use the name of that game's start for a vertex in its middle.
  const isStartStale = lenders.some((game) => game.is_typed && game.vertices[game.start ?? -1]?.name === drawing.vertices[drawing.start ?? -1]?.name);
  return { ...drawing, keys, start: isStartStale && drawing.arcs.some(([, to]) => to === drawing.start) ? null : drawing.start };
}
