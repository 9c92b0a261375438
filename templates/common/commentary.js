// What a page says about a match.

import { say } from "./page.js";
import { naming } from "./words.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {(position: number, from?: number) => string} Label A position, perhaps in words for the move that leads to it. */

/** @type {(match: Match, label: Label) => string} */
export function statusOf(match, label) {
  const { path, result, solved: { tree } } = match;
  const sentences = [];
  // Everything that has happened since the human's last move.
  for (let turn = (match.ownTurns.at(-1) ?? -1) + 1; turn < path.length - 1; turn++) {
    sentences.push(say("match-moved", { mover: match.mover(turn), to: label(path[turn + 1], path[turn]) }));
  }
  if (result === null) sentences.push(say(match.mover() === "human" ? "match-your-turn" : "match-waiting"));
  else if (tree) sentences.push(say("match-payoff", { value: tree.values[match.position], best: tree.values[path[0]], you: tree.players[match.human] }));
  if (result !== null && tree) sentences.push(say("match-who-wins", { signed: tree.is_zero_sum }));
  if (result !== null) sentences.push(say("match-result", { result: match.isEndless ? "endless" : result }));
  return sentences.join(" ");
}

/** @type {(match: Match, label: Label) => string} */
export function hintFor(match, label) {
  const kind = match.solved.tree ? "tree" : match.solved.outcomes[match.position];
  return say("match-hint", { kind, to: label(match.perfectMove, match.position) });
}

/** @type {(match: Match, label: Label) => string} Where the game was given away, once it is over. */
export function reviewOf(match, label) {
  const { mistake, path, solved: { tree } } = match;
  if (match.result === null || match.ownTurns.length === 0) return "";
  if (mistake === undefined) return match.result === "human" && !tree ? "" : say("match-no-mistake", { kind: tree ? "tree" : match.result });
  const size = tree ? ` ${say("match-loss", { before: tree.values[path[mistake]], after: tree.values[path[mistake + 1]] })}` : "";
  return say("match-mistake", {
    number: match.ownTurns.indexOf(mistake) + 1,
    from: label(path[mistake]),
    named: label(path[mistake]) !== "",
    to: label(path[mistake + 1], path[mistake]),
    kind: tree ? "tree" : match.solved.outcomes[path[mistake]],
    ...naming(say, "better", match.soundMoves(path[mistake]).map((to) => label(to, path[mistake])), "list-or"),
  }) + size;
}
