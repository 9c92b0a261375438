// The speaker's window: the same deck, with the notes, the next slide and a timer.

import { find } from "../common/dom.js";
import { announce, hasPeer, isSpeaker, openPeer, share } from "./link.js";
import { watch } from "./position.js";
import { SlideView, slides } from "./slides.js";

const panel = find("#speaker", HTMLElement);
const notice = find("#notice", HTMLElement);
let noticeTimer = 0;
/** @type {number | null} When the timer was started. It outlives a reload of either window. */
let started = history.state?.started ?? null;

/** @param {"blocked" | "alone" | "fill"} name */
export function showNotice(name) {
  const words = notice.dataset[name] ?? "";
  if (notice.hidden || notice.textContent !== words) Object.assign(notice, { textContent: words, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), name === "alone" ? 1500 : 6000);
}

/** @param {number | null} time */
function setStarted(time) {
  if (time === started) return;
  started = time;
  history.replaceState({ started }, "");
}

function tick() {
  const seconds = Math.floor((Date.now() - (started ?? performance.timeOrigin)) / 1000);
  const parts = [Math.floor(seconds / 60), seconds % 60];
  find(".timer", HTMLElement, panel).textContent = parts.map((part) => String(part).padStart(2, "0")).join(":");
  if (!hasPeer()) showNotice("alone");
}

export function resetTimer() {
  setStarted(Date.now());
  announce();
  if (isSpeaker) tick();
}

/** From the slides it opens the speaker's window, and from that the slides'. */
export function openOtherWindow() {
  if (started === null) resetTimer();
  if (!openPeer()) showNotice("blocked");
}

function becomeSpeaker() {
  const [next, end, caption, formula] = [".next", ".end", ".caption", ".formula"].map((name) => find(name, HTMLElement, panel));
  const nextView = new SlideView();
  document.documentElement.classList.add("speaking");
  document.title = `${panel.dataset.title} · ${document.title}`;
  panel.hidden = false;
  next.append(nextView.svg);
  watch((index) => {
    const isLast = index === slides.length - 1;
    nextView.show(isLast ? index : index + 1);
    next.hidden = isLast;
    end.hidden = !isLast;
    caption.textContent = slides[index].notes ?? slides[index].caption;
    formula.textContent = slides[index].formula;
  });
  const reset = find("button", HTMLButtonElement, panel);
  reset.addEventListener("click", () => {
    resetTimer();
    reset.blur();
  });
  setInterval(tick, 250);
  tick();
}

share("started", () => started, setStarted);
if (isSpeaker) becomeSpeaker();
