// Swipes, by finger, pen or mouse. The style sheet keeps them from scrolling the page.

/** @import { Direction } from "./view.d.ts" */

/** In pixels. */
const SHORTEST_SWIPE = 10;

/**
 * @param {HTMLElement} area
 * @param {(direction: Direction) => void} move
 */
export function wireSwipes(area, move) {
  /** @type {PointerEvent | undefined} */
  let start;
  let hasSwiped = false;

  // Left alone, a swipe starts a fling, and the browser takes the next tap for stopping that.
  const preventFling = (/** @type {TouchEvent} */ event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  area.addEventListener("touchmove", preventFling, { passive: false });
  area.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    start = event.isPrimary && event.button === 0 ? event : undefined;
    hasSwiped = false;
    // A redraw may remove the touched cell, and its events then no longer reach `area`.
    if (event.target instanceof HTMLElement) {
      event.target.addEventListener("touchmove", preventFling, { passive: false });
    }
  });
  addEventListener("pointercancel", () => (start = undefined));
  addEventListener("pointerup", (end) => {
    if (start?.pointerId !== end.pointerId) return;
    const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
    start = undefined;
    hasSwiped = Math.max(Math.abs(dx), Math.abs(dy)) > SHORTEST_SWIPE;
    // A dialog may have opened since the swipe began.
    if (!hasSwiped || document.querySelector("dialog[open]")) return;
    if (Math.abs(dx) > Math.abs(dy)) move(dx > 0 ? "right" : "left");
    else move(dy > 0 ? "down" : "up");
  });
  // A swipe that stays on one button is not a click as well. A key's click has no detail.
  const swallow = (/** @type {MouseEvent} */ click) => {
    if (hasSwiped && click.detail > 0) click.stopPropagation();
  };
  area.addEventListener("click", swallow, true);
}
