// Sentences from the messages that the slides use, and the notation of their formulas.

/** @typedef {(string | { of: string, cases?: [string, Message][] })[]} Message */
/** @typedef {Record<string, string | number | boolean>} Values */
/** @typedef {(id: string, values?: Values) => string} Say */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {(text: string) => string} A user's words as they may stand among ours, which they then cannot reorder. */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * @param {Record<string, Message>} messages
 * @param {string} lang
 * @returns {Say}
 */
export function speaker(messages, lang) {
  const plurals = new Intl.PluralRules(lang);
  /** @type {(message: Message, values: Values) => string} */
  const format = (message, values) => message.map((part) => {
    if (typeof part === "string") return part;
    const given = values[part.of];
    const value = typeof given === "boolean" ? (given ? "yes" : "no") : given;
    if (value === undefined) throw new Error(`A message needs ${part.of}`);
    if (!part.cases) return isolated(String(value));
    const chosen = part.cases.find(([key]) => key === String(value) || (typeof value === "number" && key === plurals.select(value)));
    return format((chosen ?? part.cases[part.cases.length - 1])[1], values);
  }).join("");
  // Pages keep to the default terms, whatever the preset.
  return (id, values = {}) => format(messages[id], { ai: false, ...values });
}

/**
 * The values by which a message names `items` as `name`: "a, b and c".
 * @param {Say} say
 * @param {string} name
 * @param {string[]} items
 * @param {"list-and" | "list-or"} joiner
 * @returns {Values}
 */
export function naming(say, name, items, joiner) {
  const MOST = 12;
  const isLong = items.length > MOST + 1;
  const last = isLong ? say("list-more", { count: items.length - MOST }) : (items.at(-1) ?? "");
  // Spanish changes its conjunction before the sounds "i" and "o".
  const sound = /^i/i.test(last) ? "i" : /^([oO8]|11$)/.test(last) ? "o" : "other";
  const first = items.slice(0, isLong ? MOST : -1).map(isolated).join(", ");
  return { [name]: items.length > 1 ? say(joiner, { first, last, sound }) : last, count: items.length, many: items.length > 4 };
}

/** @type {(items: (string | number)[], separator?: string, keep?: number) => string} */
export const elided = (items, separator = ", ", keep = 64) => (items.length > keep + 1 ? [...items.slice(0, keep - 1), "…", items.at(-1)] : items).join(separator);

/** @type {(members: (string | number)[], keep?: number) => string} */
export const setOf = (members, keep = 64) => (members.length ? `{${elided(members, ", ", keep)}}` : "∅");

/** @type {(name: string) => number[]} The depth of brackets after each character. */
const depths = (name) => {
  let depth = 0;
  return [...name].map((character) => (depth += Number("([{".includes(character)) - Number(")]}".includes(character))));
};

/** @type {(name: string) => string} A name as it stands in a sentence, where `7,5` needs its brackets. */
export const bracketed = (name) => (depths(name).some((depth, at) => depth <= 0 && [...name][at] === ",") ? `(${isolated(name)})` : isolated(name));

/** @type {(operator: string, name: string) => string} `g(7,5)`, without doubled brackets. */
export const applied = (operator, name) => (name.startsWith("(") && depths(name).findIndex((depth) => depth <= 0) === [...name].length - 1 ? `${operator}(${isolated(name.slice(1, -1))})` : `${operator}(${isolated(name)})`);
