// A script's own boards and piles. The page cannot tell how a move changes them, so each move is a button with its outcome.

import { html } from "../common/elements.js";
import { say } from "../common/page.js";
import { pieceShape } from "./cells.js";
import { counters, pileRow } from "./counters.js";
import { onTouch } from "./hands.js";

/** A larger pile is only written on a button. */
const MOST_SMALL_COUNTERS = 12;

/**
 * @param {string} picture Its rows, one on each line.
 * @param {string} before The board a move earlier, whose changes are picked out.
 */
export function drawSigns(picture, before = picture) {
  const [now, earlier] = [picture, before].map((rows) => [...rows.replaceAll("\n", "")]);
  const cells = now.map((sign, at) => {
    // A sign is painted by the style sheet: as text, it would be part of the name of a move's button.
    const painted = { "data-sign": !"XO.#".includes(sign) && sign };
    return html("span", { class: `cell sign${sign === "#" ? " chocolate" : ""}${sign === earlier[at] ? "" : " new"}`, ...painted }, ...("XO".includes(sign) ? pieceShape(sign) : []));
  });
  return html("span", { class: "cells", style: `--columns:${[...picture.split("\n")[0]].length}` }, ...cells);
}

/** @type {(sizes: number[]) => HTMLElement} */
const smallPiles = (sizes) => html("span", {}, ...sizes.map((size) => html("span", { class: "counters" }, ...(size > MOST_SMALL_COUNTERS || size === 0 ? [String(size)] : counters(size)))));

/** @type {(table: import("./table.js").Table, position: number) => string[]} */
const signsOf = (table, position) => [...table.picture(position).replaceAll("\n", "")];

/** @type {import("./hands.js").Painter} Touching a cell makes the one move that changes it, or else picks out those that do. */
export function drawOwnPicture(table, path, moves, { offer, play, narrow }) {
  const position = path[path.length - 1];
  const [now, isBoard] = [table.picture(position), table.look?.kind === "own-board"];
  const choices = moves.map((to) => {
    const name = table.moveLabel(position, to);
    const outcome = isBoard ? drawSigns(table.picture(to), now) : smallPiles(table.sizes(to));
    return offer(to, "outcome", name ?? say("move-plain", { to: table.label(to) }), outcome, name ?? (isBoard ? "" : table.label(to)));
  });
  const shown = isBoard ? [drawSigns(now, table.picture(path.at(-2) ?? position))] : table.sizes(position).map((size) => pileRow(size, counters(size)));
  for (const [at, cell] of isBoard ? [...shown[0].children].entries() : []) {
    const changing = moves.filter((to) => signsOf(table, to)[at] !== signsOf(table, position)[at]);
    if (changing.length > 0) onTouch(cell, () => (changing.length === 1 ? play(changing[0]) : narrow(say("arena-choose"), changing)));
  }
  return [...shown, html("div", { class: "choices" }, ...choices)];
}
