// The controls of one variant: what stands in them, and how they are marked.

import { MARKED, isPrunedAway } from "./marking.js";

/** @typedef {import("./marking.js").Work} Work */

export class Sheet {
  /**
   * @param {HTMLElement} form
   * @param {import("./marking.js").Variant} variant
   */
  constructor(form, variant) {
    form.innerHTML = variant.html;
    this.variant = variant;
    /** @type {HTMLElement[]} */
    this.controls = [];
    for (const control of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-entry]"))) {
      this.controls[Number(control.dataset.entry)] = control;
    }
    this.groups = variant.choices.map(({ ask }) => /** @type {HTMLElement} */ (form.querySelector(`[data-choice=${ask}]`)));
    this.ticks = this.groups.map((group) => [...group.querySelectorAll("input")]);
    this.texts = [...form.querySelectorAll("textarea")];
  }

  /** @returns {Work} */
  read() {
    /** @type {(control: HTMLElement) => string} */
    const response = (control) => (control instanceof HTMLInputElement ? control.value : control.ariaPressed === "true" ? MARKED : "");
    return {
      entries: this.controls.map(response),
      choices: this.ticks.map((inputs) => inputs.map((input) => input.checked)),
      texts: this.texts.map((area) => area.value),
    };
  }

  /** @param {Partial<Work> | null} work What it leaves out is emptied. */
  write(work) {
    this.controls.forEach((control, at) => {
      if (control instanceof HTMLInputElement) control.value = work?.entries?.[at] ?? "";
      else control.ariaPressed = String(work?.entries?.[at] === MARKED);
    });
    this.ticks.forEach((inputs, group) => inputs.forEach((input, at) => (input.checked = work?.choices?.[group]?.[at] ?? false)));
    this.texts.forEach((area, at) => (area.value = work?.texts?.[at] ?? ""));
    this.unmark();
  }

  /** Takes the marks away, and dims what is pruned. */
  unmark() {
    const work = this.read();
    this.controls.forEach((control, at) => {
      control.parentElement?.classList.toggle("away", isPrunedAway(this.variant.entries[at], work));
      this.setState(at, "");
    });
    for (const group of this.groups) group.dataset.state = "";
  }

  /**
   * @param {number} at
   * @param {string} state A verdict, or "current".
   */
  setState(at, state) {
    this.controls[at].parentElement?.setAttribute("data-state", state);
    if (this.controls[at] instanceof HTMLInputElement) this.controls[at].ariaInvalid = String(["wrong", "unreadable"].includes(state));
  }

  /** @param {number} at Brings this entry into sight. */
  reveal(at) {
    this.controls[at].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} at Picks this entry out. */
  pointAt(at) {
    this.setState(at, "current");
    this.reveal(at);
  }
}
