// Playing the deck by itself, at the speed chosen in the controls.

import { find } from "../common/dom.js";
import { announce, hasPeer, isSpeaker, share } from "./link.js";
import { current, goTo, watch } from "./position.js";
import { slides } from "./slides.js";

const speed = find("#speed", HTMLSelectElement);
const playButton = find("[data-action=play]", HTMLButtonElement);
let playing = false;
let playTimer = 0;

/** @param {boolean} wanted */
export function setPlaying(wanted) {
  playing = wanted && current < slides.length - 1;
  playButton.setAttribute("aria-pressed", String(playing));
  clearTimeout(playTimer);
  // With two windows, only that of the slides keeps time.
  if (playing && !(isSpeaker && hasPeer())) playTimer = setTimeout(() => goTo(current + 1), Number(speed.value) * 1000);
}

export function togglePlaying() {
  if (!playing && current === slides.length - 1) goTo(0);
  setPlaying(!playing);
  announce();
}

/** @param {number} notches positive for slower */
export function changeSpeed(notches) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + notches));
  setPlaying(playing);
  announce();
}

speed.addEventListener("change", () => {
  changeSpeed(0);
  // The arrow keys go back to the slides once the mouse has made its choice.
  if (speed.matches(":hover")) speed.blur();
});
watch(() => setPlaying(playing));
share("speed", () => speed.selectedIndex, (index) => (speed.selectedIndex = index));
share("playing", () => playing, setPlaying);
