// Vertices and arrows in the looks of the slides. Colours are attributes, so a drawing also stands alone.

import { vector } from "./elements.js";
import { colours, given } from "./page.js";
import { isolated } from "./words.js";

/**
 * @typedef {object} VertexLook
 * @property {"unknown" | "plain" | "kernel" | "drawn"} [standing]
 * @property {"current" | "considered" | "open" | "removed"} [attention]
 * @property {string} [badge]
 * @property {string} [heading] A lighter line over the others.
 * @property {boolean} [isDashed]
 */

/** @typedef {{ layers: [number, import("./elements.js").Attributes][], text: string }} Appearance Each layer has a margin and a paint. */

/** @type {{ vertices: Record<string, Record<string, Appearance>>, arcs: Record<Emphasis, [string, number]> }} */
const looks = given.looks;

/**
 * @param {number[]} box The centre, the width, the height, and the radius of the corners unless the ends are round.
 * @param {string[]} lines
 * @param {number} font
 * @param {VertexLook} look
 */
export function vertexShape(box, lines, font, { standing = "plain", attention, badge, heading, isDashed }) {
  const [x, y, width, height, radius = Math.min(width, height) / 2] = box;
  const { layers, text } = looks.vertices[standing][attention ?? "none"];
  const group = vector("g", { "font-size": font, "font-weight": 700, "text-anchor": "middle" });
  for (const [margin, paint] of layers) {
    const corner = { x: x - width / 2 - margin, y: y - height / 2 - margin };
    const size = { width: width + 2 * margin, height: height + 2 * margin, rx: radius + margin };
    group.append(vector("rect", { ...corner, ...size, "stroke-dasharray": isDashed && "7 4", ...paint }));
  }
  [...(heading ? [heading] : []), ...lines].forEach((line, at, all) => {
    const baseline = y + font * (0.36 + 1.2 * (at - (all.length - 1) / 2));
    // Spaces keep the lines and the value apart for a screen reader.
    group.append(at > 0 ? " " : "", vector("text", { x, y: baseline, fill: text, "font-weight": Boolean(heading) && at === 0 && 400 }, isolated(line)));
  });
  if (badge) {
    const edge = layers.find(([, paint]) => paint.stroke)?.[1].stroke;
    const [right, top, half] = [x + width / 2, y - height / 2, 6 + 4.5 * badge.length];
    group.append(vector("rect", { x: right - half, y: top - 13, width: 2 * half, height: 21, rx: 6, fill: colours.panel, stroke: edge }));
    group.append(" ", vector("text", { x: right, y: top + 3, "font-size": 15, fill: colours.ink }, badge));
  }
  return group;
}

/** @typedef {"faint" | "quiet" | "considered" | "chosen" | "decisive"} Emphasis */

/**
 * @param {number[]} points x and y by turns.
 * @param {Emphasis} emphasis
 */
export function arrowShape(points, emphasis, hasHead = true) {
  const [colour, width] = looks.arcs[emphasis];
  const [x, y] = points.slice(-2);
  const length = 6.5 + 2.2 * width;
  let end = points.length - 2;
  while (end > 0 && Math.hypot(points[end] - x, points[end + 1] - y) < length) end -= 2;
  const angle = Math.atan2(points[end + 1] - y, points[end] - x);
  /** @type {(turn: number, reach: number) => string} */
  const behind = (turn, reach) => `${(x + reach * Math.cos(angle + turn)).toFixed(1)} ${(y + reach * Math.sin(angle + turn)).toFixed(1)}`;
  const shaft = hasHead ? `${points.slice(0, end + 2).join(" ")} ${behind(0, length * 0.8)}` : points.join(" ");
  const group = vector("g", {}, vector("path", { d: `M${shaft}`, fill: "none", stroke: colour, "stroke-width": width, "stroke-linejoin": "round" }));
  if (hasHead) group.append(vector("path", { d: `M${x} ${y} ${behind(0.36, length)} ${behind(-0.36, length)}Z`, fill: colour }));
  return group;
}

/** @type {(shape: SVGElement, label: string) => SVGElement} Makes a shape a button; the page's handlers press it. */
export function asButton(shape, label) {
  for (const [name, value] of [["role", "button"], ["tabindex", "0"], ["aria-label", label]]) shape.setAttribute(name, value);
  return shape;
}
