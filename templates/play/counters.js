// Piles and heaps of counters, on which moves are made directly.

import { html } from "../common/elements.js";
import { say } from "../common/page.js";
import { markOnly, onTouch } from "./hands.js";

/** @typedef {{ to: number, heap: number, left: number, right: number }} Cut A move that leaves so many of a heap on either side. */

/** @type {(count: number, kind?: string) => HTMLElement[]} */
export const counters = (count, kind = "counter") => Array.from({ length: count }, () => html("span", { class: kind }));

/** @type {(size: number, content: HTMLElement[]) => HTMLElement} */
export const pileRow = (size, content) => html("div", { class: "pile" }, html("b", {}, String(size)), html("div", { class: "counters" }, ...content));

/** @type {import("./hands.js").Painter} Touching a counter takes it and all those after it. */
export function drawPiles(table, path, moves, { offer }) {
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

/** @type {(cut: Cut) => number[][]} The first and the last counter that it takes, counted from either end. A mere split has the two beside its gap. */
const spansOf = ({ heap, left, right }) => [left, right].map((first) => (heap === left + right ? [first - 1, first] : [first, first + heap - left - right - 1]));

/**
 * A move is made by touching its first counter and its last, or one touch if that leaves no doubt.
 * @param {HTMLElement[]} row
 * @param {Cut[]} cuts
 * @param {import("./hands.js").Hands} hands
 */
function listenToHeap(row, cuts, { play, narrow }) {
  row.forEach((counter, at) => onTouch(counter, () => {
    const held = row.findIndex((other) => other.classList.contains("doomed"));
    const chosen = held < 0 ? undefined : cuts.find((cut) => spansOf(cut).some(([first, last]) => first === Math.min(held, at) && last === Math.max(held, at)));
    const possible = cuts.filter((cut) => spansOf(cut).some(([first, last]) => first <= at && at <= last));
    if (chosen || possible.length === 1) return play((chosen ?? possible[0]).to);
    markOnly([...document.querySelectorAll("#board .counter")], "doomed", possible.length ? [counter] : []);
    const mayGoAlone = possible.some((cut) => spansOf(cut).some(([first, last]) => first === at && last === at));
    const kind = mayGoAlone ? "alone" : possible.every(({ heap, left, right }) => heap === left + right) ? "split" : "several";
    narrow(possible.length ? say("arena-touch-more", { kind }) : say("arena-no-move"), (possible.length ? possible : cuts).map(({ to }) => to));
  }));
}

/** @type {import("./hands.js").Painter} Where a move may split a heap, each way to do it is drawn under that heap. */
export function drawHeaps(table, path, moves, hands) {
  const now = table.sizes(path[path.length - 1]);
  const cuts = moves.map((to) => {
    const after = table.sizes(to);
    const [[heap], [left = 0, right = 0]] = [lacking(now, after), lacking(after, now)];
    return { to, heap, left, right };
  });
  /** @param {Cut} cut */
  const button = ({ to, heap, left, right }) => {
    const gap = heap === left + right ? counters(1, "cut") : counters(heap - left - right, "counter gone");
    const picture = heap > 24 ? table.label(to) : html("span", { class: "counters" }, ...counters(left), ...gap, ...counters(right));
    return hands.offer(to, "", say("move-plain", { to: table.label(to) }), picture);
  };
  return now.flatMap((size, at) => {
    const [row, own] = [counters(size), cuts.filter(({ heap }) => heap === size)];
    if (own.length > 0) listenToHeap(row, own, hands);
    // Equal heaps have the same moves, which are offered once.
    const choices = own.length > 0 && now.indexOf(size) === at ? [html("div", { class: "choices" }, ...own.map(button))] : [];
    return [pileRow(size, row), ...choices];
  });
}
