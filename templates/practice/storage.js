// Keeps work across reloads. A browser may refuse storage, and the page then works without it.

const PREFIX = "gamedeck-practice:";

/** @type {(key: string) => any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The work is still on the page.
  }
}
