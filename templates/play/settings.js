// The controls that choose the game: its sizes, misère play, the start and the sides.

import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { given, say, show } from "../common/page.js";
import { openTable } from "./table.js";

/** @type {{ strategy: string, changes_moves: boolean, title: string, rules: string[], sizes: number[], choice: number, options: [number, number[]][] } | null} */
const adjustable = given.adjustable;
/** @type {import("./table.js").StoredTable[]} */
const tables = given.tables;
const side = find("#side", HTMLSelectElement);

/** @type {(id: string, words: string, options: string[], chosen: number) => HTMLElement} */
const menu = (id, words, options, chosen) => html("label", {}, words, html("select", { id }, ...options.map((text, at) => html("option", { selected: at === chosen }, text))));

/** @param {string} id */
const chosenIn = (id) => (document.getElementById(id) ? find(`#${id}`, HTMLSelectElement).selectedIndex : 0);

export function addSettings() {
  const [{ tree, starts }] = tables;
  if (adjustable) {
    const { options, choice, sizes } = adjustable;
    const mostPiles = Math.max(...options.map(([, largest]) => largest.length));
    const piles = Array.from({ length: mostPiles }, (_, at) => {
      const words = say(mostPiles === 1 ? "arena-counters" : "arena-pile", { number: at + 1 });
      return html("label", {}, words, html("input", { id: `size-${at}`, type: "number", min: 0, required: true, value: sizes[at] ?? 2 * at + 1, inputmode: "numeric" }));
    });
    const chosen = say(adjustable.changes_moves ? "arena-most" : "arena-piles");
    const numbers = options.map(([number]) => String(number));
    const choices = options.length > 1 ? [menu("choice", chosen, numbers, choice)] : [];
    show("sizes", ...choices, ...piles, html("label", {}, html("input", { id: "misere", type: "checkbox", checked: given.misere }), say("arena-misere")));
  } else if (starts.length > 1) {
    show("sizes", menu("start", say("arena-start"), starts.map(openTable(tables[0]).label), 0));
  }
  // In a tree the human starts as the first player who has a choice.
  const first = tree?.movers.find((mover) => mover !== null) ?? 0;
  const players = (tree?.players ?? ["", ""]).map((name, player) => ({ name, player })).sort((a, b) => Number(b.player === first) - Number(a.player === first));
  side.append(...players.map(({ name, player }) => html("option", { value: player }, say("match-side", { first: player === first }) + (name && ` (${say("arena-you-are", { name })})`))));
}

/** The sizes of the game in progress. */
let lastSizes = adjustable?.sizes ?? [];

/** @type {(largest: number[]) => number[]} A size that makes no game is put right, and the page says so. */
function readSizes(largest) {
  const inputs = [...document.querySelectorAll("#sizes input[type=number]")].filter((input) => input instanceof HTMLInputElement);
  inputs.forEach((input, at) => input.parentElement?.toggleAttribute("hidden", at >= largest.length));
  const typed = largest.map((_, at) => inputs[at].valueAsNumber);
  const isEmpty = typed.every((size) => !(size >= 1)) && lastSizes.some((size) => size > 0);
  const sizes = largest.map((limit, at) => Math.min(limit, Math.round(isEmpty || !(typed[at] >= 0) ? (lastSizes[at] ?? 1) : typed[at])));
  const mended = sizes.findIndex((size, at) => size !== typed[at]);
  show("sizes-fault", ...(mended < 0 ? [] : [say("arena-bad-size", { most: largest[mended], size: sizes[mended] })]));
  sizes.forEach((size, at) => Object.assign(inputs[at], { max: largest[at], value: size }));
  return (lastSizes = sizes);
}

/** @type {(sizes: number[], most: number) => void} */
function showWords(sizes, most) {
  if (!adjustable) return;
  const values = { pile: sizes[0], piles: sizes.join(", "), ...(adjustable.changes_moves ? { "max-take": most } : {}) };
  /** @param {string} text */
  const filledIn = (text) => Object.entries(values).reduce((words, [slot, value]) => words.replaceAll(`{${slot}}`, String(value)), text);
  document.title = filledIn(adjustable.title);
  find("h1", HTMLElement).textContent = filledIn(adjustable.title);
  document.querySelectorAll("header bdi").forEach((paragraph, at) => (paragraph.textContent = filledIn(adjustable.rules[at] ?? paragraph.textContent)));
  show("parameters", adjustable.changes_moves ? say("arena-take-away", { most }) : "");
}

export function readSettings() {
  const [choice, human] = [chosenIn("choice"), Number(side.value)];
  if (!adjustable) return { table: openTable(tables[0]), start: tables[0].starts[chosenIn("start")], human, variant: { most: 0, misere: given.misere } };
  const [most, largest] = adjustable.options[choice];
  const misere = find("#misere", HTMLInputElement).checked;
  const sizes = readSizes(largest);
  showWords(sizes, most);
  show("ending", say(misere ? "rules-misere" : "rules-normal"));
  const table = openTable(tables[choice], Number(misere));
  return { table, start: table.names.indexOf(sizes.join()), human, variant: { strategy: adjustable.strategy, most, misere } };
}
