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
 *
 * @typedef {object} StoredTable
 * @property {string[]} names
 * @property {string[] | null} labels
 * @property {number[][]} moves
 * @property {{ kind: "piles" | "heaps" | "board" | "own-piles" | "own-board", columns: number, pictures: string[] | null } | null} look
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
    /** @type {(from: number, to: number) => string | undefined} What a script calls the move. */
    moveLabel: (from, to) => stored.move_labels?.[from][stored.moves[from].indexOf(from - to)] ?? (stored.tree?.arc_labels[to] || undefined),
    /** @param {number} position */
    sizes: (position) => picture(position).split(",").map(Number),
    /** @param {number} position */
    label: (position) => bracketed((stored.labels ?? stored.names)[position]),
  };
}
