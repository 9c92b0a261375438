// What a picture of a position is given, so that moves can be made on it.

/**
 * @typedef {object} Hands
 * @property {(to: number, kind: string, label: string, ...content: (Node | string)[]) => HTMLElement} offer Makes a move's button.
 * @property {(to: number) => void} play
 * @property {(advice: string, moves: number[]) => void} narrow Says what to touch next, and picks out the buttons of those moves.
 *
 * @typedef {(table: import("./table.js").Table, path: number[], moves: number[], hands: Hands) => Element[]} Painter
 */

/** @type {(element: Element, touch: () => void) => void} A second way to a move, beside its button. */
export function onTouch(element, touch) {
  element.classList.add("touchable");
  element.addEventListener("click", (event) => {
    // The board then knows that the touch has been answered.
    event.preventDefault();
    touch();
  });
}

/** @type {(all: Element[], kind: string, marked: Element[]) => void} */
export function markOnly(all, kind, marked) {
  for (const element of all) element.classList.toggle(kind, marked.includes(element));
}
