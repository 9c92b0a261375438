// The deck's slides, rebuilt from a pool of SVG elements and each slide's differences from the last.

import { find } from "../common/dom.js";
import { unpack } from "../common/runs.js";

/** @typedef {{ elements: number[], caption: string, formula: string, notes?: string }} Slide */

/** @type {{ stills: number[][], slides: [number[], string, string][], notes: Record<number, string> }} */
const data = JSON.parse(find("#data", HTMLScriptElement).text);

const stills = [...document.querySelectorAll("#stills svg")];

// The pool begins with the elements that the stills already hold, after their title and description.
/** @type {(Element | string)[]} */
const shared = [];
stills.forEach((still, section) => {
  data.stills[section].forEach((number, at) => {
    shared[number] ??= still.children[at + 2];
  });
});
const pool = shared.concat(find("#pool", HTMLScriptElement).text.split("\n"));

/** @type {Slide[]} */
export const slides = unpack(data.slides.map(([runs]) => runs)).map((elements, index) => {
  const [, caption, formula] = data.slides[index];
  return { elements, caption, formula, notes: data.notes[index] };
});

/** @returns {Element} */
function emptySvg() {
  return /** @type {Element} */ (stills[0].cloneNode(false));
}

/**
 * @param {number} number
 * @returns {Element}
 */
function copyOf(number) {
  let original = pool[number];
  if (typeof original === "string") {
    const holder = emptySvg();
    holder.innerHTML = original;
    original = pool[number] = holder.children[0];
  }
  const copy = /** @type {Element} */ (original.cloneNode(true));
  copy.removeAttribute("id");
  return copy;
}

/** With more that is new, a fade points at nothing, and is slow. */
const MOST_FADING = 80;

/** An SVG element that shows one slide at a time, and keeps what two slides have in common. */
export class SlideView {
  svg = emptySvg();
  /** @type {Map<number, Element>} */
  shown = new Map();

  /**
   * @param {number} index
   * @param {boolean} fade whether what is new fades in
   * @returns {Element}
   */
  show(index, fade = false) {
    const { elements, caption, formula } = slides[index];
    const reusable = this.shown;
    this.shown = new Map();
    const fades = fade && elements.filter((number) => !reusable.has(number)).length <= MOST_FADING;
    const wanted = elements.map((number) => {
      const kept = reusable.get(number);
      reusable.delete(number);
      const element = kept ?? copyOf(number);
      element.classList.toggle("fresh", fades && !kept);
      this.shown.set(number, element);
      return element;
    });
    const staying = new Set(wanted);
    for (const child of [...this.svg.children]) if (!staying.has(child)) child.remove();
    let next = this.svg.firstElementChild;
    for (const element of wanted) {
      if (element === next) next = next.nextElementSibling;
      else this.svg.insertBefore(element, next);
    }
    this.svg.setAttribute("role", wanted.some((element) => element.localName === "a") ? "group" : "img");
    this.svg.setAttribute("aria-label", `${caption} ${formula}`);
    return this.svg;
  }
}
