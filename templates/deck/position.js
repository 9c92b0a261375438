// Which slide is showing. The address holds its number, so a reload or a link comes back to it.

import { announce, share } from "./link.js";
import { slides } from "./slides.js";

/** @type {((index: number) => void)[]} */
const watchers = [];

/** @returns {number} */
function indexInAddress() {
  return clamp((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
}

/**
 * @param {number} index
 * @returns {number}
 */
function clamp(index) {
  return Math.max(0, Math.min(slides.length - 1, index));
}

export let current = indexInAddress();
let addressTimer = 0;

// The address follows a moment later. Writing it would hold up the slide's first frame,
// and browsers refuse a flood of history updates, such as a held key or the scrubber makes.
function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(history.state, "", `#${current + 1}`), 150);
}

/** @param {number} index */
export function goTo(index) {
  if (clamp(index) === current) return;
  current = clamp(index);
  writeAddress();
  for (const watcher of watchers) watcher(current);
  announce();
}

/**
 * Calls `watcher` now, and on every change of slide.
 * @param {(index: number) => void} watcher
 */
export function watch(watcher) {
  watchers.push(watcher);
  watcher(current);
}

addEventListener("hashchange", () => goTo(indexInAddress()));
share("slide", () => current, goTo);
