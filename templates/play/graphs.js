// The game's graph with the path so far: as the program laid it out, as a number line, or as grids.

import { html, vector } from "../common/elements.js";
import { colours, say } from "../common/page.js";
import { arrowShape, asButton, vertexShape } from "../common/shapes.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {(table: Table, position: number) => "kernel" | "drawn" | "plain"} */
export const standingOf = (table, position) => {
  if (table.tree) return table.tree.movers[position] === 0 && table.successors[position].length > 0 ? "drawn" : "plain";
  return table.outcomes[position] === "P" ? "kernel" : table.outcomes[position] === "D" ? "drawn" : "plain";
};

/** @type {(table: Table, position: number) => boolean} */
export const isChance = (table, position) => table.tree?.movers[position] === null && table.successors[position].length > 0;

/** @type {(content: Element) => HTMLElement} */
const scrolling = (content) => html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": say("arena-graph") }, content);

/**
 * @param {Table} table
 * @param {import("./table.js").GraphMap} map
 * @param {number[]} path
 * @param {boolean} isRevealed Whether the kernel and the values show.
 * @param {number[]} moves The moves that are made by touching their vertices.
 */
export function drawMap(table, map, path, isRevealed, moves = []) {
  const now = path[path.length - 1];
  const [width, height] = map.size;
  // It shrinks only as far as its text can still be read.
  const style = `width:100%;max-width:${width}px;min-width:${Math.round((width * 14) / map.font)}px;margin:auto`;
  const svg = vector("svg", { viewBox: `0 0 ${width} ${height}`, style, role: moves.length ? "group" : "img", "aria-label": say("arena-graph") });
  /** @type {(from: number, to: number) => boolean} */
  const isPlayed = (from, to) => path.some((position, turn) => position === from && path[turn + 1] === to);
  /** @type {(arc: [number, number, unknown]) => number} */
  const weight = ([from, to]) => (isPlayed(from, to) ? 2 : Number(from === now));
  for (const arc of [...map.arcs].sort((a, b) => weight(a) - weight(b)).filter((arc) => map.is_sparse || weight(arc) > 0)) {
    const emphasis = /** @type {const} */ (["quiet", "considered", "chosen"])[weight(arc)];
    svg.append(...arc[2].map((points, piece) => arrowShape(points, emphasis, !table.tree && piece === arc[2].length - 1)));
  }
  map.arc_words?.forEach((lines, position) => {
    const [x, y, , height] = map.boxes[position];
    const style = { x, "text-anchor": "middle", "font-size": map.font, fill: colours.ink };
    svg.append(...lines.map((line, at) => vector("text", { ...style, y: y - height / 2 - 8 - 19 * (lines.length - 1 - at) }, line)));
  });
  map.boxes.forEach((box, position) => {
    const isLeaf = table.successors[position].length === 0;
    const lines = table.tree ? [...map.names[position], isRevealed || isLeaf ? table.tree.values[position] : " "] : map.names[position];
    const attention = position === now ? "current" : moves.includes(position) ? "considered" : undefined;
    const shape = vertexShape(box, lines, map.font, { standing: isRevealed || table.tree ? standingOf(table, position) : "plain", attention, heading: map.movers?.[position], isDashed: isChance(table, position) });
    shape.classList.toggle("here", position === now);
    // Those who steer by voice say what they see, so the button's name holds it.
    const [label, shown] = [table.label(position), [map.movers?.[position], ...lines].join(" ").trim()];
    const to = [shown, `(${shown})`].includes(label) ? shown : `${label}: ${shown}`;
    const action = table.tree && moves.includes(position) && table.moveLabel(now, position);
    if (moves.includes(position)) Object.assign(asButton(shape, say("move-plain", { to }) + (action ? ` (${action})` : "")).dataset, { move: table.names[position], to: position });
    svg.append(shape);
  });
  return scrolling(svg);
}

/** @type {(table: Table, start: number) => import("./table.js").GraphMap} One pile, from `start` down to 0. */
export function numberLine(table, start) {
  const [pitch, middle] = [54, 78];
  /** @param {number} size */
  const x = (size) => (start - size) * pitch + 28;
  const sizes = Array.from({ length: start + 1 }, (_, size) => size);
  /** @type {(from: number, to: number) => [number, number, number[][]]} */
  const arch = (from, to) => {
    const rise = Math.min(8 + 6 * (from - to), 54);
    const points = Array.from({ length: 17 }, (_, at) => [x(from) + ((x(to) - x(from) - 6) * at) / 16, middle - 21 - rise * Math.sin((Math.PI * at) / 16)]);
    return [from, to, [from - to === 1 ? [x(from) + 19, middle, x(to) - 22, middle] : points.flat().map(Math.round)]];
  };
  const arcs = sizes.flatMap((from) => table.successors[from].map((to) => arch(from, to)));
  return { font: 17, size: [x(0) + 28, middle + 28], boxes: sizes.map((size) => [x(size), middle, 36, 36]), names: sizes.map((size) => [String(size)]), arcs, is_sparse: arcs.length <= 45 };
}

/** More grids than this are no longer an overview. */
const MOST_GRIDS = 16;

/**
 * The last two piles are the column and the row, with a grid for each size of the others. The path is numbered.
 * @param {Table} table
 * @param {number[]} path
 */
export function drawGrids(table, path) {
  const [start, now] = [table.sizes(path[0]), path[path.length - 1]];
  const index = new Map(table.names.map((name, position) => [name, position]));
  /** @param {number} most */
  const upTo = (most) => Array.from({ length: most + 1 }, (_, size) => size);
  const facets = start.slice(0, -2).reduce((all, most) => all.flatMap((sizes) => upTo(most).map((size) => [...sizes, size])), /** @type {number[][]} */ ([[]]));
  const [columns, rows] = start.slice(-2).map(upTo);
  /** @param {number[]} sizes */
  const cell = (sizes) => {
    const position = index.get(sizes.join()) ?? -1;
    const marks = [table.outcomes[position] === "P" && "kernel", table.successors[now].includes(position) && "option", position === now && "now here"];
    return html("td", { class: marks.filter(Boolean).join(" "), title: table.label(position) }, path.includes(position) ? String(path.indexOf(position) + 1) : "");
  };
  const grids = facets.length > MOST_GRIDS ? [] : facets.map((fixed) => html(
    "table",
    { class: "grid" },
    html("caption", {}, `(${[...fixed, "p", "q"].join(",")})`),
    ...[...rows].reverse().map((q) => html("tr", {}, html("th", { scope: "row" }, String(q)), ...columns.map((p) => cell([...fixed, p, q])))),
    html("tr", {}, html("th", { scope: "row" }, "q/p"), ...columns.map((p) => html("th", { scope: "col" }, String(p)))),
  ));
  return grids.length ? [scrolling(html("div", { class: "facets" }, ...grids)), html("p", { class: "quiet" }, say("arena-grid-key"))] : [];
}
