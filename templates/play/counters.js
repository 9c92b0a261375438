// Piles and heaps of counters, on which moves are made directly.

import { html } from "../common/elements.js";
import { say } from "../common/page.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {(to: number, kind: string, label: string, ...content: (Node | string)[]) => HTMLElement} Offer Makes a move's button. */

/** @type {(count: number, kind?: string) => HTMLElement[]} */
export const counters = (count, kind = "counter") => Array.from({ length: count }, () => html("span", { class: kind }));

/** @type {(size: number, content: HTMLElement[]) => HTMLElement} */
export const pileRow = (size, content) => html("div", { class: "pile" }, html("b", {}, String(size)), html("div", { class: "counters" }, ...content));

/**
 * Touching a counter takes it and all those after it.
 * @param {Table} table
 * @param {number[]} path
 * @param {number[]} moves
 * @param {Offer} offer
 */
export function drawPiles(table, path, moves, offer) {
  const [before, now] = [path.at(-2) ?? path[0], path[path.length - 1]].map(table.sizes);
  const rows = now.map((size, pile) => [...counters(size), ...counters(before[pile] - size, "counter gone")]);
  const fromAll = [];
  for (const to of moves) {
    const after = table.sizes(to);
    const changed = now.map((_, pile) => pile).filter((pile) => after[pile] !== now[pile]);
    const [pile] = changed;
    const words = say(changed.length > 1 ? "take-from-both" : now.length > 1 ? "take-from-pile" : "take-counters", { count: now[pile] - after[pile], pile: pile + 1 });
    if (changed.length > 1) fromAll.push(offer(to, "", words, String(now[pile] - after[pile])));
    else rows[pile][after[pile]] = offer(to, "counter", words);
  }
  const both = fromAll.length ? [html("div", { class: "choices" }, say("arena-from-both"), ...fromAll)] : [];
  return [...rows.map((row, pile) => pileRow(now[pile], row)), ...both];
}

/** @type {(these: number[], those: number[]) => number[]} The sizes in `these` that `those` lacks. */
function lacking(these, those) {
  const rest = these.filter((size) => size > 0);
  for (const size of those) if (rest.includes(size)) rest.splice(rest.indexOf(size), 1);
  return rest;
}

/**
 * Where a move may split a heap, each way to do it is drawn under that heap.
 * @param {Table} table
 * @param {number[]} path
 * @param {number[]} moves
 * @param {Offer} offer
 */
export function drawHeaps(table, path, moves, offer) {
  const now = table.sizes(path[path.length - 1]);
  const choices = now.map(() => html("div", { class: "choices" }));
  for (const to of moves) {
    const after = table.sizes(to);
    const [[heap], [left = 0, right = 0]] = [lacking(now, after), lacking(after, now)];
    const gap = heap === left + right ? counters(1, "cut") : counters(heap - left - right, "counter gone");
    // In a sum, equal heaps may belong to different games: the first that differs is the one.
    const row = now.findIndex((size, at) => size === heap && size !== after[at]);
    const picture = heap > 24 ? table.label(to) : html("span", { class: "counters" }, ...counters(left), ...gap, ...counters(right));
    choices[row < 0 ? now.indexOf(heap) : row].append(offer(to, "", say("move-plain", { to: table.label(to) }), picture));
  }
  return now.flatMap((size, at) => [pileRow(size, counters(size)), ...(choices[at].childElementCount ? [choices[at]] : [])]);
}
