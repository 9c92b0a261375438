// A second window for the speaker, with the notes, the next slide and a timer.

import { find } from "../common/dom.js";
import { watch } from "./position.js";
import { SlideView, slides } from "./slides.js";

/** @type {Window | null} */
let speakerWindow = null;
/** @type {HTMLElement | undefined} */
let speakerPanel;

/** @returns {HTMLElement} */
function buildPanel() {
  const panel = find("main", HTMLElement, document.importNode(find("#speaker", HTMLTemplateElement).content, true));
  const [now, next, end, caption, formula, timer, place] = ["now", "next", "end", "caption", "formula", "timer", "place"].map(
    (name) => find(`.${name}`, HTMLElement, panel),
  );
  const [nowView, nextView] = [new SlideView(), new SlideView()];
  now.append(nowView.svg);
  next.append(nextView.svg);
  watch((index) => {
    const isLast = index === slides.length - 1;
    nowView.show(index);
    nextView.show(isLast ? index : index + 1);
    next.hidden = isLast;
    end.hidden = !isLast;
    caption.textContent = slides[index].notes ?? slides[index].caption;
    formula.textContent = slides[index].formula;
    place.textContent = `${index + 1} / ${slides.length}`;
  });

  let started = Date.now();
  const tick = () => {
    const seconds = Math.floor((Date.now() - started) / 1000);
    timer.textContent = [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
  };
  const reset = find("button", HTMLButtonElement, panel);
  reset.addEventListener("click", () => {
    started = Date.now();
    tick();
    reset.blur();
  });
  setInterval(tick, 250);
  tick();
  return panel;
}

/**
 * The window is blank and filled from this one, which works for a page opened from disk too.
 * @param {(event: KeyboardEvent) => void} onKey
 */
export function openSpeakerWindow(onKey) {
  if (speakerWindow && !speakerWindow.closed) {
    speakerWindow.focus();
    return;
  }
  speakerWindow = open("", "", "popup,width=1100,height=680");
  const notice = find("#notice", HTMLElement);
  notice.hidden = speakerWindow !== null;
  if (!speakerWindow) {
    setTimeout(() => (notice.hidden = true), 6000);
    return;
  }
  speakerPanel ??= buildPanel();
  const page = speakerWindow.document;
  page.documentElement.lang = document.documentElement.lang;
  page.title = `${speakerPanel.dataset.title} · ${document.title}`;
  page.head.append(find("#style", HTMLStyleElement).cloneNode(true));
  page.body.append(speakerPanel);
  page.addEventListener("keydown", onKey);
}

addEventListener("pagehide", () => speakerWindow?.close());
