// The present position with its moves, in whichever form the game has: a picture, parts, a map or a list.

import { html } from "../common/elements.js";
import { say } from "../common/page.js";
import { drawBoard } from "./cells.js";
import { drawHeaps, drawPiles } from "./counters.js";
import { drawMap } from "./graphs.js";
import { drawOwnPicture } from "./pictures.js";
import { seenFrom } from "./table.js";

/** @typedef {import("./hands.js").Painter} Painter */

/** @type {Painter} */
function drawList(table, path, moves, { offer }) {
  const position = path[path.length - 1];
  const choices = moves.map((to) => offer(to, "", say("move-plain", { to: table.label(to) }), table.moveLabel(position, to) ?? table.label(to)));
  return [html("p", { class: "formula" }, table.label(position)), html("div", { class: "choices" }, ...choices)];
}

/** @type {(table: import("./table.js").Table) => Painter} */
const painterOf = ({ look }) => (look ? { piles: drawPiles, heaps: drawHeaps, board: drawBoard, "own-piles": drawOwnPicture, "own-board": drawOwnPicture }[look.kind] : drawList);

/** @type {Painter} Each part of a sum under its title, with the moves that are made in it. */
function drawParts(table, path, moves, hands) {
  const position = path[path.length - 1];
  /** @param {number} to */
  const movedIn = (to) => table.parts.findIndex(({ at }) => at[to] !== at[position]);
  const sections = table.parts.map((part, index) => {
    const [own, title] = [seenFrom(table, part), `${index + 1}. ${part.title}`];
    /** @type {typeof hands.offer} */
    const offer = (to, kind, label, ...content) => hands.offer(to, kind, `${title}: ${label}`, ...content);
    return html("div", { class: "part" }, html("h2", {}, title), ...painterOf(own)(own, path, moves.filter((to) => movedIn(to) === index), { ...hands, offer }));
  });
  // A loop changes no part.
  const loops = moves.filter((to) => movedIn(to) < 0);
  return [...sections, ...(loops.length ? drawList(table, path, loops, hands) : [])];
}

/** @type {(table: import("./table.js").Table) => boolean} */
export const isPlayedOnMap = ({ map, look, parts }) => Boolean(map) && !look && parts.length === 0;

/** @type {(...given: [...Parameters<Painter>, isRevealed: boolean]) => Element[]} */
export function drawPosition(table, path, moves, hands, isRevealed) {
  if (table.map && isPlayedOnMap(table)) return [drawMap(table, table.map, path, isRevealed, moves)];
  return (table.parts.length > 0 ? drawParts : painterOf(table))(table, path, moves, hands);
}
