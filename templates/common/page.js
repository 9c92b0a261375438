// What the program put into the page.

import { find } from "./dom.js";
import { speaker } from "./words.js";

export const given = JSON.parse(find("#data", HTMLScriptElement).text);
export const say = speaker(given.messages, given.lang);
/** @type {Record<string, string>} */
export const colours = given.colours;
/** The computer takes a moment, so that its move can be seen as a move. */
export const THINKING_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 500;

/** @type {(id: string, action: () => void) => void} */
export const onPress = (id, action) => find(`#${id}`, HTMLButtonElement).addEventListener("click", action);

/** @type {(id: string, isUsable: boolean) => void} A disabled button would drop the keyboard's place. */
export const allow = (id, isUsable) => find(`#${id}`, HTMLButtonElement).setAttribute("aria-disabled", String(!isUsable));

/** @type {(id: string, ...content: (Node | string)[]) => void} */
export const show = (id, ...content) => find(`#${id}`, Element).replaceChildren(...content);
