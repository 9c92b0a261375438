// Drawing by pointer and by keyboard. There are no modes: where a drag ends says what it was.

import { find } from "../common/dom.js";
import { arrowShape } from "../common/shapes.js";
import { act, change, desk } from "./desk.js";
import { moved, withArc, withVertex, withoutVertex } from "./drawing.js";
import { clearance } from "./figure.js";

export const paper = find("#paper", HTMLElement);

/** @type {(event: Event, name: string) => number | undefined} */
function indexAt({ target }, name) {
  const index = target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;
  return index ? Number(index) : undefined;
}

/** @param {MouseEvent} event */
function placeOf({ clientX, clientY }) {
  const { left, top } = (paper.firstElementChild ?? paper).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function deleteSelection() {
  const { drawing, selected: { vertex, arc } } = desk;
  if (vertex !== undefined) change(withoutVertex(drawing, vertex));
  else if (arc !== undefined) change({ ...drawing, arcs: drawing.arcs.filter((_, at) => at !== arc) });
  desk.selected = {};
}

/** @param {(vertex: number) => void} touch What a plain click or Enter on a vertex does. */
export function listenToPaper(touch) {
  /** @type {{ vertex: number, from: { x: number, y: number }, trace: Element | null } | null} */
  let drag = null;
  let wasOnVertex = false;
  /** @param {{ x: number, y: number }} place */
  const otherAt = ({ x, y }) => desk.drawing.vertices.findIndex((vertex, at) => at !== drag?.vertex && clearance(vertex, x, y) < 6);

  // Otherwise a finger on a vertex would scroll the page.
  paper.addEventListener("touchstart", (event) => indexAt(event, "vertex") !== undefined && event.preventDefault(), { passive: false });
  paper.addEventListener("pointerdown", (event) => {
    const vertex = indexAt(event, "vertex");
    wasOnVertex = vertex !== undefined;
    if (vertex === undefined || event.button !== 0) return;
    drag = { vertex, from: placeOf(event), trace: null };
    paper.setPointerCapture(event.pointerId);
  });
  paper.addEventListener("pointermove", (event) => {
    const place = placeOf(event);
    if (!drag || (!drag.trace && Math.hypot(place.x - drag.from.x, place.y - drag.from.y) < 6)) return;
    const [origin, target] = [drag.vertex, otherAt(place)].map((index) => desk.drawing.vertices[index]);
    const ghost = /** @type {Element} */ (find(`[data-vertex="${drag.vertex}"]`, Element).cloneNode(true));
    for (const [name, value] of [["transform", `translate(${place.x - drag.from.x} ${place.y - drag.from.y})`], ["opacity", "0.5"]]) ghost.setAttribute(name, value);
    drag.trace?.remove();
    drag.trace = target ? arrowShape([origin.x, origin.y, place.x, place.y], "decisive") : ghost;
    paper.firstElementChild?.append(drag.trace);
  });
  paper.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const [{ vertex, from, trace }, place, target] = [drag, placeOf(event), otherAt(placeOf(event))];
    const { x, y } = desk.drawing.vertices[vertex];
    drag = null;
    act(() => {
      if (!trace) touch(vertex);
      else change(target < 0 ? moved(desk.drawing, vertex, { x: x + place.x - from.x, y: y + place.y - from.y }) : withArc(desk.drawing, vertex, target));
    });
    find(`[data-vertex="${vertex}"]`, SVGElement).focus({ preventScroll: true });
  });
  paper.addEventListener("pointercancel", () => act(() => (drag = null)));
  paper.addEventListener("click", (event) => {
    const [vertex, arc] = [indexAt(event, "vertex"), indexAt(event, "arc")];
    // A screen reader clicks without a pointer.
    if (vertex !== undefined && event.detail === 0) return act(() => touch(vertex));
    if (wasOnVertex || event.target === paper || desk.game) return;
    act(() => {
      desk.selected = arc === undefined ? {} : { arc };
      if (arc === undefined) change(withVertex(desk.drawing, placeOf(event)));
    });
  });
  paper.addEventListener("dblclick", () => wasOnVertex && desk.selected.vertex !== undefined && find("#name", HTMLInputElement).select());

  paper.addEventListener("keydown", (event) => {
    const [vertex, { drawing, selected }] = [indexAt(event, "vertex"), desk];
    const [right, down] = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] }[event.key] ?? [];
    /** @type {(() => void) | undefined} */
    let action;
    if (["Delete", "Backspace"].includes(event.key) && !desk.game) {
      action = () => {
        if (vertex !== undefined) desk.selected = { vertex };
        deleteSelection();
      };
    } else if (event.key === "Escape") action = () => (desk.selected = {});
    else if (vertex === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    else if (["Enter", " "].includes(event.key)) action = () => touch(vertex);
    else if (event.key.toLowerCase() === "a" && selected.vertex !== undefined) action = () => change(withArc(drawing, selected.vertex ?? vertex, vertex));
    else if (right !== undefined) action = () => change(moved(drawing, vertex, { x: drawing.vertices[vertex].x + right, y: drawing.vertices[vertex].y + down }), `nudge ${vertex}`);
    if (!action) return;
    event.preventDefault();
    act(action);
  });
}
