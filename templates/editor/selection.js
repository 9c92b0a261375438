// The row under the drawing, in which the selected vertex or arc is changed.

import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { onPress, say, show } from "../common/page.js";
import { act, change, desk } from "./desk.js";
import { labelsOf, withArc, withLabel } from "./drawing.js";
import { deleteSelection } from "./gestures.js";
import { shownNames } from "./shown.js";
import { paper } from "./viewport.js";

const [nameField, labelField] = ["#name", "#label"].map((id) => find(id, HTMLInputElement));
const [addedTarget, removedTarget] = ["#target", "#untarget"].map((id) => find(id, HTMLSelectElement));

/** @type {(field: HTMLInputElement | HTMLTextAreaElement, value: string) => void} Setting the same value would move the caret. */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

export function drawSelection() {
  const { vertices, arcs } = desk.drawing;
  if (!vertices[desk.selected.vertex ?? -1] && !arcs[desk.selected.arc ?? -1]) desk.selected = {};
  const { vertex, arc } = desk.selected;
  const [names, name] = [shownNames(desk.drawing), vertices[vertex ?? -1]?.name ?? ""];
  find("#selection", HTMLElement).classList.toggle("idle", vertex === undefined && arc === undefined);
  document.querySelectorAll(".for-vertex").forEach((control) => control.toggleAttribute("hidden", arc !== undefined));
  show("chosen-arc", arc === undefined ? "" : arcs[arc].map((x) => names[x]).join(" → "));
  fill(nameField, desk.naming?.name ?? name);
  const label = labelsOf(desk.drawing).get(name);
  fill(labelField, label ?? "");
  labelField.parentElement?.toggleAttribute("hidden", label === undefined && document.activeElement !== labelField);
  /** @type {(x: number) => HTMLElement} */
  const option = (x) => html("option", { value: x }, names[x]);
  const successors = arcs.filter(([from]) => from === vertex).map(([, to]) => to);
  show("target", html("option", {}, say("editor-arc-to")), ...[...names.keys()].map(option));
  show("untarget", html("option", {}, say("editor-remove-arc-to")), ...successors.map(option));
  removedTarget.hidden = successors.length === 0;
}

/** @type {(control: Element, event: string, edit: (vertex: number) => void) => void} */
function onVertex(control, event, edit) {
  control.addEventListener(event, () => act(() => desk.selected.vertex !== undefined && edit(desk.selected.vertex)));
}

export function listenToSelection() {
  // The name is taken by whatever is done next: a tap on a phone does not always end the typing.
  nameField.addEventListener("input", () => (desk.naming = desk.selected.vertex === undefined ? null : { vertex: desk.selected.vertex, name: nameField.value }));
  nameField.addEventListener("change", () => desk.naming && act());
  nameField.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    desk.naming = null;
    act();
  });
  addEventListener("pagehide", () => desk.naming && act());
  onVertex(labelField, "input", (vertex) => change(withLabel(desk.drawing, desk.drawing.vertices[vertex].name, labelField.value), `label ${vertex}`));
  onVertex(addedTarget, "change", (vertex) => change(withArc(desk.drawing, vertex, Number(addedTarget.value))));
  onVertex(removedTarget, "change", (vertex) => change({ ...desk.drawing, arcs: desk.drawing.arcs.filter(([from, to]) => from !== vertex || to !== Number(removedTarget.value)) }));
  onVertex(find("#begin", HTMLElement), "click", (vertex) => change({ ...desk.drawing, start: vertex }));
  onPress("delete", () => act(() => {
    deleteSelection();
    paper.focus({ preventScroll: true });
  }));
}
