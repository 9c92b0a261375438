// The overview, the help and the prompt for a slide number.

import { find } from "../common/dom.js";
import { current, goTo } from "./position.js";
import { SlideView } from "./slides.js";

export const overview = find("#overview", HTMLDialogElement);
export const help = find("#help", HTMLDialogElement);
export const numberPrompt = find("#go-to", HTMLDialogElement);
const wantedNumber = find("#wanted", HTMLInputElement);
const sectionLinks = [...overview.querySelectorAll("a")];

/** @returns {HTMLDialogElement | undefined} */
export function openDialog() {
  return [overview, help, numberPrompt].find((dialog) => dialog.open);
}

/** @param {HTMLDialogElement} dialog */
export function toggleDialog(dialog) {
  const wasOpen = dialog.open;
  openDialog()?.close();
  if (wasOpen) return;
  wantedNumber.value = "";
  dialog.showModal();
  if (dialog === overview) markSection();
}

function markSection() {
  for (const link of sectionLinks) {
    if (!link.querySelector("svg")) {
      link.prepend(new SlideView().show(Number(link.dataset.last) - 1));
      link.firstElementChild?.setAttribute("aria-hidden", "true");
    }
    const isCurrent = Number(link.dataset.first) <= current + 1 && current + 1 <= Number(link.dataset.last);
    link.ariaCurrent = isCurrent ? "true" : null;
    if (isCurrent) link.focus();
  }
}

/**
 * Moves the focus through the overview.
 * @param {number} step
 */
export function browseSections(step) {
  sectionLinks[sectionLinks.findIndex((link) => link === document.activeElement) + step]?.focus();
}

for (const link of sectionLinks) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    overview.close();
    goTo(Number(link.dataset.first) - 1);
  });
}
numberPrompt.addEventListener("submit", () => {
  const number = Number.parseInt(wantedNumber.value, 10);
  if (!Number.isNaN(number)) goTo(number - 1);
});
