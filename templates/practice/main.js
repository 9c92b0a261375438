// Brings each set of exercises on the page to life: its tabs, its buttons and what they say.

import { Demonstration } from "./demonstration.js";
import { inOrder, isBlank, mark } from "./marking.js";
import { Sheet } from "./sheet.js";
import { recall, remember } from "./storage.js";

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(text: string, onclick: () => void) => HTMLElement} */
const button = (text, onclick) => element("button", { type: "button", onclick }, text);

/** @type {(text: string, className?: string) => HTMLElement} */
const paragraph = (text, className = "") => element("p", { className }, text);

/** @param {Element} section */
function setUp(section) {
  /** @type {{ words: Record<string, string>, exercises: { name: string, variants: import("./marking.js").Variant[] }[] }} */
  const { words, exercises } = JSON.parse(section.querySelector("script")?.text ?? "");
  const placeKey = `place ${exercises.map(({ variants }) => variants[0].id).join()}`;
  /** @type {{ exercise: number, variants: number[] }} */
  const place = recall(placeKey) ?? { exercise: 0, variants: exercises.map(() => 0) };
  const form = element("form", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
  const report = element("div", { className: "report", role: "status" });
  /** @type {Sheet} */
  let sheet;
  /** @type {Demonstration | null} */
  let demonstration = null;

  /** @param {...HTMLElement} paragraphs */
  function say(...paragraphs) {
    delete document.body.dataset.result;
    report.replaceChildren(...paragraphs);
  }

  function onChange() {
    remember(sheet.variant.id, sheet.read());
    sheet.unmark();
    say();
  }

  function check() {
    const work = sheet.read();
    sheet.unmark();
    if (!work.entries.some((text) => text.trim()) && !work.choices.flat().includes(true)) {
      say(paragraph(words.untouched));
      document.body.dataset.result = "wrong";
      return;
    }
    const { verdicts, choices, mistakes } = mark(sheet.variant, work, words);
    // A tick beside everything that was rightly left alone would hide the others.
    verdicts.forEach((verdict, at) => sheet.setState(at, verdict === "right" && !work.entries[at] ? "" : verdict));
    choices.forEach((verdict, at) => (sheet.groups[at].dataset.state = verdict));
    const all = [...verdicts, ...choices];
    const isRight = !verdicts.includes("empty") && all.every((verdict) => ["right", "ignored", "empty"].includes(verdict));
    const explained = mistakes.map(({ kind, sentence }) => {
      const told = paragraph(sentence);
      told.dataset.mistake = kind;
      return told;
    });
    const notes = [all.includes("follows") && words.follows, all.includes("unreadable") && words.unreadable, verdicts.includes("empty") && words.unfinished];
    const praise = isRight ? [paragraph(choices.includes("empty") ? words.open : words.right, "praise")] : [];
    say(...praise, ...explained, ...notes.flatMap((note) => (note ? [paragraph(note)] : [])));
    const firstSlip = inOrder(sheet.variant.entries).find((at) => verdicts[at] === "wrong");
    if (firstSlip !== undefined) sheet.reveal(firstSlip);
    document.body.dataset.result = isRight ? "right" : "wrong";
  }

  function hint() {
    const [{ entries, steps }, work] = [sheet.variant, sheet.read()];
    const { verdicts } = mark(sheet.variant, work, words);
    /** @type {(at: number) => boolean} Working that is not asked for still leads to what is. */
    const isMissing = (at) => verdicts[at] === "ignored" && entries[at].right !== "" && !work.entries[at] && verdicts.includes("empty");
    const next = inOrder(entries).find((at) => ["wrong", "unreadable", "empty"].includes(verdicts[at]) || isMissing(at));
    sheet.unmark();
    if (next === undefined) return say(paragraph(words.done));
    sheet.pointAt(next);
    const { step, mistake } = entries[next];
    say(paragraph(step === null ? mistake.sentence : steps[step][0]));
    if (isBlank(entries[next])) sheet.controls[next].focus({ preventScroll: true });
  }

  /** @param {boolean} isWanted */
  function demonstrate(isWanted) {
    demonstration?.end();
    demonstration = null;
    [tools.hidden, player.hidden] = [isWanted || sheet.variant.entries.length === 0, !isWanted];
    for (const control of form.querySelectorAll("input, button, textarea")) control.toggleAttribute("disabled", isWanted);
    say();
    if (isWanted) demonstration = new Demonstration(sheet, (counter, reason, formula) => report.replaceChildren(paragraph(`${counter} · ${reason}`), paragraph(formula, "formula")));
  }

  /** @type {(isWanted: boolean) => void} The button that was pressed goes away, so another takes the focus. */
  function switchTo(isWanted) {
    demonstrate(isWanted);
    (isWanted ? player : tools).querySelector("button")?.focus({ preventScroll: true });
  }

  /** @type {(exercise: number, advance: number) => void} */
  function open(exercise, advance) {
    demonstration?.end();
    demonstration = null;
    const { variants } = exercises[exercise];
    [place.exercise, place.variants[exercise]] = [exercise, (place.variants[exercise] + advance) % variants.length];
    remember(placeKey, place);
    sheet = new Sheet(form, variants[place.variants[exercise]]);
    sheet.write(recall(sheet.variant.id));
    tabs.forEach((tab, at) => (tab.ariaCurrent = String(at === exercise)));
    another.hidden = variants.length === 1;
    counter.textContent = another.hidden ? "" : `${place.variants[exercise] + 1} / ${variants.length}`;
    demonstrate(false);
  }

  const tabs = exercises.map(({ name }, at) => button(name, () => open(at, 0)));
  const [checker, another] = [button(words.check, check), button(words.another, () => open(place.exercise, 1))];
  const counter = element("span", {});
  const clear = button(words.clear, () => {
    sheet.write({ texts: sheet.read().texts });
    onChange();
  });
  const tools = element("div", { className: "tools" }, checker, button(words.hint, hint), button(words.show, () => switchTo(true)), clear, another, counter);
  /** @type {(direction: number) => () => void} */
  const turn = (direction) => () => demonstration?.show(demonstration.index + direction);
  const player = element("div", { className: "tools" }, button(words.next, turn(1)), button(words.previous, turn(-1)), button(words.stop, () => switchTo(false)));
  checker.toggleAttribute("data-check");
  form.addEventListener("input", ({ target }) => {
    // The sign takes half the room, and few keyboards have it.
    if (target instanceof HTMLInputElement && /^[<>]=/.test(target.value)) target.value = target.value.replace("<=", "≤").replace(">=", "≥");
    onChange();
  });
  form.addEventListener("click", ({ target }) => {
    const toggle = /** @type {Element} */ (target).closest("button[data-entry]");
    if (!toggle) return;
    toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    onChange();
  });
  form.addEventListener("keydown", ({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && check());
  const nav = element("nav", { className: "tools", ariaLabel: words.exercises, hidden: tabs.length === 1 }, ...tabs);
  section.append(nav, form, element("div", { className: "desk" }, report, tools, player));
  open(place.exercise, 0);
}

document.querySelectorAll(".practice").forEach(setUp);
