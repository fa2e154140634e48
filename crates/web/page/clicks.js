// Double clicks and double taps. The first click often removes its own button, and the second must
// not land on whatever has appeared in its place.

/** Browsers do not count taps, so two clicks this close in time and place are a pair too. */
const PAIR_MS = 500;
const PAIR_PIXELS = 12;

/** @type {{ button: Element, click: MouseEvent } | undefined} The last click on a button. */
let first;

export function wireDoubleClicks() {
  // Sliders and lists act as soon as they are pressed.
  for (const type of /** @type {const} */ (["mousedown", "touchstart", "click"])) {
    addEventListener(type, filter, { capture: true, passive: false });
  }
  for (const type of ["keydown", "input"]) addEventListener(type, () => (first = undefined), true);
}

/** @param {MouseEvent | TouchEvent} event */
function filter(event) {
  const button = event.target instanceof Element ? event.target.closest("button, a") : null;
  // Buttons that stay in place, such as Undo or the marks, may be pressed as fast as one likes.
  const isRepeat =
    button?.parentElement === first?.button.parentElement && !button?.closest("[data-once]");
  if (isSecondOfPair(event) && !isRepeat) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event instanceof MouseEvent && event.type === "click") {
    // A click that comes from a key has no detail.
    first = button && event.detail > 0 ? { button, click: event } : undefined;
  }
}

/** @param {MouseEvent | TouchEvent} event */
function isSecondOfPair(event) {
  const point = "changedTouches" in event ? event.changedTouches[0] : event;
  if (!first || !point) return false;
  const { clientX, clientY, timeStamp } = first.click;
  const distance = Math.hypot(point.clientX - clientX, point.clientY - clientY);
  return event.detail > 1 || (event.timeStamp - timeStamp < PAIR_MS && distance < PAIR_PIXELS);
}
