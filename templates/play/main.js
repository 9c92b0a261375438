// A play page: the human's moves, the computer's replies, and drawing both.

import { hintFor, reviewOf, statusOf } from "../common/commentary.js";
import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { Match } from "../common/match.js";
import { THINKING_MS, allow, onPress, say, show } from "../common/page.js";
import { describeMove, drawBoard } from "./cells.js";
import { drawHeaps, drawPiles } from "./counters.js";
import { drawMap } from "./graphs.js";
import { drawOwnPicture } from "./pictures.js";
import { addSettings, readSettings } from "./settings.js";
import { drawTheory } from "./theory.js";

const board = find("#board", HTMLElement);
const reveal = find("#reveal", HTMLInputElement);
addSettings();
let game = readSettings();
let match = new Match(game.table, game.start, game.human);
let thinking = 0;
let usesKeyboard = false;

/** @type {import("../common/commentary.js").Label} The name of a board with pieces says nothing to a player. */
const label = (position, from) => (game.table.look?.kind === "board" && !game.table.picture(position).includes("!") ? describeMove(game.table, from, position) : game.table.label(position));
const humanMoves = () => (match.result === null && match.mover() === "human" ? match.moves : []);

/** @type {import("./counters.js").Offer} */
const offer = (to, kind, words, ...content) => html("button", { type: "button", class: kind, "data-move": game.table.names[to], "data-to": to, "aria-label": words, title: words }, ...content);

function drawPosition() {
  const { table } = game;
  if (table.look) return { piles: drawPiles, heaps: drawHeaps, board: drawBoard, "own-piles": drawOwnPicture, "own-board": drawOwnPicture }[table.look.kind](table, match.path, humanMoves(), offer);
  if (table.map) return [drawMap(table, table.map, match.path, reveal.checked, humanMoves())];
  const choices = humanMoves().map((to) => offer(to, "", say("move-plain", { to: table.label(to) }), table.moveLabel(match.position, to) ?? table.label(to)));
  return [html("p", { class: "formula" }, table.label(match.position)), html("div", { class: "choices" }, ...choices)];
}

function drawMatch() {
  const hadFocus = board.contains(document.activeElement);
  show("board", ...drawPosition());
  show("theory", ...(reveal.checked ? drawTheory(game.table, match, game.variant) : []));
  find("#theory", HTMLElement).hidden = !reveal.checked;
  show("status", statusOf(match, label));
  show("advice", reviewOf(match, label));
  find("#reason", HTMLElement).classList.toggle("settled", match.result !== null);
  allow("hint", humanMoves().length > 0);
  allow("undo", match.ownTurns.length > 0);
  if (match.result === null) delete document.body.dataset.result;
  else document.body.dataset.result = match.result;
  for (const here of document.querySelectorAll(".scroll .here")) {
    const frame = here.closest(".scroll") ?? here;
    frame.scrollLeft += here.getBoundingClientRect().left - frame.getBoundingClientRect().left - frame.clientWidth / 2.5;
  }
  const next = usesKeyboard && board.querySelector("[data-move]");
  if (hadFocus) (next instanceof HTMLElement || next instanceof SVGElement ? next : board).focus({ preventScroll: true });

  clearTimeout(thinking);
  if (match.result !== null || match.mover() === "human") return;
  thinking = setTimeout(() => {
    match.reply(find("#opponent", HTMLSelectElement).value === "fallible");
    drawMatch();
  }, THINKING_MS);
}

function restart() {
  game = readSettings();
  match = new Match(game.table, game.start, game.human);
  drawMatch();
}

/** @param {Event} event */
function makeMove({ target }) {
  const to = Number((target instanceof Element && target.closest("[data-to]")?.getAttribute("data-to")) || -1);
  if (!humanMoves().includes(to)) return;
  match.play(to);
  drawMatch();
}

for (const input of ["keydown", "pointerdown"]) addEventListener(input, () => (usesKeyboard = input === "keydown"), { capture: true });
board.addEventListener("click", makeMove);
board.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const moves = [...board.querySelectorAll("[data-move]")].filter((move) => move instanceof HTMLElement || move instanceof SVGElement);
  const at = moves.findIndex((move) => move === event.target);
  if (at < 0 || !(step || (event.target instanceof SVGElement && ["Enter", " "].includes(event.key)))) return;
  event.preventDefault();
  if (step) moves.at((at + step) % moves.length)?.focus();
  else makeMove(event);
});
find("#settings", HTMLFormElement).addEventListener("change", ({ target }) => target !== document.getElementById("opponent") && restart());
find("#settings", HTMLFormElement).addEventListener("submit", (event) => event.preventDefault());
reveal.addEventListener("change", drawMatch);
onPress("restart", restart);
onPress("undo", () => {
  match.undo();
  drawMatch();
});
onPress("hint", () => {
  if (humanMoves().length === 0) return;
  show("advice", hintFor(match, label));
  board.querySelector(`[data-to="${match.perfectMove}"]`)?.classList.add("hinted");
});
drawMatch();
