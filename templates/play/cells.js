// Boards and chocolate bars, on which moves are made directly.

import { html, vector } from "../common/elements.js";
import { colours, say } from "../common/page.js";
import { markOnly, onTouch } from "./hands.js";

/** @param {string} letter */
export function pieceShape(letter) {
  const pawn = "M4.1 3.9 3.5 6.8 2 7.6V8.8H8V7.6L6.5 6.8 5.9 3.9A1.6 1.6 0 1 0 4.1 3.9Z";
  const isLight = colours.ink < colours.paper;
  /** @type {Record<string, import("../common/elements.js").Attributes>} */
  const paths = {
    X: { d: "M2.4 2.4 7.6 7.6M7.6 2.4 2.4 7.6" },
    O: { d: "M5 2.1A2.9 2.9 0 1 0 5.01 2.1Z" },
    W: { d: pawn, fill: isLight ? colours.paper : colours.ink, "stroke-width": 0.35 },
    B: { d: pawn, fill: isLight ? colours.ink : colours.paper, "stroke-width": 0.35 },
    "!": { d: "M3 3 7 7M7 3 3 7", stroke: colours.paper },
  };
  const backing = letter === "!" ? [vector("rect", { width: 10, height: 10, rx: 1, fill: colours.ink })] : [];
  const path = vector("path", { fill: "none", stroke: colours.ink, "stroke-width": 0.9, "stroke-linecap": "round", ...paths[letter] });
  return paths[letter] ? [vector("svg", { viewBox: "0 0 10 10", "aria-hidden": "true" }, ...backing, path)] : [];
}

/**
 * @param {import("./table.js").Table} table
 * @param {number} position
 * @param {number} before The position a move earlier, whose changes are picked out.
 */
export function drawCells(table, position, before = position) {
  const [now, earlier] = [position, before].map(table.picture);
  const cells = [...now].map((letter, at) => {
    const kind = letter === "#" ? " chocolate" : letter === "." && now.includes("!") ? " eaten" : "";
    return html("span", { class: `cell${kind}${letter === earlier[at] ? "" : " new"}` }, ...pieceShape(letter));
  });
  return html("span", { class: "cells", style: `--columns:${table.look?.columns}` }, ...cells);
}

/** @type {(table: import("./table.js").Table, from: number | undefined, to: number) => string} Where the piece went; nothing without `from`. */
export function describeMove(table, from, to) {
  if (from === undefined) return "";
  const [before, after, columns] = [table.picture(from), table.picture(to), table.look?.columns ?? 1];
  const changed = [...after].map((_, at) => at).filter((at) => before[at] !== after[at]);
  const [reached, left] = [changed.find((at) => after[at] !== ".") ?? 0, changed.find((at) => after[at] === ".")];
  const cell = say("arena-cell", { row: Math.floor(reached / columns) + 1, column: (reached % columns) + 1 });
  return left === undefined || left % columns === reached % columns ? cell : say("arena-capture", { cell, column: (left % columns) + 1 });
}

/**
 * A pawn is moved by touching it and then its square.
 * @param {Element[]} cells
 * @param {{ to: number, from: number, onto: number }[]} steps
 * @param {import("./hands.js").Hands} hands
 */
function listenToPawns(cells, steps, { play, narrow }) {
  for (const at of new Set(steps.flatMap(({ from, onto }) => [from, onto]))) {
    onTouch(cells[at], () => {
      const [leaving, arriving] = [steps.filter(({ from }) => from === at), steps.filter(({ onto }) => onto === at)];
      const held = steps.filter(({ from }) => cells[from].classList.contains("held"));
      const meant = held.length ? arriving.filter((step) => held.includes(step)) : arriving;
      if (meant.length === 1) return play(meant[0].to);
      markOnly(cells, "held", leaving.length ? [cells[at]] : []);
      markOnly(cells, "doomed", leaving.map(({ onto }) => cells[onto]));
      narrow(say(leaving.length ? "arena-touch-square" : "arena-touch-pawn"), (leaving.length ? leaving : arriving).map(({ to }) => to));
    });
  }
}

/** @type {import("./hands.js").Painter} A mark or a bite is made on its cell. A pawn's move also has an arrow between its two cells. */
export function drawBoard(table, path, moves, hands) {
  const { offer } = hands;
  const steps = [];
  const position = path[path.length - 1];
  const board = drawCells(table, position, path.at(-2));
  const [now, columns, cells] = [table.picture(position), table.look?.columns ?? 1, [...board.children]];
  /** @param {number} at */
  const place = (at) => ({ row: Math.floor(at / columns) + 1, column: (at % columns) + 1 });
  for (const to of moves) {
    const after = table.picture(to);
    const changed = [...now].map((_, at) => at).filter((at) => now[at] !== after[at]);
    if (/[WB]/.test(now)) {
      const ends = after[changed[0]] === "." ? changed : changed.reverse();
      const [from, onto] = ends.map(place);
      steps.push({ to, from: ends[0], onto: ends[1] });
      const arrow = offer(to, "step", say("arena-pawn", { from: say("arena-cell", from), to: say("arena-cell", onto) }), "→");
      const turn = Math.atan2(onto.row - from.row, onto.column - from.column);
      // Nearer to its own pawn, so that two captures which cross do not share a spot.
      arrow.style.cssText = `left:${((0.6 * from.column + 0.4 * onto.column - 0.5) / columns) * 100}%;top:${((0.6 * from.row + 0.4 * onto.row - 0.5) / (now.length / columns)) * 100}%;rotate:${turn}rad`;
      board.append(arrow);
    } else {
      const button = offer(to, cells[changed[0]].className, say("arena-cell", place(changed[0])));
      cells[changed[0]].replaceWith(button);
      cells[changed[0]] = button;
      for (const event of ["pointerenter", "pointerleave", "focus", "blur"]) {
        button.addEventListener(event, () => changed.forEach((at) => cells[at].classList.toggle("doomed", event === "pointerenter" || event === "focus")));
      }
    }
  }
  listenToPawns(cells, steps, hands);
  return [board];
}
