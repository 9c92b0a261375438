// Plays the steps of the solution in the student's own figure.

import { isBlank } from "./marking.js";

/** A step stays for this long, and longer for each character of its words. */
const PAUSE_MS = 1200;
const MS_PER_CHARACTER = 35;

export class Demonstration {
  timer = 0;
  index = 0;

  /**
   * @param {import("./sheet.js").Sheet} sheet
   * @param {(counter: string, reason: string, formula: string) => void} tell
   */
  constructor(sheet, tell) {
    this.sheet = sheet;
    this.tell = tell;
    this.work = sheet.read();
    this.play(0);
  }

  /** @param {number} index */
  play(index) {
    this.show(index);
    const { steps } = this.sheet.variant;
    if (index + 1 < steps.length) this.timer = setTimeout(() => this.play(index + 1), PAUSE_MS + MS_PER_CHARACTER * steps[index].join("").length);
  }

  /** @param {number} wanted Shows this step, and waits there. */
  show(wanted) {
    clearTimeout(this.timer);
    const { entries, steps, choices } = this.sheet.variant;
    const index = (this.index = Math.max(0, Math.min(steps.length - 1, wanted)));
    const known = entries.map((entry) => (entry.step === null || entry.step > index ? "" : isBlank(entry) ? entry.shown : entry.right));
    const ticks = index === steps.length - 1 ? choices.map(({ right }) => right) : [];
    this.sheet.write({ entries: known, choices: ticks, texts: this.work.texts });
    entries.forEach((entry, at) => entry.step === index && known[at] && this.sheet.pointAt(at));
    this.tell(`${index + 1} / ${steps.length}`, ...steps[index]);
  }

  /** Puts the student's work back. */
  end() {
    clearTimeout(this.timer);
    this.sheet.write(this.work);
  }
}
