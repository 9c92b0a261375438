// The digraph as it is shown and solved: with labels in place of names, and with the vertex that misère play adds.

import { labelsOf, successorsOf, tidyName, widthOf } from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

/** @type {(drawing: Drawing) => string[]} A label that two vertices share is followed by the name. */
export function shownNames(drawing) {
  const labels = labelsOf(drawing);
  const shown = drawing.vertices.map(({ name }) => tidyName(labels.get(name) ?? "") || name);
  return drawing.vertices.map(({ name }, x) => (shown[x] !== name && shown.some((other, y) => y !== x && other === shown[x]) ? `${shown[x]} [${name}]` : shown[x]));
}

/** @type {(vertices: import("./drawing.js").Vertex[], terminals: number[]) => { x: number, y: number }} A clear place near the terminals, on their outer side. */
function placeBeyond(vertices, terminals) {
  /** @type {(group: import("./drawing.js").Vertex[]) => number[]} */
  const middleOf = (group) => [group.reduce((sum, { x }) => sum + x, 0) / group.length, group.reduce((sum, { y }) => sum + y, 0) / group.length];
  const [[endX, endY], [allX, allY]] = [middleOf(terminals.map((x) => vertices[x])), middleOf(vertices)];
  const outwards = Math.atan2(endY - allY, endX - allX);
  for (let reach = 95; ; reach += 25) {
    for (const turn of [0, 1, -1, 2, -2, 3, -3, 4]) {
      const [x, y] = [endX + reach * Math.cos(outwards + (turn * Math.PI) / 4), endY + reach * Math.sin(outwards + (turn * Math.PI) / 4)].map(Math.round);
      const isClear = vertices.every((other) => Math.abs(other.x - x) > widthOf(other.name) / 2 + 50 || Math.abs(other.y - y) > 70);
      if (isClear && x >= 30 && y >= 30) return { x, y };
    }
  }
}

/** @type {WeakMap<Drawing, Drawing>} */
const shownDrawings = new WeakMap();

/** @type {(drawing: Drawing) => Drawing} Its own vertices and arcs keep their indices. */
export function shownOf(drawing) {
  const known = shownDrawings.get(drawing);
  if (known) return known;
  const names = shownNames(drawing);
  const shown = { ...drawing, vertices: drawing.vertices.map((vertex, x) => ({ ...vertex, name: names[x] })) };
  const terminals = successorsOf(drawing).flatMap((successors, x) => (successors.length ? [] : [x]));
  if (drawing.keys.misere && terminals.length > 0) {
    let name = "ω";
    while (names.includes(name)) name += "′";
    shown.vertices = [...shown.vertices, { name, ...placeBeyond(shown.vertices, terminals) }];
    shown.added = names.length;
    shown.arcs = [...drawing.arcs, ...terminals.map((x) => [x, names.length])];
  }
  shownDrawings.set(drawing, shown);
  return shown;
}
