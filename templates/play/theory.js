// Beside the board: the path, the graph, the kernel, and the calculation behind the move.

import { html } from "../common/elements.js";
import { say } from "../common/page.js";
import { isolated, setOf } from "../common/words.js";
import { drawCells } from "./cells.js";
import { drawGrids, drawMap, isChance, numberLine, standingOf } from "./graphs.js";
import { drawSigns } from "./pictures.js";
import { isPlayedOnMap } from "./position.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{ strategy?: string, most: number, misere: boolean }} Variant */

/** @param {Table} table */
const hasBoards = ({ look }) => Boolean(look?.kind.endsWith("board"));

/** @type {(table: Table, position: number) => HTMLElement} */
const smallBoard = (table, position) => (table.look?.kind === "board" ? drawCells(table, position) : drawSigns(table.picture(position)));

/** @type {(table: Table, position: number, isNow?: boolean) => HTMLElement} */
function chip(table, position, isNow = false) {
  const isBoard = hasBoards(table);
  const attributes = { class: `chip ${isChance(table, position) ? "chance" : standingOf(table, position)}${isNow ? " now" : ""}`, role: isBoard && "img", "aria-label": isBoard && table.names[position] };
  return html("span", attributes, isBoard ? smallBoard(table, position) : isolated((table.labels ?? table.names)[position]));
}

/** @type {(heading: string, ...content: (Node | string)[]) => HTMLElement} */
const part = (heading, ...content) => html("div", {}, html("h2", {}, heading), ...content);

/** @type {(size: number, variant: Variant) => HTMLElement[]} */
function remainder(size, { most, misere }) {
  const [dividend, period] = [size - Number(misere), most + 1];
  const formula = `${misere ? `${size} − 1` : size} = ${Math.floor(dividend / period)} × ${period} + ${dividend % period}`;
  return [html("p", { class: "formula" }, formula), html("p", {}, say("arena-remainder", { remainder: dividend % period, period, misere }))];
}

/** @type {(sizes: number[], misere: boolean) => HTMLElement[]} */
function binary(sizes, misere) {
  const total = sizes.reduce((sum, size) => sum ^ size);
  const weights = [...Math.max(...sizes, 4).toString(2)].map((_, at, digits) => 2 ** (digits.length - 1 - at));
  /** @type {(heading: string, value: number) => HTMLElement} */
  const row = (heading, value) => html("tr", {}, html("th", { scope: "row" }, heading), ...weights.map((weight) => html("td", { class: Boolean(total & weight) && "odd" }, value & weight ? "1" : "0")));
  const table = html("table", { class: "binary" }, html("tr", {}, html("td"), ...weights.map((weight) => html("th", { scope: "col" }, String(weight)))), ...sizes.map((size) => row(String(size), size)), row(`⊕ = ${total}`, total));
  const large = sizes.filter((size) => size > 1).length;
  return [table, html("p", {}, say("arena-binary", { kind: misere && large < 2 ? `misere-${large}` : total ? "odd" : "even" }))];
}

/** @type {(table: Table, position: number) => HTMLElement[]} Every move, with what it is worth. */
function options(table, position) {
  const { tree, outcomes, distances } = table;
  const moves = table.successors[position];
  /** @param {number} to */
  const worth = (to) => (tree ? `${table.moveLabel(position, to) ? `(${table.moveLabel(position, to)}) ` : ""}= ${tree.values[to]}` : outcomes[to]);
  const fan = html("ul", { class: "fan" }, ...moves.slice(0, 60).map((to) => html("li", {}, chip(table, to), ` ${worth(to)}`)));
  if (!tree) return [...(moves.length <= 60 ? [fan] : []), html("p", {}, say("arena-outcome", { outcome: outcomes[position], moves: distances[position] }))];
  const mover = tree.movers[position];
  const operator = { MAX: "max", MIN: "min" }[mover === null ? "" : tree.players[mover]];
  const formula = operator && moves.length <= 12 ? `${operator}(${moves.map((to) => tree.values[to]).join(", ")}) = ${tree.values[position]}` : tree.values[position];
  return [fan, html("p", {}, mover === null ? say("arena-mean") : say("arena-picks", { player: tree.players[mover] })), html("p", { class: "formula" }, formula)];
}

/** @type {(table: Table, position: number, variant: Variant) => HTMLElement[]} */
function calculation(table, position, variant) {
  if (variant.strategy === "remainder") return remainder(table.sizes(position)[0], variant);
  if (variant.strategy === "nim-sum") return binary(table.sizes(position), variant.misere);
  if (variant.strategy !== "kernel") return options(table, position);
  const reached = table.successors[position].filter((to) => table.outcomes[to] === "P");
  return [html("p", { class: "formula" }, `Γ${table.label(position)} ∩ K = ${setOf(reached.map(table.label))}`), html("p", {}, say("arena-lines", { count: reached.length }))];
}

/** @type {(table: Table, start: number) => number[]} The kernel, as far as it can be reached. */
function kernelFrom(table, start) {
  const reached = new Set([start]);
  for (const position of reached) for (const to of table.successors[position]) reached.add(to);
  return [...reached].filter((position) => table.outcomes[position] === "P").sort((a, b) => a - b);
}

/**
 * @param {Table} table
 * @param {import("../common/match.js").Match} match
 * @param {Variant} variant
 */
export function drawTheory(table, match, variant) {
  const { path, position } = match;
  const hasDraws = table.outcomes.includes("D");
  const keys = table.tree ? [["drawn", say("arena-grey", { player: table.tree.players[0] })], ...(table.tree.movers.includes(null) ? [["chance", say("legend-chance")]] : [])] : [["kernel", say("legend-lost")], ["plain", say("legend-won")], ...(hasDraws ? [["drawn", say("legend-drawn")]] : [])];
  const legend = html("ul", { class: "legend" }, ...[...keys, ["now", say("legend-position")]].map(([kind, words]) => html("li", {}, html("span", { class: `chip ${kind}` }), ` ${words}`)));
  const trail = html("ol", { class: "trail" }, ...path.slice(-24).map((visited, turn, shown) => html("li", {}, chip(table, visited, turn === shown.length - 1))));
  // A game without a picture is played on its map, which is then not repeated here.
  const isOnePile = table.sizes(position).length === 1;
  const graph = variant.strategy && !isOnePile ? drawGrids(table, path) : variant.strategy ? [drawMap(table, numberLine(table, path[0]), path, true)] : table.map && !isPlayedOnMap(table) ? [drawMap(table, table.map, path, true)] : [];

  const turns = [path.length - 2, path.length - 1].filter((turn) => turn >= 0 && table.successors[path[turn]].length > 0 && (turn === path.length - 1 || match.mover(turn) !== "human"));
  const workings = turns.map((turn) => part(say("arena-working", { mover: match.mover(turn), named: !hasBoards(table), at: table.label(path[turn]) }), ...calculation(table, path[turn], variant)));
  const members = table.tree || hasDraws ? null : kernelFrom(table, path[0]);
  const listing = members && (hasBoards(table)
    ? html("div", { class: "trail" }, ...members.slice(0, 24).map((member) => chip(table, member)), members.length > 24 ? say("list-more", { count: members.length - 24 }) : "")
    : html("p", { class: "result" }, `K = ${setOf(members.map(table.label), 24)}`));
  const kernel = listing ? [part(say("panel-kernel"), listing)] : [];
  return [html("div", { class: "workings" }, ...workings), part(say("arena-path"), trail, ...graph, legend), ...kernel];
}
