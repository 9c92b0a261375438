// What is shown on and beside the drawing: a cycle, a step of an algorithm, or a game.

import { reviewOf, statusOf } from "../common/commentary.js";
import { Match } from "../common/match.js";
import { say } from "../common/page.js";
import { applied, bracketed, elided, setOf } from "../common/words.js";
import { stepsOf } from "./algorithms.js";
import { desk, typo } from "./desk.js";
import { successorsOf } from "./drawing.js";
import { shownOf } from "./shown.js";
import { cycleIn, solvedByKernel } from "./structure.js";

/** @typedef {import("./figure.js").Overlay & { caption: string, formula: string, isSettled?: boolean, working?: [string, string[]][] }} Lesson */

/** @param {number} x */
export const labelOf = (x) => bracketed(shownOf(desk.drawing).vertices[x].name);

/** @type {(path: number[]) => number[][]} */
const arcsAlong = (path) => path.slice(1).map((to, at) => [path[at], to]);

let latest = { drawing: desk.drawing, algorithm: "", steps: /** @type {import("./algorithms.js").Step[]} */ ([]) };

/** None for a drawing that is empty or has a cycle. */
export function currentSteps() {
  const { drawing, algorithm } = desk;
  if (latest.drawing !== drawing || latest.algorithm !== algorithm) {
    latest = { drawing, algorithm, steps: drawing.vertices.length && !cycleIn(successorsOf(drawing)) ? stepsOf(algorithm, shownOf(drawing), say) : [] };
  }
  return latest.steps;
}

/** Its path is the desk's own, so moves made on it are kept. */
export const currentMatch = () => desk.game && Object.assign(new Match(solvedByKernel(successorsOf(desk.drawing), Boolean(desk.drawing.keys.misere)), 0, desk.game.human), { path: desk.game.path });

/** @returns {Lesson} */
export function currentLesson() {
  const { drawing, selected } = desk;
  const shown = shownOf(drawing);
  const [cycle, match, step] = [cycleIn(successorsOf(drawing)), currentMatch(), currentSteps()[desk.step ?? -1]];
  if (match) {
    const moves = match.result === null && match.mover() === "human" ? match.moves : [];
    const caption = `${statusOf(match, labelOf)} ${reviewOf(match, labelOf)}`.trim();
    const inKernel = match.result === null ? undefined : shown.vertices.map((_, x) => match.solved.outcomes[x] !== "N");
    const arcs = moves.map((to) => [match.position, to]);
    return { caption, formula: elided(match.path.map(labelOf), " → "), current: [match.position], considered: moves, moves, arcs, chosen: arcsAlong(match.path), inKernel, isSettled: match.result !== null };
  }
  if (step) {
    const isSettled = step === currentSteps().at(-1);
    const kernel = [...shown.vertices.keys()].filter((x) => step.inKernel[x]).map(labelOf);
    /** @type {[string, string[]][]} */
    const working = step.stack.length ? [[say("panel-stack"), [elided(step.stack.map((x) => applied("L", shown.vertices[x].name)), " → ", 12)]]] : step.facts ? [step.facts] : [];
    return { ...step, isSettled, working: [[say(isSettled ? "panel-kernel" : "panel-kernel-so-far"), [`K = ${setOf(kernel)}`]], ...working] };
  }
  const focus = { current: selected.vertex === undefined ? [] : [selected.vertex], arcs: drawing.arcs.filter(([from]) => from === selected.vertex), chosen: drawing.arcs.filter((_, at) => at === selected.arc) };
  if (typo()) return { ...focus, caption: say("editor-mend-first", { typo: typo() }), formula: "" };
  if (!cycle) return { ...focus, caption: say("editor-size", { vertices: drawing.vertices.length, arcs: drawing.arcs.length }), formula: "", isSettled: true };
  return { ...focus, caption: say("editor-cycle"), formula: elided(cycle.map(labelOf), " → "), considered: cycle, decisive: arcsAlong(cycle).filter((arc) => String(arc) !== String(focus.chosen[0])) };
}
