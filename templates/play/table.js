// The tables that the program solved, as the page reads them.

import { bracketed } from "../common/words.js";

/**
 * @typedef {object} GraphMap
 * @property {number} font
 * @property {number[]} size
 * @property {number[][]} boxes
 * @property {string[][]} names
 * @property {[number, number, number[][]][]} arcs
 * @property {boolean} is_sparse
 * @property {string[][]} [arc_words]
 * @property {string[]} [movers]
 *
 * @typedef {{ kind: "piles" | "heaps" | "board" | "own-piles" | "own-board", columns: number, pictures: string[] | null }} Look
 * @typedef {{ title: string, names: string[], look: Look | null, at: number[] }} Part
 *
 * @typedef {object} StoredTable
 * @property {string[]} names
 * @property {string[] | null} labels
 * @property {number[][]} moves
 * @property {Look | null} look
 * @property {Part[]} parts
 * @property {GraphMap | null} map
 * @property {{ outcomes: string, distances: number[], perfect: number[] }[]} solutions
 * @property {import("../common/match.js").TreeFacts | null} tree
 * @property {number[]} starts
 * @property {string[][]} [move_labels]
 *
 * @typedef {ReturnType<typeof openTable>} Table
 */

/**
 * @param {StoredTable} stored
 * @param {number} solution 1 for misère play, where the page offers both.
 */
export function openTable(stored, solution = 0) {
  /** @param {number} position */
  const picture = (position) => (stored.look?.pictures ?? stored.names)[position];
  return {
    ...stored,
    ...stored.solutions[solution],
    successors: stored.moves.map((moves, from) => moves.map((back) => from - back)),
    picture,
    /** @type {(from: number, to: number) => string | undefined} What the game calls the move. */
    moveLabel: (from, to) => (stored.move_labels ?? stored.tree?.arc_labels)?.[from][stored.moves[from].indexOf(from - to)] || undefined,
    /** @param {number} position */
    sizes: (position) => picture(position).split(",").map(Number),
    /** @param {number} position */
    label: (position) => bracketed((stored.labels ?? stored.names)[position]),
  };
}

/** @type {(table: Table, part: Part) => Table} The positions of a sum, as one of its parts shows them. */
export function seenFrom(table, { names, look, at }) {
  /** @param {number} position */
  const picture = (position) => (look?.pictures ?? names)[at[position]];
  return { ...table, look, picture, sizes: (position) => picture(position).split(",").map(Number), label: (position) => bracketed(names[at[position]]) };
}
