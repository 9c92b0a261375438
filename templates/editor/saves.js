// A drawing as a game file, and as a link. Both are stored by users, so both must always be read as they are written here.

import { EMPTY, Fault, checked, framed, labelsOf, tidyName } from "./drawing.js";
import { arcsText, parseArcs } from "./notation.js";
import { tidied } from "./tidy.js";
import { parseToml, tomlKey, tomlValue } from "./toml.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

/** @type {(drawing: Drawing) => string} */
export function gameFile(drawing) {
  const { vertices, start } = drawing;
  const kept = [...labelsOf(drawing)].filter(([name]) => vertices.some((vertex) => vertex.name === name));
  const all = { game: "digraph", ...drawing.keys, arcs: arcsText(drawing), start: vertices[start ?? -1]?.name, labels: kept.length ? Object.fromEntries(kept) : undefined };
  const lines = Object.entries(all).filter(([, value]) => value !== undefined && value !== "").map(([key, value]) => `${tomlKey(key)} = ${tomlValue(value)}`);
  return [...lines, "", "[coordinates]", ...vertices.map(({ name, x, y }) => `${tomlKey(name)} = [${x}, ${y}]`), ""].join("\n");
}

/** @type {(text: string, most: number[]) => Drawing} */
export function fromGameFile(text, most) {
  const { game, arcs: typed, start, coordinates, ...keys } = parseToml(text);
  if (game !== "digraph" || typeof typed !== "string" || keys.leaves !== undefined) throw new Fault("editor-other-game");
  if (typeof (keys.misere ?? false) !== "boolean") throw new Fault("editor-bad-key", { key: "misere" });
  if (typeof (keys.labels ?? {}) !== "object") throw new Fault("editor-bad-key", { key: "labels" });
  const { names, arcs } = parseArcs(typed);
  const places = new Map(Object.entries(coordinates ?? {}).map(([name, place]) => [tidyName(name), place]));
  if (coordinates && places.size !== names.length) throw new Fault("editor-damaged");
  const vertices = names.map((name, at) => ({ name, x: coordinates ? places.get(name)?.[0] : at, y: coordinates ? places.get(name)?.[1] : 0 }));
  const drawing = checked({ ...EMPTY, vertices, arcs, keys, start: start === undefined ? null : names.indexOf(tidyName(String(start))) }, most);
  return coordinates ? framed(drawing) : tidied(drawing);
}

/** @type {(text: string) => string} FNV-1a, by which a link that was cut short or mistyped is noticed. */
export const checksum = (text) => ([...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0).toString(36);

/** @type {(drawing: Drawing) => string} The part of a link after its `#`. */
export function linkText({ vertices, arcs, start, keys }) {
  const json = JSON.stringify([vertices.map(({ name, x, y }) => [name, x, y]), arcs.flat(), start, keys]);
  const body = btoa([...new TextEncoder().encode(json)].map((byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `1.${body}.${checksum(body)}`;
}

/** @type {(text: string, most: number[]) => Drawing} */
export function fromLinkText(text, most) {
  const [version, body, sum] = text.split(".");
  let drawing;
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    /** @type {[[string, number, number][], number[], unknown, unknown]} */
    const [vertices, ends, start, keys] = JSON.parse(new TextDecoder().decode(bytes));
    drawing = { vertices: vertices.map(([name, x, y]) => ({ name, x, y })), arcs: ends.flatMap((from, at) => (at % 2 ? [] : [[from, ends[at + 1]]])), start, keys };
  } catch {
    throw new Fault("editor-bad-link");
  }
  if (version !== "1" || sum !== checksum(body)) throw new Fault("editor-bad-link");
  return framed(checked(drawing, most));
}
