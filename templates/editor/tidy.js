// A simple tidy-up: a column per level, each ordered to keep arcs short.

import { startOf, successorsOf, widthOf } from "./drawing.js";
import { shownNames } from "./shown.js";
import { heightsOf, layersOf } from "./structure.js";

/** @type {(drawing: import("./drawing.js").Drawing, isUpright?: boolean) => import("./drawing.js").Drawing} On a narrow screen, levels are rows. */
export function tidied(drawing, isUpright = false) {
  const columns = layersOf(heightsOf(successorsOf(drawing), startOf(drawing) ?? 0)).reverse();
  const neighbours = drawing.vertices.map((_, x) => drawing.arcs.filter((arc) => arc.includes(x)).flat());
  const rows = drawing.vertices.map(() => 0);
  for (let sweep = 0; sweep < 8; sweep++) {
    for (const column of columns) {
      const pull = new Map(column.map((x) => [x, neighbours[x].reduce((sum, y) => sum + rows[y], 0) / (neighbours[x].length || 1)]));
      column.sort((a, b) => (pull.get(a) ?? 0) - (pull.get(b) ?? 0)).forEach((x, row) => (rows[x] = row - (column.length - 1) / 2));
    }
  }
  const [width, top] = [Math.max(...shownNames(drawing).map(widthOf)), Math.min(...rows)];
  const vertices = drawing.vertices.map((vertex, x) => {
    const [along, across] = [columns.findIndex((column) => column.includes(x)), rows[x] - top];
    const [right, down] = isUpright ? [across * (width + 36), along * 84] : [along * (width + 62), across * 84];
    return { ...vertex, x: Math.round(44 + width / 2 + right), y: Math.round(70 + down) };
  });
  return { ...drawing, vertices };
}
