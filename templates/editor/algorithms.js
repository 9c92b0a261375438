// The three kernel algorithms, step by step. They tell the steps that the program tells at `detail = "normal"`, and tests hold them to that.

import { applied, bracketed, elided, naming, setOf } from "../common/words.js";
import { sourcesOf, startOf, successorsOf } from "./drawing.js";
import { heightsOf, layersOf } from "./structure.js";

/**
 * @typedef {object} Focus
 * @property {number[]} [current]
 * @property {number[]} [considered]
 * @property {number[][]} [arcs]
 * @property {number[][]} [decisive]
 * @property {[string, string[]]} [facts] A heading, and the lines under it.
 *
 * @typedef {{ inKernel: boolean[], values: number[], removed: boolean[], stack: number[] }} Known
 * @typedef {Focus & Known & { caption: string, formula: string, lines: number[] }} Step
 */

class Run {
  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("../common/words.js").Say} say
   */
  constructor(drawing, say) {
    this.drawing = drawing;
    this.say = say;
    this.successors = successorsOf(drawing);
    this.all = [...this.successors.keys()];
    /** @type {Known} */
    this.known = { inKernel: [], values: [], removed: [], stack: [] };
    /** @type {Step[]} */
    this.steps = [];
  }

  /** @param {number} x */
  label = (x) => bracketed(this.drawing.vertices[x].name);

  /** @type {(operator: string, x: number) => string} */
  call = (operator, x) => applied(operator, this.drawing.vertices[x].name);

  /** @type {(name: string, members: number[], joiner: "list-and" | "list-or") => import("../common/words.js").Values} */
  named = (name, members, joiner) => naming(this.say, name, members.map(this.label), joiner);

  /** @type {(x: number, settling?: number[]) => Focus} */
  looking = (x, settling = []) => ({ current: [x], considered: this.successors[x], arcs: this.successors[x].map((y) => [x, y]), decisive: settling.map((y) => [x, y]) });

  /** @type {(id: string, values: import("../common/words.js").Values, formula: string, lines: number[], focus?: Focus) => void} */
  tell = (id, values, formula, lines, focus = {}) => {
    this.steps.push({ caption: this.say(id, values), formula, lines, ...focus, ...structuredClone(this.known) });
  };

  /** @type {(line: number, focus?: Focus) => void} */
  conclude = (line, focus) => {
    const [start, { inKernel }] = [startOf(this.drawing), this.known];
    const formula = `K = ${setOf(this.all.filter((x) => inKernel[x]).map(this.label))}`;
    this.known.removed = [];
    if (start === null) return this.tell("kernel-result-no-start", {}, formula, [line], focus);
    const heights = heightsOf(this.successors);
    const [fastestWin] = this.successors[start].filter((y) => inKernel[y]).sort((a, b) => heights[a] - heights[b]);
    if (fastestWin !== undefined) this.tell("kernel-result-move", { start: this.label(start), to: this.label(fastestWin) }, formula, [line], focus);
    else this.tell("kernel-result", { start: this.label(start), inside: inKernel[start] }, formula, [line], focus);
  };
}

/** @type {(run: Run, operator: string, x: number, frame: (set: string) => string) => string} Over the successors' values. */
function over(run, operator, x, frame) {
  const values = run.successors[x].map((y) => run.known.values[y]);
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  if (values.length > 6) return frame(setOf(distinct, operator === "g" ? Infinity : 64));
  return `${frame(`{${run.successors[x].map((y) => run.call(operator, y)).join(", ")}}`)} = ${frame(`{${values.join(", ")}}`)}`;
}

/** @type {(run: Run, root: number) => void} */
function findLevel(run, root) {
  const { label, call, tell, successors, known: { values, stack } } = run;
  /** The calls made since the last return, after the caller that began them. */
  let descent = /** @type {number[]} */ ([]);
  /** @param {number} x */
  const visit = (x) => {
    stack.push(x);
    descent.push(x);
    for (const y of successors[x]) if (values[y] === undefined) visit(y);
    if (descent.length > 1) {
      const words = { first: label(descent[0]), last: label(x), calls: descent.length - 1 };
      tell("levels-descend", words, elided(descent.map((y) => call("L", y)), " → "), [3], { current: [x], arcs: stack.slice(1).map((y, at) => [stack[at], y]) });
    }
    const level = (values[x] = Math.max(-1, ...successors[x].map((y) => values[y])) + 1);
    const highest = successors[x].find((y) => values[y] === level - 1);
    if (highest === undefined) tell("levels-terminal", { x: label(x) }, `${call("L", x)} = 0`, [2], { current: [x] });
    else tell("levels-return", { argument: call("L", x).slice("L(".length, -1), x: label(x), y: label(highest), level }, `${call("L", x)} = ${over(run, "L", x, (set) => `1 + max${set}`)} = ${level}`, [3], run.looking(x, [highest]));
    stack.pop();
    descent = stack.slice(-1);
  };
  if (values[root] === undefined) visit(root);
}

/** @param {Run} run */
function levels(run) {
  const { label, tell, successors, known: { values, inKernel } } = run;
  tell("levels-begin", {}, "L(x) = 1 + max{L(y) : y ∈ Γ(x)}", [4]);
  for (const root of [startOf(run.drawing) ?? [], sourcesOf(run.drawing)].flat()) findLevel(run, root);
  const groups = layersOf(values);
  /** @type {Focus["facts"]} */
  const facts = [run.say("levels-heading", { highest: groups.length - 1 }), groups.map((group, level) => `L = ${level}: ${setOf(group.map(label))}`)];
  tell("levels-grouped", { count: groups.length }, "y ∈ Γ(x) ⇒ L(y) < L(x)", [4], { facts });
  for (const x of groups.flat()) {
    const hits = successors[x].filter((y) => inKernel[y]);
    inKernel[x] = hits.length === 0;
    const formula = `${run.call("Γ", x)} ∩ K = ${setOf(hits.map(label))} ⇒ ${label(x)} ${inKernel[x] ? "∈" : "∉"} K`;
    const words = inKernel[x] ? run.named("successors", successors[x], "list-or") : run.named("hits", hits, "list-or");
    tell(inKernel[x] ? "levels-joins" : "levels-stays-out", { ...words, x: label(x) }, formula, [6], { ...run.looking(x, hits), facts });
  }
  run.conclude(7, { facts });
}

/** @param {Run} run */
function terminals(run) {
  const { label, tell, successors, known: { inKernel, removed } } = run;
  tell("terminals-begin", {}, "K = ∅", [1]);
  let [left, round] = [run.all, 0];
  while (left.length > 0) {
    const found = left.filter((x) => successors[x].every((y) => removed[y]));
    const absorbed = left.filter((x) => successors[x].some((y) => found.includes(y)));
    const words = { round: ++round, absorbed: absorbed.length, ...run.named("terminals", found, "list-and") };
    const [heading, sets] = [run.say("terminals-heading", { round }), [`T = ${setOf(found.map(label))}`, `N = ${setOf(absorbed.map(label))}`]];
    for (const x of found) inKernel[x] = true;
    tell("terminals-find-and-add", words, sets[0], [2, 3], { current: found, facts: [heading, sets.slice(0, 1)] });
    for (const x of absorbed) inKernel[x] = false;
    const arcs = absorbed.flatMap((x) => successors[x].filter((y) => found.includes(y)).map((y) => [x, y]));
    tell("terminals-predecessors", words, sets[1], [4], { current: found, considered: absorbed, arcs, facts: [heading, sets] });
    for (const x of [...found, ...absorbed]) removed[x] = true;
    left = left.filter((x) => !removed[x]);
    tell("terminals-delete", { left: left.length }, `D = ${setOf(left.map(label))}`, [5], { facts: [heading, sets] });
  }
  run.conclude(6, { facts: [run.say("terminals-done", { count: round }), ["D = ∅"]] });
}

/** @param {Run} run */
function grundy(run) {
  const { tell, successors, known: { values, inKernel } } = run;
  tell("grundy-begin", {}, "g(x) = mex{g(y) : y ∈ Γ(x)}", [1]);
  for (const x of layersOf(heightsOf(successors)).flat()) {
    const taken = new Set(successors[x].map((y) => values[y]));
    for (values[x] = 0; taken.has(values[x]); ) values[x]++;
    inKernel[x] = values[x] === 0;
    const formula = `${run.call("g", x)} = ${taken.size ? over(run, "g", x, (set) => `mex${set}`) : "mex ∅"} = ${values[x]}`;
    const words = { x: run.label(x), g: values[x], ...run.named("successors", successors[x], "list-or") };
    tell(x === run.drawing.added ? "grundy-added" : inKernel[x] ? "grundy-zero" : "grundy-positive", words, formula, inKernel[x] ? [2, 3] : [2], run.looking(x));
  }
  run.conclude(4);
}

/** @type {(algorithm: string, drawing: import("./drawing.js").Drawing, say: import("../common/words.js").Say) => Step[]} For a drawing with a vertex and no cycle. */
export function stepsOf(algorithm, drawing, say) {
  const run = new Run(drawing, say);
  new Map(Object.entries({ levels, terminals, grundy })).get(algorithm)?.(run);
  return run.steps;
}
