// Joins the keys, buttons and gestures to what they do.

import { find } from "../common/dom.js";
import { data } from "./data.js";
import { isSpeaker } from "./link.js";
import { slides } from "./slides.js";
import { current, goTo, watch } from "./position.js";
import "./stage.js";
import "./reading.js";
import { changeSpeed, togglePlaying } from "./autoplay.js";
import { isBlack, setBlack } from "./blackout.js";
import { browseSections, help, numberPrompt, openDialog, overview, toggleDialog } from "./dialogs.js";
import { listenForSwipes, markWhenIdle } from "./gestures.js";
import { openOtherWindow, resetTimer, showNotice } from "./speaker.js";
import "./printing.js";

const scrubber = find("#scrubber", HTMLInputElement);

/** @type {Record<string, () => void>} */
const actions = {
  next: () => goTo(current + 1),
  previous: () => goTo(current - 1),
  nextKeyStep: () => goTo(data.stops.find((stop) => stop > current) ?? slides.length - 1),
  previousKeyStep: () => goTo(data.stops.findLast((stop) => stop < current) ?? 0),
  first: () => goTo(0),
  last: () => goTo(slides.length - 1),
  play: togglePlaying,
  faster: () => changeSpeed(-1),
  slower: () => changeSpeed(1),
  overview: () => toggleDialog(overview),
  help: () => toggleDialog(help),
  number: () => toggleDialog(numberPrompt),
  speaker: openOtherWindow,
  timer: resetTimer,
  black: () => setBlack(true),
  fullScreen() {
    if (isSpeaker) return showNotice("fill");
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    // A browser may refuse, as in a frame; the deck then stays as it is.
    change?.catch(() => {});
  },
};

/** @type {Record<string, string | undefined>} */
const keys = {
  arrowright: "next", arrowdown: "next", pagedown: "next", " ": "next", k: "nextKeyStep",
  arrowleft: "previous", arrowup: "previous", pageup: "previous",
  home: "first", end: "last", f: "fullScreen", b: "black", ".": "black", o: "overview", g: "number",
  a: "play", "+": "faster", "=": "faster", "-": "slower", s: "speaker", t: "timer", "?": "help",
};
/** @type {Record<string, string | undefined>} */
const keysWithShift = { " ": "previous", k: "previousKeyStep" };
const DIALOGS = ["overview", "help", "number"];

/**
 * Whether the control that has the focus needs the key itself.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToControl({ key, target }) {
  const control = /** @type {Element} */ (target);
  if (numberPrompt.open) return !key.startsWith("Page");
  return key === " " ? control.matches?.("button, select") : key.startsWith("Arrow") && control.matches?.("select");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
  const key = event.key.toLowerCase();
  const action = (event.shiftKey && keysWithShift[key]) || keys[key];
  if (key === "escape" && !openDialog()) setBlack(false);
  if (!action) return;
  event.preventDefault();
  const direction = Number(action === "next") - Number(action === "previous");
  // The speaker may look for a slide while the hall sees nothing.
  const isPrivate = isSpeaker && [...DIALOGS, "timer"].includes(action);
  if (overview.open && direction && key.startsWith("arrow")) return browseSections(direction);
  // A clicker has no key that would close a dialog, so any of its keys does.
  if (!DIALOGS.includes(action)) openDialog()?.close();
  if (isBlack() && !isPrivate) setBlack(false);
  else actions[action]();
}

watch((index) => {
  scrubber.value = String(index + 1);
  find("#counter", HTMLElement).textContent = `${index + 1} / ${slides.length}`;
});

addEventListener("keydown", onKey);
for (const button of find("#controls", HTMLElement).querySelectorAll("button")) {
  button.addEventListener("click", (event) => {
    // After a click, Space must turn the slide rather than press the button again.
    if (event.detail > 0) button.blur();
    actions[button.dataset.action ?? ""]();
  });
}
scrubber.addEventListener("input", () => goTo(Number(scrubber.value) - 1));
listenForSwipes(find("#view", HTMLElement), (direction) => goTo(current + direction));
markWhenIdle(find("#deck", HTMLElement));
