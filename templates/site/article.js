// What the page of a lesson does.

import "./figures.js";

/** The width of the text on A4 or Letter paper, with a browser's usual margins. */
const PAPER_WIDTH = 670;

/** Paper cannot scroll, so each table or formula that would be too wide for it learns how far to shrink. */
function fitToPaper() {
  for (const wide of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".reading .scrolls > table, .numbered > .maths"))) {
    const [own, { width }] = [wide.style.width, wide.getBoundingClientRect()];
    wide.style.width ||= "min-content";
    const least = wide.matches("table") ? wide.getBoundingClientRect().width : width * 1.1;
    wide.style.width = own;
    wide.style.setProperty("--on-paper", String(Math.min(1, PAPER_WIDTH / least)));
  }
}

fitToPaper();
