// The black screen. In the speaker's window it is only a notice.

import { find } from "../common/dom.js";
import { setPlaying } from "./autoplay.js";
import { announce, share } from "./link.js";

const black = find("#black", HTMLElement);

/** @type {() => boolean} */
export const isBlack = () => !black.hidden;

/** @param {boolean} wanted */
export function setBlack(wanted) {
  if (wanted === isBlack()) return;
  black.hidden = !wanted;
  if (wanted) setPlaying(false);
  announce();
}

black.addEventListener("click", () => setBlack(false));
share("black", isBlack, setBlack);
