// The drawing as SVG, with whatever a step or a game picks out.

import { vector } from "../common/elements.js";
import { colours, say } from "../common/page.js";
import { arrowShape, asButton, vertexShape } from "../common/shapes.js";
import { startOf, widthOf } from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/** @typedef {import("./drawing.js").Vertex} Vertex */
/** @typedef {Partial<import("./algorithms.js").Step> & { chosen?: number[][], moves?: number[] }} Overlay */

const HALF_HEIGHT = 22;
/** Past this many, the arcs that are not picked out are drawn faintly. */
const MOST_CLEAR_ARCS = 70;

/** @type {(vertex: Vertex, x: number, y: number) => number} How far a point lies outside a vertex. */
export const clearance = (vertex, x, y) => Math.hypot(Math.max(0, Math.abs(x - vertex.x) - widthOf(vertex.name) / 2 + HALF_HEIGHT), y - vertex.y) - HALF_HEIGHT;

/** @type {(from: Vertex, to: Vertex, rise: number) => number[][]} Points along an arch, outside its two ends. */
function arch(from, to, rise) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const count = Math.min(200, Math.ceil((length + Math.abs(rise)) / 3) + 30);
  const points = Array.from({ length: count + 1 }, (_, at) => {
    const [share, turn] = [at / count, (at / count) * 2 * Math.PI];
    const lift = 4 * rise * share * (1 - share);
    return from === to ? [from.x - 17 * Math.sin(turn), from.y - 24 * (1 - Math.cos(turn))] : [from.x + across * share + (down / length) * lift, from.y + down * share - (across / length) * lift];
  });
  return points.filter(([x, y]) => clearance(from, x, y) > 0 && clearance(to, x, y) > 3).map((point) => point.map((value) => Math.round(value * 10) / 10));
}

/** @type {(drawing: Drawing, arc: number[], isCareful: boolean) => number[]} The flattest way that clears the other vertices. */
function route({ vertices, arcs }, [from, to], isCareful) {
  const hasReverse = isCareful && arcs.some((arc) => arc[0] === to && arc[1] === from);
  const [a, b] = [vertices[from], vertices[to]];
  // Long arcs along a row go to either side by turns, as on the slides.
  const length = Math.hypot(a.x - b.x, a.y - b.y);
  const side = Math.round(length / 76) % 2 ? 1 : -1;
  const rises = hasReverse ? [14, 36, 56, 80] : isCareful ? [0, ...[0.16, 0.26, 0.34, 0.45, 0.6].map((share) => Math.min(length, 400) * share).flatMap((rise) => [rise * side, -rise * side])] : [0];
  const others = vertices.filter((vertex) => vertex !== a && vertex !== b);
  const rise = rises.length === 1 ? 0 : rises.find((rise) => arch(a, b, rise).every(([x, y], at) => at % 3 || (y > 2 && others.every((other) => Math.abs(other.y - y) > 30 || clearance(other, x, y) > 6))));
  const points = arch(a, b, rise ?? rises[0]);
  return (from !== to && !(rise ?? rises[0]) && points.length ? [points[0], points[points.length - 1]] : points).flat();
}

/**
 * @param {Drawing} drawing
 * @param {Overlay} overlay
 * @param {number[]} least The least width and height.
 */
export function figureOf(drawing, overlay, least = [0, 0]) {
  const { vertices, arcs } = drawing;
  const { inKernel, values = [], removed = [], stack = [], current = [], considered = [], moves = [] } = overlay;
  const width = Math.max(least[0], ...vertices.map(({ x, name }) => x + widthOf(name) / 2 + 44));
  const height = Math.max(least[1], ...vertices.map(({ y }) => y + 84));
  const svg = vector("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "group" });

  /** @type {[number[][] | undefined, import("../common/shapes.js").Emphasis][]} */
  const groups = [[overlay.decisive, "decisive"], [overlay.chosen, "chosen"], [overlay.arcs, "considered"]];
  const drawn = arcs.map((arc, index) => {
    const picked = groups.find(([group]) => group?.some(([from, to]) => from === arc[0] && to === arc[1]))?.[1];
    return { arc, index, picked, emphasis: picked ?? (arcs.length > MOST_CLEAR_ARCS || arc.some((x) => removed[x]) ? "faint" : "quiet") };
  });
  for (const { arc, index, emphasis } of drawn.sort((a, b) => Number(Boolean(a.picked)) - Number(Boolean(b.picked)))) {
    const points = route(drawing, arc, emphasis !== "faint" || arcs.length <= MOST_CLEAR_ARCS);
    if (points.length < 4) continue;
    const shape = arrowShape(points, /** @type {import("../common/shapes.js").Emphasis} */ (emphasis));
    // A thin line is hard to hit, so an unseen wide one lies over it.
    if (emphasis !== "faint") shape.append(vector("path", { d: `M${points.join(" ")}`, fill: "none", stroke: colours.paper, "stroke-opacity": 0, "stroke-width": 14, "data-arc": index, cursor: "pointer" }));
    svg.append(shape);
  }

  const start = startOf(drawing);
  vertices.forEach(({ name, x, y }, index) => {
    const standing = !inKernel || inKernel[index] === false ? "plain" : inKernel[index] ? "kernel" : "unknown";
    const attention = current.includes(index) ? "current" : considered.includes(index) ? "considered" : removed[index] ? "removed" : stack.includes(index) ? "open" : undefined;
    const shape = vertexShape([x, y, widthOf(name), 2 * HALF_HEIGHT], [name], 17, { standing, attention, badge: values[index]?.toString() });
    const left = x - widthOf(name) / 2 - 6;
    if (index === start) shape.append(vector("path", { d: `M${left} ${y}l-14-9v18z`, fill: colours.ink }));
    const shown = values[index] === undefined || values[index] === null ? name : `${name}: ${values[index]}`;
    asButton(shape, moves.includes(index) ? say("move-plain", { to: shown }) : say("editor-vertex", { name: shown, start: index === start, kernel: standing === "kernel" }));
    Object.assign(shape.dataset, { vertex: index }, moves.includes(index) ? { move: name } : {});
    svg.append(shape);
  });
  return svg;
}

/** @type {(drawing: Drawing, overlay: Overlay) => string} A file that any SVG program opens. */
export function pictureFile(drawing, overlay) {
  const svg = figureOf(drawing, overlay);
  svg.querySelectorAll("[data-arc]").forEach((target) => target.remove());
  for (const shape of svg.querySelectorAll("[role]")) for (const name of ["role", "tabindex", "aria-label", "data-vertex", "data-move"]) shape.removeAttribute(name);
  svg.setAttribute("role", "img");
  svg.setAttribute("font-family", "DejaVu Sans Condensed,Arial,sans-serif");
  svg.prepend(vector("title", {}, say("editor-drawing")), vector("rect", { width: "100%", height: "100%", fill: colours.paper }));
  return new XMLSerializer().serializeToString(svg);
}
