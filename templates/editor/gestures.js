// Drawing and playing by pointer and by keyboard. There are no modes: where a drag ends says what it was.

import { find } from "../common/dom.js";
import { arrowShape } from "../common/shapes.js";
import { act, change, desk } from "./desk.js";
import { Fault, moved, withArc, withVertex, withoutVertex } from "./drawing.js";
import { currentMatch, labelOf } from "./lesson.js";
import { capsuleOf, clearance, distanceToRoute, routesOf } from "./routes.js";
import { shownOf } from "./shown.js";
import { paper, placeOf, viewport } from "./viewport.js";

/** @typedef {{ x: number, y: number }} Place */

/** In pixels of the screen: how far a pointer may miss, and how far it moves before that is a drag. */
const [NEAR_VERTEX, NEAR_ARC, LEAST_DRAG] = [4, 8, 6];
const DOUBLE_CLICK_MS = 450;

/** @type {(distances: number[], most: number) => number | undefined} */
function nearest(distances, most) {
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least * viewport.zoom <= most ? distances.indexOf(least) : undefined;
}

/** @type {(place: Place, except?: number) => number | undefined} */
function vertexAt({ x, y }, except) {
  const own = shownOf(desk.drawing).vertices.slice(0, desk.drawing.vertices.length);
  return nearest(own.map((vertex, at) => (at === except ? Infinity : clearance(capsuleOf(vertex), x, y))), NEAR_VERTEX);
}

/** @type {(place: Place) => number | undefined} */
const arcAt = ({ x, y }) => nearest(routesOf(shownOf(desk.drawing)).slice(0, desk.drawing.arcs.length).map((points) => distanceToRoute(points, x, y)), NEAR_ARC);

/** @type {(event: Event) => number | undefined} */
function targetVertex({ target }) {
  const index = target instanceof Element ? target.closest("[data-vertex]")?.getAttribute("data-vertex") : null;
  return index ? Number(index) : undefined;
}

export function deleteSelection() {
  const { drawing, selected: { vertex, arc } } = desk;
  if (vertex !== undefined) change(withoutVertex(drawing, vertex));
  else if (arc !== undefined) change({ ...drawing, arcs: drawing.arcs.filter((_, at) => at !== arc) });
  desk.selected = {};
}

/** @type {(to: number, from?: number) => void} */
function moveToken(to, from) {
  const match = currentMatch();
  if (!match || match.result !== null) throw new Fault("editor-stop-first");
  if (match.mover() !== "human" || (from === undefined && to === match.position && !match.moves.includes(to))) return;
  if ((from ?? match.position) !== match.position || !match.moves.includes(to)) throw new Fault("editor-no-move", { at: labelOf(match.position) });
  match.play(to);
}

/** @param {number} vertex */
function touchVertex(vertex) {
  if (desk.game) moveToken(vertex);
  else desk.selected = { vertex };
}

/** @param {Place} place */
function touchPaper(place) {
  const [arc, hadSelection] = [arcAt(place), Object.keys(desk.selected).length > 0];
  const isBusy = desk.step !== null || desk.game;
  desk.selected = arc === undefined || isBusy ? {} : { arc };
  if (isBusy && !hadSelection) throw new Fault("editor-stop-first");
  if (arc === undefined && !hadSelection) change(withVertex(desk.drawing, place));
}

/** @type {(vertex: number, from: Place, to: Place) => void} */
function dropVertex(vertex, from, to) {
  const [target, { x, y }] = [vertexAt(to, vertex), desk.drawing.vertices[vertex]];
  if (desk.game) moveToken(target ?? -1, vertex);
  else change(target === undefined ? moved(desk.drawing, vertex, { x: x + to.x - from.x, y: y + to.y - from.y }) : withArc(desk.drawing, vertex, target));
}

function beginRenaming() {
  if (desk.selected.vertex === undefined) return;
  const field = find("#name", HTMLInputElement);
  field.focus();
  field.select();
}

/** @type {(vertex: number, from: Place, to: Place) => Element} What follows the pointer during a drag. */
function traceOf(vertex, from, to) {
  const origin = desk.drawing.vertices[vertex];
  if (desk.game || vertexAt(to, vertex) !== undefined) return arrowShape([origin.x, origin.y, to.x, to.y], "decisive");
  const ghost = /** @type {Element} */ (find(`[data-vertex="${vertex}"]`, Element).cloneNode(true));
  for (const [name, value] of [["transform", `translate(${to.x - from.x} ${to.y - from.y})`], ["opacity", "0.5"]]) ghost.setAttribute(name, value);
  return ghost;
}

function listenToPointer() {
  /** @type {{ vertex: number | undefined, from: Place, isDrag: boolean, trace?: Element } | null} */
  let press = null;
  let lastTouch = { vertex: -1, time: 0 };

  // Otherwise a finger on a vertex would scroll the page.
  paper.addEventListener("touchstart", (event) => vertexAt(placeOf(event.touches[0])) !== undefined && event.preventDefault(), { passive: false });
  paper.addEventListener("pointerdown", (event) => {
    // The paper itself is only hit on its scroll bars.
    if (event.button !== 0 || !event.isPrimary || event.target === paper) return;
    press = { vertex: vertexAt(placeOf(event)), from: placeOf(event), isDrag: false };
    paper.setPointerCapture(event.pointerId);
  });
  paper.addEventListener("pointermove", (event) => {
    if (!press) return;
    const [{ vertex, from }, to] = [press, placeOf(event)];
    press.isDrag ||= Math.hypot(to.x - from.x, to.y - from.y) * viewport.zoom >= LEAST_DRAG;
    if (!press.isDrag) return;
    if (vertex === undefined) return paper.scrollBy((from.x - to.x) * viewport.zoom, (from.y - to.y) * viewport.zoom);
    press.trace?.remove();
    press.trace = traceOf(vertex, from, to);
    paper.firstElementChild?.append(press.trace);
  });
  paper.addEventListener("pointerup", (event) => {
    if (!press) return;
    const [{ vertex, from, isDrag }, to] = [press, placeOf(event)];
    press = null;
    if (vertex === undefined) return isDrag || act(() => touchPaper(to));
    const isDouble = !isDrag && lastTouch.vertex === vertex && event.timeStamp - lastTouch.time < DOUBLE_CLICK_MS;
    lastTouch = { vertex: isDrag ? -1 : vertex, time: event.timeStamp };
    act(() => (isDrag ? dropVertex(vertex, from, to) : touchVertex(vertex)));
    find(`[data-vertex="${vertex}"]`, SVGElement).focus({ preventScroll: true });
    if (isDouble) beginRenaming();
  });
  paper.addEventListener("pointercancel", () => {
    press?.trace?.remove();
    press = null;
  });
  // A screen reader clicks without a pointer.
  paper.addEventListener("click", (event) => {
    const vertex = targetVertex(event);
    if (vertex !== undefined && event.detail === 0) act(() => touchVertex(vertex));
  });
}

/** @type {(key: string, vertex: number | undefined) => (() => void) | undefined} What a key does while `vertex` has the focus. */
function actionOfKey(key, vertex) {
  const { drawing, selected, game } = desk;
  if (key === "Escape") return () => (desk.selected = {});
  if (vertex !== undefined && ["Enter", " "].includes(key)) return () => touchVertex(vertex);
  if (game) return undefined;
  if (["Delete", "Backspace"].includes(key)) {
    return () => {
      if (vertex !== undefined) desk.selected = { vertex };
      deleteSelection();
    };
  }
  if (vertex === undefined) return undefined;
  if (key === "F2") return () => touchVertex(vertex);
  const source = selected.vertex ?? vertex;
  if (key.toLowerCase() === "a" && source !== vertex) return () => change(withArc(drawing, source, vertex));
  const [right, down] = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] }[key] ?? [];
  if (right === undefined) return undefined;
  return () => change(moved(drawing, vertex, { x: drawing.vertices[vertex].x + right, y: drawing.vertices[vertex].y + down }), `nudge ${vertex}`);
}

export function listenToPaper() {
  listenToPointer();
  paper.addEventListener("keydown", (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOfKey(event.key, targetVertex(event));
    if (!action) return;
    event.preventDefault();
    act(action);
    if (event.key === "F2") beginRenaming();
  });
}
