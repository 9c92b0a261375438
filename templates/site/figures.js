// Makes each figure of an article step in place. Each has its own state, and none uses an id.

import { find } from "../common/dom.js";
import { land, prepareMotion } from "../common/motion.js";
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
 * @property {import("../common/motion.js").Cue[][][]} cues For each step, those of its drawing and of the position beside it.
 * @property {import("../common/motion.js").Repertoire} repertoire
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

/** @type {number[]} The step of each figure. The history keeps them, so a page that is reloaded shows the same ones. */
const places = history.state?.places ?? [];
let keepingTimer = 0;

/** Browsers refuse a flood of history updates, such as a slider makes, so they are spaced out. */
function keepPlaces() {
  keepingTimer ||= setTimeout(() => {
    keepingTimer = 0;
    history.replaceState({ places }, "");
  }, 120);
}

/**
 * @param {Element} figure
 * @param {number} number Its place among those of the page.
 */
function enliven(figure, number) {
  /** @type {Steps} */
  const { pool, runs, captions, focus, panels, shown, words, cues, repertoire } = JSON.parse(find("script", HTMLScriptElement, figure).text);
  const [steps, still] = [unpack(runs), find(".scrolls svg", SVGSVGElement, figure)];
  const [last, svg] = [steps.length - 1, /** @type {SVGSVGElement} */ (still.cloneNode(false))];
  const caption = made("div", { className: "caption", role: "status" });
  const aside = made("div", { className: "panels" });
  const counter = made("span", { className: "counter" });
  const slider = /** @type {HTMLInputElement} */ (made("input", { type: "range", min: 1, max: steps.length, ariaLabel: words[4] }));
  const stage = made("div", { className: "scrolls", tabIndex: 0 }, svg);
  let current = Number.NaN;

  /** @param {number} index */
  function show(index) {
    const [ofDrawing, ofPosition] = (index === current + 1 && cues[index]) || [[], []];
    land();
    const startMotion = prepareMotion(svg, ofDrawing, repertoire);
    current = places[number] = Math.max(0, Math.min(last, index));
    keepPlaces();
    svg.innerHTML = steps[current].map((entry) => pool[entry]).join("");
    caption.innerHTML = captions[current];
    aside.innerHTML = shown[current].map((panel) => panels[panel]).join("");
    startMotion();
    const position = aside.querySelector("[data-panel=position] > svg");
    if (position) prepareMotion(position, ofPosition, repertoire)();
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
  show(places[number] ?? 0);
}

document.querySelectorAll("figure.steps").forEach(enliven);
