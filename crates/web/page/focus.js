// The keyboard's focus, and who gets the arrow keys: the board, or a slider or a list.

import { all, find } from "./dom.js";

const ARROW_KEY = /^(Arrow|Home$|End$)/;

/** @type {EventTarget | null} What the mouse or a finger pressed last, until Tab is used. */
let pressed = null;

export function wireFocus() {
  addEventListener("pointerdown", ({ target }) => {
    pressed = target instanceof HTMLLabelElement ? target.control : target;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") pressed = null;
  });
  for (const list of all("select")) {
    // Arrows step through a closed list, and each step is a change. Any other change is a choice.
    let isStepping = false;
    list.addEventListener("keydown", (event) => {
      isStepping = ARROW_KEY.test(event.key) && !event.altKey;
    });
    list.addEventListener("keyup", () => (isStepping = false));
    list.addEventListener("change", () => isStepping || focusBoard());
  }
}

export function focusBoard() {
  find("stage").focus({ preventScroll: true, focusVisible: false });
}

/**
 * Whether a key is for the control that has the focus, and not for the game. Someone who has set a
 * slider or a list by pointer still wants the arrows for the board.
 * @param {KeyboardEvent} event
 */
export function isForControl({ key, target }) {
  if (!(target instanceof Element)) return false;
  // The list of keys scrolls.
  if (target.closest("#help") && ARROW_KEY.test(key)) return true;
  if (key === "Enter") return target.matches("button, a, select");
  return ARROW_KEY.test(key) && target.matches("select, [type=range]") && target !== pressed;
}

/**
 * Calls `draw`. If that hides the control that has the focus, the board gets it.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (focused?.closest("[hidden]")) focusBoard();
}
