// Marks a student's work against the answers and the faulty runs that the program computed.

import { readResponse } from "./numbers.js";

/** @typedef {{ kind: string, sentence: string }} Mistake */
/**
 * @typedef {object} Entry A blank, or something to mark.
 * @property {string} ask
 * @property {boolean} isAsked Otherwise it is only for the student's working.
 * @property {boolean} isInGame The vertex that misère play adds may be marked or not.
 * @property {string} right
 * @property {string} shown
 * @property {number[]} depends
 * @property {number[]} under The marks that prune it away.
 * @property {number | null} step
 * @property {Mistake} mistake
 */
/** @typedef {{ ask: string, isSet: boolean, right: boolean[], depends: number[], mistake: Mistake }} Choice */
/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} html
 * @property {Entry[]} entries
 * @property {{ mistake: Mistake, responses: string[] }[]} runs
 * @property {Choice[]} choices
 * @property {[string, string][]} steps Each reason and formula.
 */
/** @typedef {{ entries: string[], choices: boolean[][], texts: string[] }} Work */
/** @typedef {"right" | "wrong" | "follows" | "unreadable" | "empty" | "ignored"} Verdict */

export const MARKED = "x";

/** @type {(entry: Entry) => boolean} */
export const isBlank = (entry) => entry.ask === "values";

/** @type {(entry: Entry, work: Work) => boolean} */
export const isPrunedAway = (entry, work) => entry.under.some((mark) => work.entries[mark] === MARKED);

/** @type {(entries: Entry[]) => number[]} Their indices, in the order of the algorithm. */
export const inOrder = (entries) => [...entries.keys()].sort((a, b) => (entries[a].step ?? -1) - (entries[b].step ?? -1));

/**
 * Each entry by itself.
 * @param {Entry[]} entries
 * @param {Work} work
 * @returns {{ verdict: Verdict, response: string | null, hasWrongSign?: boolean }[]}
 */
function compare(entries, work) {
  const usedMarks = new Set(entries.filter((entry, at) => !isBlank(entry) && work.entries[at]).map(({ ask }) => ask));
  return entries.map((entry, at) => {
    if (isPrunedAway(entry, work)) return { verdict: "ignored", response: "" };
    if (!isBlank(entry)) {
      if (!entry.isInGame || (!entry.isAsked && !usedMarks.has(entry.ask))) return { verdict: "ignored", response: "" };
      return { verdict: work.entries[at] === entry.right ? "right" : "wrong", response: work.entries[at] };
    }
    const { response, sign } = readResponse(work.entries[at], entry.right);
    if (response === null) return { verdict: "unreadable", response };
    if (response === "") return { verdict: entry.isAsked && entry.right ? "empty" : "ignored", response };
    const hasWrongSign = response === entry.right && ["≤≥", "≥≤"].includes(sign + entry.shown[0]);
    return { verdict: response === entry.right && !hasWrongSign ? "right" : "wrong", response, hasWrongSign };
  });
}

/**
 * A slip is reported where it is made. What is wrong because of it only "follows".
 * @param {Variant} variant
 * @param {Work} work
 * @param {Record<string, string>} words
 * @returns {{ verdicts: Verdict[], choices: Verdict[], mistakes: Mistake[] }}
 */
export function mark({ entries, runs, choices }, work, words) {
  const compared = compare(entries, work);
  /** @type {(at: number) => boolean} */
  const isWrong = (at) => compared[at].verdict === "wrong";
  const run = runs.find(({ responses }) => {
    const given = [...responses.keys()].filter((at) => ["right", "wrong"].includes(compared[at].verdict));
    return given.some((at) => isWrong(at) && !compared[at].hasWrongSign) && given.every((at) => compared[at].response === responses[at]);
  });
  const mistakes = run ? [run.mistake] : [];
  const verdicts = compared.map(({ verdict }) => verdict);
  for (const at of inOrder(entries).filter(isWrong)) {
    if (entries[at].depends.some(isWrong)) verdicts[at] = "follows";
    else if (compared[at].hasWrongSign) mistakes.push({ kind: "wrong-value", sentence: words.sign });
    else if (at >= (run?.responses.length ?? 0)) mistakes.push(entries[at].mistake);
  }
  /** @type {(choice: Choice, index: number) => Verdict} */
  const judge = ({ isSet, right, depends, mistake }, index) => {
    const ticks = work.choices[index];
    if (!ticks.includes(true)) return "empty";
    if (isSet ? right.every((isRight, at) => isRight === ticks[at]) : right[ticks.indexOf(true)]) return "right";
    if (depends.some(isWrong)) return "follows";
    mistakes.push(mistake);
    return "wrong";
  };
  return { verdicts, choices: choices.map(judge), mistakes };
}
