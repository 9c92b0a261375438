// The game's own words, and how it ends: shown, and edited.

import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { given, say, show } from "../common/page.js";
import { act, change, desk } from "./desk.js";
import { withKey } from "./drawing.js";
import { fill } from "./selection.js";

const WORD_KEYS = ["title", "rules", "modelling"];
const misereBox = find("#misere", HTMLInputElement);

/** @type {(key: string) => HTMLTextAreaElement} */
const fieldOf = (key) => find(`#own-${key}`, HTMLTextAreaElement);

/** @type {(key: string) => Record<string, string> | null} */
function translationsOf(key) {
  const value = desk.drawing.keys[key];
  return typeof value === "object" ? /** @type {Record<string, string> | null} */ (value) : null;
}

/** @type {(key: string) => string} In the page's language, or else as the program falls back. */
function wordsOf(key) {
  const translations = translationsOf(key);
  return String((translations ? (translations[given.lang] ?? translations.en ?? Object.values(translations)[0]) : desk.drawing.keys[key]) ?? "");
}

export function drawNotes() {
  const [title, rules, modelling] = WORD_KEYS.map((key) => wordsOf(key).split(/\n\s*\n/).filter((words) => words.trim()));
  misereBox.checked = Boolean(desk.drawing.keys.misere);
  const ending = say(misereBox.checked ? "rules-misere" : "rules-normal");
  /** @type {(paragraphs: string[]) => HTMLElement[]} */
  const set = (paragraphs) => paragraphs.map((words) => html("p", {}, words));
  show("ending", ending);
  show("words", ...title.map((words) => html("h2", {}, words)), ...set([...rules, ending, ...modelling, ...(misereBox.checked ? [say("model-misere")] : [])]));
  for (const key of WORD_KEYS) fill(fieldOf(key), wordsOf(key));
}

export function listenToNotes() {
  misereBox.addEventListener("change", () => act(() => {
    change(withKey(desk.drawing, "misere", misereBox.checked || undefined));
    desk.wantsFit = true;
  }));
  for (const key of WORD_KEYS) {
    fieldOf(key).addEventListener("input", () => act(() => {
      const [words, translations] = [fieldOf(key).value, translationsOf(key)];
      change(withKey(desk.drawing, key, translations ? { ...translations, [given.lang]: words } : words || undefined), key);
    }));
  }
}
