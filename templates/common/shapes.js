// Vertices and arrows as the slides draw them. Colours are attributes, so a drawing also stands alone.

import { vector } from "./elements.js";
import { colours } from "./page.js";
import { isolated } from "./words.js";

/**
 * @typedef {object} VertexLook
 * @property {"unknown" | "plain" | "kernel" | "drawn"} [standing]
 * @property {"current" | "considered" | "open" | "removed"} [attention]
 * @property {string} [badge]
 * @property {boolean} [isSquare]
 */

/**
 * @param {number[]} box The centre, the width and the height.
 * @param {string[]} lines
 * @param {number} font
 * @param {VertexLook} look
 */
export function vertexShape([x, y, width, height], lines, font, { standing = "plain", attention, badge, isSquare }) {
  const radius = isSquare ? 4 : lines.length > 1 && width !== height ? 14 : Math.min(width, height) / 2;
  /** @type {(margin: number, paint: import("./elements.js").Attributes) => SVGElement} */
  const outline = (margin, paint) => vector("rect", { x: x - width / 2 - margin, y: y - height / 2 - margin, width: width + 2 * margin, height: height + 2 * margin, rx: radius + margin, ...paint });
  const isNow = attention === "current";
  const isKernel = standing === "kernel";
  const edge = isNow || attention === "considered" ? colours.now : isKernel ? colours.result : standing === "unknown" ? colours.arc : colours.ink;
  const fill = isKernel ? (isNow ? colours.now : colours.result) : standing === "drawn" ? colours.maximiser : isNow || attention === "open" ? colours["now-tint"] : colours.paper;
  const group = vector("g", { opacity: attention === "removed" && 0.35, "font-size": font, "font-weight": 700, "text-anchor": "middle" });
  if (attention === "considered") group.append(outline(7, { fill: colours["now-tint"] }));
  group.append(outline(isKernel ? 3 : 0, { fill: isKernel ? colours.paper : fill, stroke: edge, "stroke-width": isNow ? 4 : 2, "stroke-dasharray": standing === "unknown" && !isNow && "4 4" }));
  if (isKernel) group.append(outline(-0.5, { fill }));
  // Spaces keep the lines and the value apart for a screen reader.
  lines.forEach((line, at) => group.append(at > 0 ? " " : "", vector("text", { x, y: y + font * (0.36 + 1.2 * (at - (lines.length - 1) / 2)), fill: isKernel ? colours.paper : colours.ink }, isolated(line))));
  if (badge) {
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
  const [colour, width] = /** @type {[string, number]} */ ({ faint: [colours.faint, 1], quiet: [colours.arc, 1.6], considered: [colours.now, 2.4], chosen: [colours.result, 3.4], decisive: [colours.now, 4.2] }[emphasis]);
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
