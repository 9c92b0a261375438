// The controls that choose the game: its sizes, misère play, the start and the sides.

import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { given, say, show } from "../common/page.js";
import { openTable } from "./table.js";

/** @type {{ strategy: string, changes_moves: boolean, sizes: number[], choice: number, options: [number, number[]][] } | null} */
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
      return html("label", {}, words, html("input", { id: `size-${at}`, type: "number", min: 0, value: sizes[at] ?? 2 * at + 1, inputmode: "numeric" }));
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

/** Sizes beyond the table are brought back within it. */
export function readSettings() {
  const [choice, human] = [chosenIn("choice"), Number(side.value)];
  if (!adjustable) return { table: openTable(tables[0]), start: tables[0].starts[chosenIn("start")], human, variant: { most: 0, misere: given.misere } };
  const [most, largest] = adjustable.options[choice];
  const misere = find("#misere", HTMLInputElement).checked;
  const inputs = [...document.querySelectorAll("#sizes input[type=number]")].filter((input) => input instanceof HTMLInputElement);
  inputs.forEach((input, at) => input.parentElement?.toggleAttribute("hidden", at >= largest.length));
  const sizes = largest.map((limit, at) => {
    const size = Math.min(limit, Math.max(0, Math.round(inputs[at].valueAsNumber || 0)));
    Object.assign(inputs[at], { max: limit, value: size });
    return size;
  });
  show("ending", say(misere ? "rules-misere" : "rules-normal"));
  show("parameters", adjustable.changes_moves ? say("arena-take-away", { most }) : "");
  const table = openTable(tables[choice], Number(misere));
  return { table, start: table.names.indexOf(sizes.join()), human, variant: { strategy: adjustable.strategy, most, misere } };
}
