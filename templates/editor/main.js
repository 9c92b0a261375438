// The editor: its controls, and drawing the page from the desk.

import { hintFor } from "../common/commentary.js";
import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { THINKING_MS, allow, given, onPress, say, show } from "../common/page.js";
import { isolated } from "../common/words.js";
import { act, change, desk, example, recall, remember, travel } from "./desk.js";
import { EMPTY, Fault, checked, freePlace, renamed, startOf, withArc, withVertex } from "./drawing.js";
import { figureOf } from "./figure.js";
import { followLink, listenToFiles } from "./files.js";
import { deleteSelection, listenToPaper, paper } from "./gestures.js";
import { currentLesson, currentMatch, currentSteps, labelOf } from "./lesson.js";
import { arcsText, retyped } from "./notation.js";
import { tidied } from "./tidy.js";

const text = find("#arcs", HTMLTextAreaElement);
const nameField = find("#name", HTMLInputElement);
const [examples, target, algorithm] = ["#examples", "#target", "#algorithm"].map((id) => find(id, HTMLSelectElement));
let thinking = 0;

/** @param {string} typed */
const asTyped = (typed) => checked(retyped(desk.drawing, typed, desk.past.flatMap(({ vertices }) => vertices), given.most[0]), given.most);

function drawSelection() {
  const { vertices, arcs } = desk.drawing;
  if (!vertices[desk.selected.vertex ?? -1] && !arcs[desk.selected.arc ?? -1]) desk.selected = {};
  const { vertex, arc } = desk.selected;
  find("#selection", HTMLElement).classList.toggle("idle", vertex === undefined && arc === undefined);
  document.querySelectorAll(".for-vertex").forEach((control) => control.toggleAttribute("hidden", arc !== undefined));
  nameField.value = vertices[vertex ?? -1]?.name ?? "";
  show("target", html("option", {}, say("editor-arc-to")), ...vertices.map(({ name }) => html("option", {}, name)));
}

function drawText() {
  const wanted = desk.typed ?? arcsText(desk.drawing);
  if (text.value !== wanted) text.value = wanted;
  try {
    if (desk.typed !== null) asTyped(desk.typed);
    show("arcs-fault");
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    show("arcs-fault", say(fault.message, fault.values));
  }
}

function drawNotes() {
  /** @type {(value: any) => string[]} */
  const paragraphs = (value) => String((typeof value === "object" ? (value?.[given.lang] ?? Object.values(value ?? {})[0]) : value) ?? "").split(/\n\s*\n/).filter(Boolean);
  const [title, rules, modelling] = ["title", "rules", "modelling"].map((key) => paragraphs(desk.drawing.keys[key]));
  show("notes", ...title.map((words) => html("h2", {}, words)), ...[...rules, ...modelling].map((words) => html("p", {}, words)));
}

desk.redraw = () => {
  drawSelection();
  const [lesson, steps, match] = [currentLesson(), currentSteps(), currentMatch()];
  const focused = paper.contains(document.activeElement) ? document.activeElement?.getAttribute("data-vertex") : undefined;
  const { scrollLeft, scrollTop } = paper;
  show("paper", figureOf(desk.drawing, lesson, [paper.clientWidth - 1, paper.clientHeight - 1]));
  paper.scrollTo(scrollLeft, scrollTop);
  const next = paper.querySelector("[data-move]") ?? paper.querySelector(`[data-vertex="${focused}"]`);
  if (focused !== undefined) (next instanceof SVGElement ? next : paper).focus({ preventScroll: true });
  const subject = desk.drawing.vertices[desk.step !== null || match ? (lesson.current?.[0] ?? -1) : -1];
  const isInView = subject && Math.abs(subject.x - scrollLeft - paper.clientWidth / 2) < paper.clientWidth / 2 - 30 && Math.abs(subject.y - scrollTop - paper.clientHeight / 2) < paper.clientHeight / 2 - 30;
  if (subject && !isInView) paper.scrollTo(subject.x - paper.clientWidth / 2, subject.y - paper.clientHeight / 2);

  show("caption", lesson.caption);
  show("formula", lesson.formula);
  find("#reason", HTMLElement).classList.toggle("settled", Boolean(lesson.isSettled));
  algorithm.value = desk.algorithm;
  // The names at the ends of the lines are not shown.
  const code = say(`${desk.algorithm}-code`).replace(/( @[\w-]+)+$/gm, "").split("\n");
  show("code", ...code.map((line, at) => html("div", { "aria-current": Boolean(lesson.lines?.includes(at + 1)) && "step" }, line)));
  show("working", ...(lesson.working ?? []).flatMap(([heading, lines], at) => [html("h2", {}, heading), ...lines.map((line) => html("p", { class: at === 0 && "result" }, line))]));
  show("counter", desk.step === null ? "" : `${desk.step + 1} / ${steps.length}`);
  const usable = { undo: desk.past.length, redo: desk.future.length, back: desk.step, step: (desk.step ?? -1) + 1 < steps.length, run: steps.length, play: steps.length, stop: desk.step !== null || match };
  for (const [id, isUsable] of Object.entries(usable)) allow(id, Boolean(isUsable));
  find("#hint", HTMLElement).hidden = !match;
  find("#link", HTMLElement).hidden = true;
  if (match?.result) document.body.dataset.result = match.result;
  else delete document.body.dataset.result;
  drawText();
  drawNotes();
  remember();

  clearTimeout(thinking);
  if (match && match.result === null && match.mover() !== "human") thinking = setTimeout(() => act(() => match.reply(false)), THINKING_MS);
};

/** @param {number} step */
function goToStep(step) {
  const { length } = currentSteps();
  if (length > 0) Object.assign(desk, { step: Math.max(0, Math.min(step, length - 1)), game: null, selected: {} });
}

function startGame() {
  const start = startOf(desk.drawing);
  if (currentSteps().length === 0) return;
  if (start === null) throw new Fault("editor-no-start");
  Object.assign(desk, { game: { path: [start], human: find("#first", HTMLSelectElement).selectedIndex }, step: null, selected: {} });
}

/** @type {Record<string, () => unknown>} */
const actions = {
  clear: () => change(EMPTY),
  add: () => {
    change(withVertex(desk.drawing, freePlace(desk.drawing.vertices, paper.clientWidth)));
    desk.selected = { vertex: desk.drawing.vertices.length - 1 };
  },
  undo: () => (desk.game ? currentMatch()?.undo() : travel(desk.past, desk.future)),
  redo: () => travel(desk.future, desk.past),
  tidy: () => change(tidied(desk.drawing, paper.clientWidth < 500)),
  begin: () => change({ ...desk.drawing, start: desk.selected.vertex ?? null }),
  delete: () => {
    deleteSelection();
    paper.focus();
  },
  back: () => desk.step !== null && goToStep(desk.step - 1),
  step: () => goToStep((desk.step ?? -1) + 1),
  run: () => goToStep(Infinity),
  stop: () => Object.assign(desk, { step: null, game: null }),
  play: () => {
    startGame();
    if (desk.game) paper.focus();
  },
  hint: () => {
    const match = currentMatch();
    if (match?.result === null) show("message", hintFor(match, labelOf));
  },
};
for (const [id, action] of Object.entries(actions)) onPress(id, () => act(action));

examples.append(...given.examples.map((/** @type {any} */ { keys, summary }, /** @type {number} */ at) => html("option", { value: at }, `${isolated(keys.title)} · ${summary}`)));
examples.addEventListener("change", () => act(() => {
  change(example(Number(examples.value)));
  [examples.value, desk.selected] = ["", {}];
}));
algorithm.addEventListener("change", () => act(() => Object.assign(desk, { algorithm: algorithm.value, step: null })));
nameField.addEventListener("change", () => act(() => desk.selected.vertex !== undefined && change(renamed(desk.drawing, desk.selected.vertex, nameField.value))));
target.addEventListener("change", () => act(() => desk.selected.vertex !== undefined && change(withArc(desk.drawing, desk.selected.vertex, target.selectedIndex - 1))));
text.addEventListener("input", () => act(() => {
  try {
    change(asTyped(text.value), "typing");
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
  }
  Object.assign(desk, { typed: text.value, selected: {} });
}));
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target === text || event.target === nameField) return;
  event.preventDefault();
  act(key === "y" || event.shiftKey ? actions.redo : actions.undo);
});
addEventListener("resize", () => document.activeElement !== nameField && desk.redraw());

listenToPaper((vertex) => {
  const match = currentMatch();
  if (!match) desk.selected = { vertex };
  else if (match.mover() === "human") match.play(vertex);
});
listenToFiles(currentLesson);
recall();
act(followLink);
