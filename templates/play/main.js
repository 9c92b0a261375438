// A play page: the human's moves, the computer's replies, and drawing both.

import { hintFor, reviewOf, statusOf } from "../common/commentary.js";
import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { Match } from "../common/match.js";
import { THINKING_MS, allow, onPress, say, show } from "../common/page.js";
import { describeMove } from "./cells.js";
import { markOnly } from "./hands.js";
import { drawPosition } from "./position.js";
import { addSettings, readSettings } from "./settings.js";
import { drawTheory } from "./theory.js";
import { keepVisit, resumeVisit } from "./visit.js";

const board = find("#board", HTMLElement);
const reveal = find("#reveal", HTMLInputElement);
addSettings();
const playedBefore = resumeVisit();
let game = readSettings();
let match = new Match(game.table, game.start, game.human);
let thinking = 0;
let usesKeyboard = false;

/** @type {import("../common/commentary.js").Label} The name of a board with pieces says nothing to a player. */
function label(position, from) {
  const { table } = game;
  if (table.look?.kind === "board" && !table.picture(position).includes("!")) return describeMove(table, from, position);
  const isNamedByMove = table.look?.kind === "own-board" && table.moveLabel(game.start, table.successors[game.start][0]);
  if (!isNamedByMove) return table.label(position);
  return from === undefined ? "" : (table.moveLabel(from, position) ?? table.label(position));
}

const humanMoves = () => (match.result === null && match.mover() === "human" ? match.moves : []);

/** @type {import("./hands.js").Hands} */
const playersHands = {
  offer: (to, kind, words, ...content) => html("button", { type: "button", class: kind, "data-move": game.table.names[to], "data-to": to, "aria-label": words, title: words }, ...content),
  play(to) {
    if (!humanMoves().includes(to)) return;
    match.play(to);
    drawMove();
  },
  narrow(advice, moves) {
    show("advice", advice);
    const buttons = [...board.querySelectorAll("[data-to]")];
    markOnly(buttons, "meant", buttons.filter((button) => moves.includes(Number(button.getAttribute("data-to")))));
  },
};

/** A shorter list of moves, or a step down a tall tree, must not leave the position off the screen. */
function drawMove() {
  drawMatch();
  const subject = (usesKeyboard && board.querySelector(":focus")) || board.querySelector(".here");
  if (subject) for (const element of [board.querySelector("[data-move]"), subject]) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  else if (board.getBoundingClientRect().top < 0) board.scrollIntoView({ block: "start" });
}

function drawMatch() {
  const hadFocus = board.contains(document.activeElement);
  show("board", ...drawPosition(game.table, match.path, humanMoves(), playersHands, reveal.checked));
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
  keepVisit(match.path.map((position) => game.table.names[position]));

  clearTimeout(thinking);
  if (match.result !== null || match.mover() === "human") return;
  thinking = setTimeout(() => {
    match.reply(find("#opponent", HTMLSelectElement).value === "fallible");
    drawMove();
  }, THINKING_MS);
}

function restart() {
  game = readSettings();
  match = new Match(game.table, game.start, game.human);
  drawMatch();
}

/** @param {Event} event */
function makeMove({ target, defaultPrevented, type }) {
  const button = target instanceof Element && target.closest("[data-to]");
  if (button) playersHands.play(Number(button.getAttribute("data-to")));
  else if (type === "click" && !defaultPrevented && humanMoves().length > 0) playersHands.narrow(say("arena-no-move"), humanMoves());
}

for (const input of ["keydown", "pointerdown"]) addEventListener(input, () => (usesKeyboard = input === "keydown"), { capture: true });
board.addEventListener("click", makeMove);
board.addEventListener("focusin", ({ target }) => usesKeyboard && target instanceof SVGElement && target.scrollIntoView({ block: "nearest", inline: "nearest" }));
board.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const moves = [...board.querySelectorAll("[data-move]")].filter((move) => move instanceof HTMLElement || move instanceof SVGElement);
  const at = moves.findIndex((move) => move === event.target);
  if (at < 0 || !(step || (event.target instanceof SVGElement && ["Enter", " "].includes(event.key)))) return;
  event.preventDefault();
  if (step) moves.at((at + step) % moves.length)?.focus();
  else makeMove(event);
});
find("#settings", HTMLFormElement).addEventListener("change", ({ target }) => {
  const { start, human, variant } = game;
  game = readSettings();
  // Another opponent, or a size that was put back as it was, does not end the game.
  const isSame = JSON.stringify([start, human, variant]) === JSON.stringify([game.start, game.human, game.variant]);
  if (!isSame || target === document.getElementById("choice")) match = new Match(game.table, game.start, game.human);
  drawMatch();
});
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
if (playedBefore[0] === game.table.names[game.start]) {
  for (const name of playedBefore.slice(1)) match.play(match.moves.find((to) => game.table.names[to] === name) ?? -1);
}
drawMatch();
