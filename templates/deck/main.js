// Joins the keys, buttons and gestures to what they do.

import { find } from "../common/dom.js";
import { SlideView, slides } from "./slides.js";
import { current, goTo, watch } from "./position.js";
import { changeSpeed, setPlaying, togglePlaying } from "./autoplay.js";
import { browseSections, help, numberPrompt, openDialog, overview, toggleDialog } from "./dialogs.js";
import { listenForSwipes, markWhenIdle } from "./gestures.js";
import { openSpeakerWindow } from "./speaker.js";
import "./printing.js";

const stage = find("#stage", HTMLElement);
const scrubber = find("#scrubber", HTMLInputElement);
const black = find("#black", HTMLElement);

/** @type {Record<string, () => void>} */
const actions = {
  next: () => goTo(current + 1),
  previous: () => goTo(current - 1),
  first: () => goTo(0),
  last: () => goTo(slides.length - 1),
  play: togglePlaying,
  faster: () => changeSpeed(-1),
  slower: () => changeSpeed(1),
  overview: () => toggleDialog(overview),
  help: () => toggleDialog(help),
  number: () => toggleDialog(numberPrompt),
  speaker: () => openSpeakerWindow(onKey),
  fullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    // A browser may refuse, as in a frame; the deck then stays as it is.
    change?.catch(() => {});
  },
  black() {
    black.hidden = !black.hidden;
    setPlaying(false);
  },
};

/** @type {Record<string, string | undefined>} */
const keys = {
  arrowright: "next", arrowdown: "next", pagedown: "next", " ": "next",
  arrowleft: "previous", arrowup: "previous", pageup: "previous",
  home: "first", end: "last", f: "fullScreen", b: "black", ".": "black", o: "overview", g: "number",
  a: "play", "+": "faster", "=": "faster", "-": "slower", s: "speaker", "?": "help",
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || numberPrompt.open) return;
  const action = event.key === " " && event.shiftKey ? "previous" : keys[event.key.toLowerCase()];
  const target = /** @type {Element} */ (event.target);
  const belongsToControl = event.key === " " ? target.matches?.("button, select") : event.key.startsWith("Arrow") && target.matches?.("select");
  if (event.key === "Escape") black.hidden = true;
  if (!action || belongsToControl) return;
  event.preventDefault();
  const direction = Number(action === "next") - Number(action === "previous");
  if (!black.hidden) black.hidden = true;
  else if (overview.open && direction) browseSections(direction);
  else if (!openDialog() || ["overview", "help", "number"].includes(action)) actions[action]();
}

const view = new SlideView();
stage.append(view.show(current));
watch((index) => {
  view.show(index, true);
  scrubber.value = String(index + 1);
  find("#counter", HTMLElement).textContent = `${index + 1} / ${slides.length}`;
  find("#caption", HTMLElement).textContent = `${slides[index].caption} ${slides[index].formula}`;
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
black.addEventListener("click", actions.black);
listenForSwipes(stage, (direction) => goTo(current + direction));
markWhenIdle(find("#deck", HTMLElement));
