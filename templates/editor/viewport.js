// The part of the drawing that is on the screen, and how large.

import { find } from "../common/dom.js";
import { show } from "../common/page.js";
import { desk } from "./desk.js";
import { extentOf, figureOf } from "./figure.js";
import { shownOf } from "./shown.js";

export const paper = find("#paper", HTMLElement);
export const viewport = { zoom: 1 };
const [LEAST_ZOOM, MOST_ZOOM] = [0.04, 2.5];

/** @type {(pointer: { clientX: number, clientY: number }) => { x: number, y: number }} In the drawing's own units. */
export function placeOf({ clientX, clientY }) {
  const { left, top } = (paper.firstElementChild ?? paper).getBoundingClientRect();
  return { x: (clientX - left) / viewport.zoom, y: (clientY - top) / viewport.zoom };
}

/** @type {{ x: number, y: number } | null} What the next drawing puts in the middle. */
let middle = null;

/** @param {number} factor */
export function zoomBy(factor) {
  const { left, top, width, height } = paper.getBoundingClientRect();
  middle = desk.drawing.vertices[desk.selected.vertex ?? -1] ?? placeOf({ clientX: left + width / 2, clientY: top + height / 2 });
  viewport.zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, viewport.zoom * factor));
}

/** @param {{ x: number, y: number }} place */
function isInView({ x, y }) {
  const [left, top] = [x * viewport.zoom - paper.scrollLeft, y * viewport.zoom - paper.scrollTop];
  return left > 20 && left < paper.clientWidth - 20 && top > 20 && top < paper.clientHeight - 20;
}

/** @param {import("./figure.js").Overlay} overlay */
export function drawPaper(overlay) {
  // Without its border and its scroll bars, which a fitted drawing does not have.
  const room = [paper.offsetWidth - 3, paper.offsetHeight - 3];
  if (desk.wantsFit) viewport.zoom = Math.max(LEAST_ZOOM, Math.min(1, ...extentOf(desk.drawing).map((size, axis) => room[axis] / size)));
  desk.wantsFit = false;
  const focused = paper.contains(document.activeElement) ? document.activeElement?.getAttribute("data-vertex") : undefined;
  const { scrollLeft, scrollTop } = paper;
  const figure = figureOf(desk.drawing, overlay, room.map((size) => size / viewport.zoom));
  for (const side of ["width", "height"]) figure.setAttribute(side, String(Number(figure.getAttribute(side)) * viewport.zoom));
  show("paper", figure);
  paper.scrollTo(scrollLeft, scrollTop);
  const next = paper.querySelector("[data-move]") ?? paper.querySelector(`[data-vertex="${focused}"]`);
  if (focused !== undefined) (next instanceof SVGElement ? next : paper).focus({ preventScroll: true });

  const subject = shownOf(desk.drawing).vertices[desk.step !== null || desk.game ? (overlay.current?.[0] ?? -1) : -1];
  middle ??= subject && !isInView(subject) ? subject : null;
  if (middle) paper.scrollTo(middle.x * viewport.zoom - paper.clientWidth / 2, middle.y * viewport.zoom - paper.clientHeight / 2);
  middle = null;
}
