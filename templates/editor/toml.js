// As much of TOML as game files of digraphs use.

import { Fault } from "./drawing.js";

/** @type {(text: string) => string} */
const unescaped = (text) => text.replace(/\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|\s*\n\s*|.)/g, (_, code) => {
  const plain = /** @type {Record<string, string>} */ ({ n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", '"': '"', "\\": "\\" })[code];
  if (plain === undefined && !/^[uU].|\n/.test(code)) throw new RangeError(code);
  return plain ?? (code.includes("\n") ? "" : String.fromCodePoint(parseInt(code.slice(1), 16)));
});

/** @type {(source: string) => Record<string, any>} */
export function parseToml(source) {
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  let at = 0;
  /** @param {RegExp} pattern */
  const take = (pattern) => {
    const found = Object.assign(new RegExp(`(?:\\s|#.*(?=\\n|$))*(?:${pattern.source})`, "y"), { lastIndex: at }).exec(text);
    at += found?.[0].length ?? 0;
    return found;
  };
  /** @param {RegExp} pattern */
  const need = (pattern) => {
    const found = take(pattern);
    if (!found) throw new RangeError(pattern.source);
    return found;
  };
  const string = () => {
    const found = take(/"{3}\n?((?:\\[^]|[^\\])*?"{0,2})"{3}(?!")|'{3}\n?([^]*?'{0,2})'{3}(?!')|"(?!"")((?:\\.|[^"\\\n])*)"|'(?!'')([^'\n]*)'/);
    return found && (found[2] ?? found[4] ?? unescaped(found[1] ?? found[3]));
  };
  /** @type {(table: Record<string, any>, sign: RegExp) => [Record<string, any>, string]} The table that a dotted key leads to, and its last part. */
  const dotted = (table, sign) => {
    const key = string() ?? need(/([\w-]+)/)[1];
    if (!take(/\./)) return need(sign), [table, key];
    const inner = (table[key] ??= Object.create(null));
    if (typeof inner !== "object") throw new RangeError(key);
    return dotted(Array.isArray(inner) ? inner.at(-1) : inner, sign);
  };
  /** @param {Record<string, any>} within */
  const entry = (within) => {
    const [table, key] = dotted(within, /=/);
    if (key in table) throw new RangeError(key);
    table[key] = value();
  };
  /** @type {(close: RegExp, item: () => void) => void} */
  const items = (close, item) => {
    while (!take(close)) {
      item();
      if (!take(/,/)) return void need(close);
    }
  };
  /** @returns {unknown} */
  const value = () => {
    const [list, table] = [/** @type {unknown[]} */ ([]), Object.create(null)];
    if (take(/\[/)) return items(/\]/, () => list.push(value())), list;
    if (take(/\{/)) return items(/\}/, () => entry(table)), table;
    const quoted = string();
    if (quoted !== null) return quoted;
    const word = need(/\+?(true|false|-?inf|0[xob][\da-fA-F_]+|-?\d[\d_.eE+-]*)/)[1].replaceAll("_", "");
    // Links and storage are JSON, which has no infinity. The program reads it from text as well.
    return word.endsWith("inf") ? word : /^0[xob]/.test(word) ? Number(word) : JSON.parse(word);
  };
  const root = Object.create(null);
  try {
    for (let table = root; !take(/$/); ) {
      const header = take(/\[(\[?)/);
      if (!header) {
        entry(table);
        continue;
      }
      const [outer, key] = dotted(root, header[1] ? /\]\]/ : /\]/);
      table = header[1] ? Object.create(null) : (outer[key] ??= Object.create(null));
      if (header[1]) (outer[key] ??= []).push(table);
      if (typeof table !== "object") throw new RangeError(key);
    }
  } catch {
    take(/(?:)/);
    throw new Fault("editor-bad-file", { line: text.slice(0, at).split("\n").length });
  }
  return root;
}

/** @type {(value: unknown) => string} */
export function tomlValue(value) {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  if (typeof value === "object" && value) return `{ ${Object.entries(value).map(([key, item]) => `${tomlKey(key)} = ${tomlValue(item)}`).join(", ")} }`;
  const isPlain = typeof value === "string" && value.includes("\n") && !/'{3}|'$|[^\P{Cc}\n]/u.test(value);
  const fence = "'".repeat(3);
  return isPlain ? `${fence}\n${value}${fence}` : JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}

/** @type {(key: string) => string} */
export const tomlKey = (key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));
