// Plays the motions that lead from one step to the next. They come as cues, so nothing here knows what a figure means.

/**
 * @typedef {object} Repertoire
 * @property {[PropertyIndexedKeyframes, number, number][]} effects Keyframes, with their delay and duration.
 * @property {string[]} sprites The markup of what is seen only on its way.
 */
/** @typedef {number[]} Cue Its kind; the piece or sprite that moves; for a ghost, the piece that it lies by; and its effects. */

const [PIECE, SPRITE, GHOST_BELOW] = [0, 1, 2];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Animation[]} */
let running = [];
/** @type {Element[]} Ghosts and sprites. */
let passing = [];

/** Ends all motion at once, and leaves the step as it is drawn. */
export function land() {
  for (const animation of running) animation.cancel();
  for (const element of passing) element.remove();
  [running, passing] = [[], []];
}

/** @type {(svg: Element) => NodeListOf<Element>} */
const piecesOf = (svg) => svg.querySelectorAll("[data-part] > g:not([data-part])");

/**
 * @param {Element} element
 * @param {Repertoire["effects"][number]} effect
 */
function animate(element, [keyframes, delay, duration]) {
  const target = ("d" in keyframes && element.firstElementChild) || element;
  const animation = target.animate(keyframes, { delay, duration, fill: "both", easing: "ease-in-out" });
  animation.onfinish = () => running.every((other) => other.playState === "finished") && land();
  running.push(animation);
}

/**
 * A copy that is no part of the figure, and so has none of its keys.
 * @param {Element} piece
 * @returns {Element}
 */
function ghostOf(piece) {
  const ghost = /** @type {Element} */ (piece.cloneNode(true));
  for (const group of [ghost, ...ghost.querySelectorAll("g")]) {
    for (const name of group.getAttributeNames()) if (name.startsWith("data-")) group.removeAttribute(name);
  }
  return ghost;
}

/**
 * Call this while `svg` shows the earlier step, with no motion under way.
 * @param {Element} svg
 * @param {Cue[]} cues
 * @param {Repertoire} repertoire
 * @returns {() => void} What starts the motions, once `svg` shows the later step.
 */
export function prepareMotion(svg, cues, { effects, sprites }) {
  if (reducedMotion.matches || cues.length === 0) return () => {};
  const earlier = piecesOf(svg);
  const ghosts = cues.map(([kind, piece]) => (kind >= GHOST_BELOW ? ghostOf(earlier[piece]) : null));
  return () => {
    const later = piecesOf(svg);
    cues.forEach(([kind, mover, ...rest], at) => {
      const element = ghosts[at] ?? (kind === PIECE ? later[mover] : document.createElementNS(svg.namespaceURI, "g"));
      if (kind === SPRITE) svg.appendChild(element).innerHTML = sprites[mover];
      else if (kind !== PIECE) later[rest[0]][kind === GHOST_BELOW ? "before" : "after"](element);
      if (kind !== PIECE) passing.push(element);
      for (const effect of rest.slice(kind >= GHOST_BELOW ? 1 : 0)) animate(element, effects[effect]);
    });
  };
}

/** @param {Element[]} elements */
export function fadeIn(elements) {
  if (reducedMotion.matches) return;
  for (const element of elements) animate(element, [{ fillOpacity: [0, 1], strokeOpacity: [0, 1] }, 0, 250]);
}
