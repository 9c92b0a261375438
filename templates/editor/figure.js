// The drawing as SVG, with whatever a step or a game picks out.

import { vector } from "../common/elements.js";
import { colours, say } from "../common/page.js";
import { arrowShape, asButton, vertexShape } from "../common/shapes.js";
import { startOf, widthOf } from "./drawing.js";
import { HALF_HEIGHT, routesOf } from "./routes.js";
import { shownOf } from "./shown.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/** @typedef {Partial<import("./algorithms.js").Step> & { chosen?: number[][], moves?: number[] }} Overlay */

/** @type {(drawing: Drawing) => number[]} The width and the height that hold all of it. */
export function extentOf(drawing) {
  const shown = shownOf(drawing);
  const corners = [...shown.vertices.map(({ x, y, name }) => [x + widthOf(name) / 2 + 20, y + HALF_HEIGHT + 10]), ...routesOf(shown).flat()];
  return [0, 1].map((axis) => corners.reduce((most, corner) => Math.max(most, Math.ceil(corner[axis])), 0) + 16);
}

/**
 * @param {Drawing} drawing
 * @param {Overlay} overlay
 * @param {number[]} least The least width and height.
 */
export function figureOf(drawing, overlay, least = [0, 0]) {
  const { vertices, arcs } = shownOf(drawing);
  const { inKernel, values = [], removed = [], stack = [], current = [], considered = [], moves = [] } = overlay;
  const [width, height] = extentOf(drawing).map((size, axis) => Math.max(size, least[axis]));
  const routes = routesOf(shownOf(drawing));
  const svg = vector("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "group" });

  /** @type {[number[][] | undefined, import("../common/shapes.js").Emphasis][]} */
  const groups = [[overlay.decisive, "decisive"], [overlay.chosen, "chosen"], [overlay.arcs, "considered"]];
  const drawn = arcs.map((arc, index) => {
    const picked = groups.find(([group]) => group?.some(([from, to]) => from === arc[0] && to === arc[1]))?.[1];
    return { index, picked, emphasis: picked ?? (arc.some((x) => removed[x]) ? "faint" : "quiet") };
  });
  for (const { index, emphasis } of drawn.sort((a, b) => Number(Boolean(a.picked)) - Number(Boolean(b.picked)))) {
    const points = routes[index].flat();
    if (points.length < 4) continue;
    const shape = arrowShape(points, /** @type {import("../common/shapes.js").Emphasis} */ (emphasis));
    // An unseen wide line shows, by the cursor, where a click selects the arc.
    if (index < drawing.arcs.length) shape.append(vector("path", { d: `M${points.join(" ")}`, fill: "none", stroke: colours.paper, "stroke-opacity": 0, "stroke-width": 14, "data-arc": index, cursor: "pointer" }));
    svg.append(shape);
  }

  const start = startOf(drawing);
  vertices.forEach(({ name, x, y }, index) => {
    const standing = !inKernel || inKernel[index] === false ? "plain" : inKernel[index] ? "kernel" : "unknown";
    const attention = current.includes(index) ? "current" : considered.includes(index) ? "considered" : removed[index] ? "removed" : stack.includes(index) ? "open" : undefined;
    const shape = vertexShape([x, y, widthOf(name), 2 * HALF_HEIGHT], [name], 17, { standing, attention, badge: values[index]?.toString() });
    const left = x - widthOf(name) / 2 - 6;
    if (index === start) shape.append(vector("path", { d: `M${left} ${y}l-14-9v18z`, fill: colours.ink }));
    svg.append(shape);
    if (index >= drawing.vertices.length) return;
    const shown = values[index] === undefined || values[index] === null ? name : `${name}: ${values[index]}`;
    asButton(shape, moves.includes(index) ? say("move-plain", { to: shown }) : say("editor-vertex", { name: shown, start: index === start, kernel: standing === "kernel" }));
    Object.assign(shape.dataset, { vertex: index }, moves.includes(index) ? { move: drawing.vertices[index].name } : {});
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
