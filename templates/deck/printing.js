// A page per slide, built only while the deck is being printed.

import { find } from "../common/dom.js";
import { SlideView, slides } from "./slides.js";

const pages = find("#pages", HTMLElement);

function buildPages() {
  if (!pages.firstChild) slides.forEach((_, index) => pages.append(new SlideView().show(index)));
}

addEventListener("beforeprint", buildPages);
addEventListener("afterprint", () => pages.replaceChildren());
matchMedia("print").addEventListener("change", ({ matches }) => matches && buildPages());
