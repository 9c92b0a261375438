// What a student types, in the form in which the page holds its answers: reduced fractions, with − and ∞.

/** @type {(a: bigint, b: bigint) => bigint} */
const commonDivisor = (a, b) => (b === 0n ? a : commonDivisor(b, a % b));

/** @type {(digits: string) => [bigint, bigint]} A decimal as a fraction. */
function ofDecimal(digits) {
  const [whole, fraction = ""] = digits.split(/[.,]/);
  return [BigInt(whole + fraction), 10n ** BigInt(fraction.length)];
}

/** @type {(typed: string) => string | null} */
function readNumber(typed) {
  const DECIMAL = String.raw`\d+(?:[.,]\d*)?|[.,]\d+`;
  const found = new RegExp(`^([-−–+]?)(?:(inf|infinity|∞)|(${DECIMAL})(?:[/⁄](${DECIMAL}))?)$`, "i").exec(typed);
  if (!found) return null;
  const [, sign, infinity, above, below = "1"] = found;
  const minus = sign === "" || sign === "+" ? "" : "−";
  if (infinity) return `${minus || "+"}∞`;
  const [[a, b], [c, d]] = [ofDecimal(above), ofDecimal(below)];
  if (c === 0n) return null;
  if (a === 0n) return "0";
  const divisor = commonDivisor(a * d, b * c);
  const [top, bottom] = [(a * d) / divisor, (b * c) / divisor];
  return bottom === 1n ? `${minus}${top}` : `${minus}${top}/${bottom}`;
}

/**
 * @param {string} typed
 * @param {string} like The right answer, which tells whether a letter, a number or a list is wanted.
 * @returns {{ response: string | null, sign: string }} `null` if it cannot be read. The sign is that of a bound.
 */
export function readResponse(typed, like) {
  const text = typed.normalize("NFKC").trim().replace(/^(<=|=<|⩽)/, "≤").replace(/^(>=|=>|⩾)/, "≥");
  const [, sign, rest] = /^([≤≥]?)=?\s*(.*)$/s.exec(text) ?? ["", "", ""];
  // A dash or a cross is how people say that a node has no value.
  if (/^[-−–x×]?$/i.test(text)) return { response: "", sign: "" };
  if (/^[A-Z]$/.test(like)) return { response: /^[a-z]$/i.test(text) ? text.toUpperCase() : null, sign };
  const list = rest.replace(/^[([]\s*|\s*[)\]]$/g, "");
  // In a list, a comma is a decimal mark only if something else parts the numbers.
  const separator = [/\s*;\s*/, /\s*,\s+/, /\s*,\s*/].find((own) => own.test(list)) ?? /\s+/;
  const numbers = (like.includes(";") ? list.split(separator) : [rest]).map((part) => readNumber(part.replace(/\s/g, "")));
  return { response: numbers.includes(null) ? null : numbers.join(";"), sign };
}
