// Makes each figure of an article step in place. Each has its own state, and none uses an id.

import { find } from "../common/dom.js";
import { unpack } from "../common/runs.js";

/**
 * @typedef {object} Steps
 * @property {string[]} pool
 * @property {number[][]} runs
 * @property {string[]} captions
 * @property {(string | null)[]} focus The name of the vertex that each step is about.
 * @property {string[]} panels The HTML of each distinct panel.
 * @property {number[][]} shown The numbers of each step's panels.
 * @property {string[]} words
 */

/** @type {(tag: string, properties: object, ...children: Node[]) => HTMLElement} */
function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Scrolls a drawing that is wider than the screen to the vertex of this name.
 * @param {HTMLElement} stage
 * @param {string | null} name
 */
function followStep(stage, name) {
  const vertices = [...stage.querySelectorAll("[data-vertex]")];
  const vertex = vertices.find((group) => group.getAttribute("data-vertex") === name);
  if (!vertex || stage.scrollWidth <= stage.clientWidth) return;
  const [box, seen] = [vertex.getBoundingClientRect(), stage.getBoundingClientRect()];
  // Its neighbours should show too.
  if (box.left < seen.left + seen.width / 4 || box.right > seen.right - seen.width / 4) {
    stage.scrollLeft += box.left + box.width / 2 - seen.left - seen.width / 2;
  }
}

/** @param {Element} figure */
function enliven(figure) {
  /** @type {Steps} */
  const { pool, runs, captions, focus, panels, shown, words } = JSON.parse(find("script", HTMLScriptElement, figure).text);
  const [steps, still] = [unpack(runs), find(".scrolls svg", SVGSVGElement, figure)];
  const [last, svg] = [steps.length - 1, /** @type {SVGSVGElement} */ (still.cloneNode(false))];
  const caption = made("div", { className: "caption", role: "status" });
  const aside = made("div", { className: "panels" });
  const counter = made("span", { className: "counter" });
  const slider = /** @type {HTMLInputElement} */ (made("input", { type: "range", min: 1, max: steps.length, ariaLabel: words[4] }));
  const stage = made("div", { className: "scrolls", tabIndex: 0 }, svg);
  let current = 0;

  /** @param {number} index */
  function show(index) {
    current = Math.max(0, Math.min(last, index));
    svg.innerHTML = steps[current].map((number) => pool[number]).join("");
    caption.innerHTML = captions[current];
    aside.innerHTML = shown[current].map((number) => panels[number]).join("");
    svg.ariaLabel = caption.textContent;
    followStep(stage, focus[current]);
    slider.value = String(current + 1);
    counter.textContent = `${current + 1} / ${steps.length}`;
    buttons.forEach((button, at) => (button.ariaDisabled = String(current === (at < 2 ? 0 : last))));
  }

  const targets = [() => 0, () => current - 1, () => current + 1, () => last];
  const buttons = ["«", "‹", "›", "»"].map((textContent, at) =>
    made("button", { type: "button", textContent, title: words[at], ariaLabel: words[at], onclick: () => show(targets[at]()) }),
  );
  slider.addEventListener("input", () => show(Number(slider.value) - 1));
  const controls = made("div", { className: "controls", hidden: last === 0 }, ...buttons, slider, counter);
  const live = made("div", { className: "step live" }, stage, controls, caption, aside);
  live.addEventListener("keydown", (event) => {
    const target = targets[["Home", "ArrowLeft", "ArrowRight", "End"].indexOf(event.key)];
    const isScrolling = event.target === stage && stage.scrollWidth > stage.clientWidth;
    if (!target || isScrolling || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(target());
  });

  svg.removeAttribute("height");
  find(".about", HTMLElement, figure).after(live);
  figure.classList.add("scripted");
  show(0);
}

document.querySelectorAll("figure.steps").forEach(enliven);
