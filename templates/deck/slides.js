// The deck's slides, rebuilt from a pool of SVG elements and tags, and each slide's differences from the last.

import { find } from "../common/dom.js";
import { unpack } from "../common/runs.js";
import { data } from "./data.js";

/** @typedef {{ elements: number[], caption: string, formula: string, notes?: string }} Slide */

const stills = [...document.querySelectorAll("#stills section > svg")];

/** Stands in the pool for the end tag of a group. */
const END = "</g>";

/** @type {(element: Element) => boolean} An inner `svg` is a group that clips. */
const isGroup = (element) => element.localName === "g" || element.localName === "svg";

/**
 * @param {Element} element Of a still.
 * @returns {(Element | string)[]} It and its contents, as the pool lists them.
 */
function entriesOf(element) {
  if (element instanceof SVGUseElement) return entriesOf(find(element.href.baseVal, Element));
  return isGroup(element) ? [element, ...[...element.children].flatMap(entriesOf), END] : [element];
}

// The stills are encoded ahead of the slides.
const unpacked = unpack([...data.stills, ...data.slides.map(([runs]) => runs)]);

// The pool begins with what the stills already hold.
/** @type {(Element | string)[]} */
const shared = [];
stills.forEach((still, section) => {
  const entries = [...still.querySelectorAll(":scope > :not(title, desc)")].flatMap(entriesOf);
  unpacked[section].forEach((number, at) => {
    shared[number] ??= entries[at];
  });
});
// A text may begin with the number of the line that has its style.
const lines = find("#pool", HTMLScriptElement).text.split("\n");
const pool = shared.concat(lines.map((line) => line.replace(/^\d+/, (number) => lines[Number(number)].split(' x="')[0])));

/** @param {number} number */
function isEnd(number) {
  const entry = pool[number];
  return typeof entry === "string" && entry.startsWith("</");
}

/** @type {Slide[]} */
export const slides = unpacked.slice(stills.length).map((elements, index) => {
  const [, caption, formula] = data.slides[index];
  return { elements, caption, formula, notes: data.notes[index] };
});

/** @returns {Element} */
function emptySvg() {
  return /** @type {Element} */ (stills[0].cloneNode(false));
}

const parser = emptySvg();

/**
 * @param {number} number
 * @returns {Element}
 */
function originalOf(number) {
  const entry = pool[number];
  if (typeof entry !== "string") return entry;
  parser.innerHTML = entry;
  return (pool[number] = parser.removeChild(parser.children[0]));
}

/**
 * Parses what a slide needs, so that showing it is quicker.
 * @param {number} index
 */
export function prepare(index) {
  for (const number of slides[index]?.elements ?? []) if (!isEnd(number)) originalOf(number);
}

/**
 * @param {number} number
 * @returns {Element} A group comes empty.
 */
function copyOf(number) {
  const original = originalOf(number);
  const copy = /** @type {Element} */ (original.cloneNode(!isGroup(original)));
  copy.removeAttribute("id");
  return copy;
}

/**
 * Gives `parent` these children, and leaves alone those that it has already.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
function setChildren(parent, wanted) {
  const staying = new Set(wanted);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/** An SVG element that shows one slide at a time, and keeps what two slides have in common. */
export class SlideView {
  svg = emptySvg();
  /** @type {Map<number, Element>} */
  shown = new Map();
  /** @type {Element[]} What the slide before did not have, apart from groups. */
  fresh = [];

  /**
   * @param {number} index
   * @returns {Element}
   */
  show(index) {
    const { elements, caption, formula } = slides[index];
    const reusable = this.shown;
    this.shown = new Map();
    this.fresh = [];
    /** @type {{ group: Element, children: Element[] }[]} The groups that have begun and not ended. */
    const open = [{ group: this.svg, children: [] }];
    for (const number of elements) {
      const { group, children } = open[open.length - 1];
      if (isEnd(number)) {
        setChildren(group, children);
        open.pop();
        continue;
      }
      const kept = reusable.get(number);
      reusable.delete(number);
      const element = kept ?? copyOf(number);
      this.shown.set(number, element);
      children.push(element);
      if (isGroup(element)) open.push({ group: element, children: [] });
      else if (!kept) this.fresh.push(element);
    }
    setChildren(this.svg, open[0].children);
    this.svg.setAttribute("role", this.svg.querySelector("a") ? "group" : "img");
    this.svg.setAttribute("aria-label", `${caption} ${formula}`);
    return this.svg;
  }
}
