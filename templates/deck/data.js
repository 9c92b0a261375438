// What the program put into the deck.

import { find } from "../common/dom.js";

/**
 * @typedef {object} Data
 * @property {number[][]} stills
 * @property {[number[], string, string][]} slides The runs, the caption and the formula of each.
 * @property {Record<number, string>} notes
 * @property {number[]} stops Where key steps begin.
 * @property {Record<number, import("../common/motion.js").Cue[]>} cues
 * @property {import("../common/motion.js").Repertoire} repertoire
 * @property {[number, number[] | null, number | null][]} views From each slide on: the box of the drawing, and its outline.
 * @property {[string, string][]} outlines A heading, and a list as HTML.
 * @property {Record<number, string>} readings A lesson's own slides as HTML.
 */

/** @type {Data} */
export const data = JSON.parse(find("#data", HTMLScriptElement).text);
