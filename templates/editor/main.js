// The editor: its controls, and drawing the page from the desk.

import { hintFor } from "../common/commentary.js";
import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { THINKING_MS, allow, onPress, say, show } from "../common/page.js";
import { act, change, desk, replace, requireSoundText, retype, travel, typo } from "./desk.js";
import { EMPTY, Fault, freePlace, startOf, withVertex } from "./drawing.js";
import { followLink, listenToFiles } from "./files.js";
import { listenToPaper } from "./gestures.js";
import { currentLesson, currentMatch, currentSteps, labelOf } from "./lesson.js";
import { openLibrary } from "./library.js";
import { arcsText } from "./notation.js";
import { drawNotes, listenToNotes } from "./notes.js";
import { drawSelection, fill, listenToSelection } from "./selection.js";
import { recall, remember } from "./storage.js";
import { tidied } from "./tidy.js";
import { drawPaper, paper, zoomBy } from "./viewport.js";

const ZOOM_STEP = 1.35;
const text = find("#arcs", HTMLTextAreaElement);
const algorithm = find("#algorithm", HTMLSelectElement);
let thinking = 0;

/** @param {import("./lesson.js").Lesson} lesson */
function drawLesson(lesson) {
  show("caption", lesson.caption);
  show("formula", lesson.formula);
  find("#reason", HTMLElement).classList.toggle("settled", Boolean(lesson.isSettled));
  algorithm.value = desk.algorithm;
  // The names at the ends of the lines are not shown.
  const code = say(`${desk.algorithm}-code`).replace(/( @[\w-]+)+$/gm, "").split("\n");
  show("code", ...code.map((line, at) => html("div", { "aria-current": Boolean(lesson.lines?.includes(at + 1)) && "step" }, line)));
  show("working", ...(lesson.working ?? []).flatMap(([heading, lines], at) => [html("h2", {}, heading), ...lines.map((line) => html("p", { class: at === 0 && "result" }, line))]));
}

desk.redraw = () => {
  drawSelection();
  const [lesson, steps, match] = [currentLesson(), currentSteps(), currentMatch()];
  drawPaper(lesson);
  drawLesson(lesson);
  show("counter", desk.step === null ? "" : `${desk.step + 1} / ${steps.length}`);
  const usable = { undo: desk.past.length || match, redo: desk.future.length, back: desk.step, step: (desk.step ?? -1) + 1 < steps.length, run: steps.length, play: steps.length, stop: desk.step !== null || match };
  for (const [id, isUsable] of Object.entries(usable)) allow(id, Boolean(isUsable));
  find("#hint", HTMLElement).hidden = !match;
  find("#link", HTMLElement).hidden = true;
  if (match?.result) document.body.dataset.result = match.result;
  else delete document.body.dataset.result;
  fill(text, desk.typed ?? arcsText(desk.drawing));
  show("arcs-fault", ...[typo()].filter(Boolean));
  drawNotes();
  remember();

  clearTimeout(thinking);
  if (match && match.result === null && match.mover() !== "human") thinking = setTimeout(() => act(() => match.reply(false)), THINKING_MS);
};

/** @param {number} step */
function goToStep(step) {
  requireSoundText();
  const { length } = currentSteps();
  if (length > 0) Object.assign(desk, { step: Math.max(0, Math.min(step, length - 1)), game: null, selected: {} });
}

function startGame() {
  requireSoundText();
  const start = startOf(desk.drawing);
  if (currentSteps().length === 0) return;
  if (start === null) throw new Fault("editor-no-start");
  Object.assign(desk, { game: { path: [start], human: find("#first", HTMLSelectElement).selectedIndex }, step: null, selected: {} });
  paper.focus();
}

/** @type {Record<string, () => unknown>} */
const actions = {
  clear: () => replace(EMPTY),
  add: () => {
    change(withVertex(desk.drawing, freePlace(desk.drawing.vertices, paper.clientWidth)));
    desk.selected = { vertex: desk.drawing.vertices.length - 1 };
  },
  undo: () => (desk.game ? currentMatch()?.undo() : travel(desk.past, desk.future)),
  redo: () => travel(desk.future, desk.past),
  tidy: () => {
    change(tidied(desk.drawing, paper.clientWidth < 500));
    desk.wantsFit = true;
  },
  "zoom-in": () => zoomBy(ZOOM_STEP),
  "zoom-out": () => zoomBy(1 / ZOOM_STEP),
  fit: () => (desk.wantsFit = true),
  back: () => desk.step !== null && goToStep(desk.step - 1),
  step: () => goToStep((desk.step ?? -1) + 1),
  run: () => goToStep(Infinity),
  stop: () => Object.assign(desk, { step: null, game: null }),
  play: startGame,
  hint: () => {
    const match = currentMatch();
    if (match?.result === null) show("message", hintFor(match, labelOf));
  },
};
for (const [id, action] of Object.entries(actions)) onPress(id, () => act(action));

algorithm.addEventListener("change", () => act(() => Object.assign(desk, { algorithm: algorithm.value, step: null })));
text.addEventListener("input", () => {
  const typed = text.value;
  act(() => retype(typed));
});
addEventListener("keydown", (event) => {
  const [key, isInField] = [event.key.toLowerCase(), event.target instanceof HTMLElement && event.target.matches("textarea, #name, #label")];
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInField) return;
  event.preventDefault();
  act(key === "y" || event.shiftKey ? actions.redo : actions.undo);
});
// A message stays until the student does the next thing.
for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => show("message"), { capture: true });
let paperWidth = paper.offsetWidth;
addEventListener("resize", () => {
  // A phone's keyboard changes only the height.
  desk.wantsFit = paper.offsetWidth !== paperWidth;
  paperWidth = paper.offsetWidth;
  drawPaper(currentLesson());
});

listenToPaper();
listenToSelection();
listenToNotes();
listenToFiles(currentLesson);
openLibrary(recall() || location.hash !== "");
act(followLink);
