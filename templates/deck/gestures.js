// Swipes on the slide, and hiding the controls while the mouse rests.

/**
 * @param {HTMLElement} surface
 * @param {(direction: number) => void} onSwipe 1 for the next slide, -1 for the previous
 */
export function listenForSwipes(surface, onSwipe) {
  /** @type {Touch | null} */
  let start = null;
  surface.addEventListener("touchstart", ({ touches, target }) => {
    // A finger on a wide table or formula means to scroll that.
    const scroller = /** @type {Element} */ (target).closest(".scrolls, pre");
    start = touches.length === 1 && !(scroller && scroller.scrollWidth > scroller.clientWidth) ? touches[0] : null;
  }, { passive: true });
  surface.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start || (visualViewport?.scale ?? 1) > 1.05) return;
    const [across, down] = [start.clientX - end.clientX, start.clientY - end.clientY];
    start = null;
    if (Math.abs(across) > Math.max(40, Math.abs(down))) onSwipe(Math.sign(across));
  });
}

/** @param {HTMLElement} element */
export function markWhenIdle(element) {
  let timer = 0;
  const wake = () => {
    element.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.add("idle"), 2000);
  };
  for (const type of ["pointermove", "pointerdown"]) element.addEventListener(type, wake);
  wake();
}
