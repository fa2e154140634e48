// The buttons, the history's slider and the base.

import { all, find, make, setNumbers, setText, typed } from "./dom.js";
import { focusBoard } from "./status.js";
import { sizeName } from "./words.js";

/** @import { Link } from "./link.js" */
/** @import { View } from "./view.d.ts" */

/** @type {Record<string, string>} */
const RESIZES = {
  left: "Remove the right column",
  up: "Add a row on top",
  right: "Add a column on the right",
  down: "Remove the top row",
};
const LARGEST_BASE = 10;

const step = typed("step", HTMLInputElement);
const base = typed("base", HTMLSelectElement);

/** @param {Link} link */
export function wireControls(link) {
  for (const button of all("[data-action]")) {
    const { action = "" } = button.dataset;
    button.addEventListener("click", () => {
      if (["undo", "redo", "hint"].includes(action)) link.takeOver();
      link.send(action);
    });
  }
  for (const button of all("[data-move]")) {
    button.addEventListener("click", () => link.send({ move: button.dataset.move ?? "" }));
  }
  for (const button of all("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  find("quit").addEventListener("click", askToQuit);
  // A phone's back button closes a dialog with no key.
  find("help").addEventListener("cancel", () => link.send("cancel"));

  step.addEventListener("input", () => {
    if (!link.busy) link.takeOver();
    link.adjust("go_to", step.valueAsNumber);
  });
  const sizes = Array.from({ length: LARGEST_BASE }, (_, index) => index + 1);
  base.append(...[...sizes, ...sizes.map((it) => -it)].map((it) => make("option", {}, `${it}`)));
  base.addEventListener("change", () => link.send({ base: Number(base.value) }));

  // These controls use the arrow keys, which someone who set them by pointer wants for the board.
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), true);
  addEventListener("keydown", () => (isPointing = false), true);
  for (const control of all("select, [type=range]")) {
    const ending = control === base ? "change" : "pointerup";
    control.addEventListener(ending, () => isPointing && focusBoard());
  }
}

export function askToQuit() {
  typed("quitter", HTMLDialogElement).showModal();
}

/**
 * @param {View} view
 * @param {boolean} isBusy Whether actions are still on their way, so that the controls are ahead.
 */
export function drawControls(view, isBusy) {
  find("board").ariaBusy = String(isBusy);
  for (const edge of all("[data-move]")) {
    const { move = "" } = edge.dataset;
    edge.title = view.mode === "resizing" ? (RESIZES[move] ?? "") : `Move ${move}`;
    edge.classList.toggle("advised", view.hint?.move === move && !view.autoplay);
  }
  // A disabled button would drop the keyboard's focus.
  find("undo").ariaDisabled = String(view.step === 0);
  find("redo").ariaDisabled = String(view.step === view.steps);
  find("resize").ariaPressed = String(view.mode === "resizing");
  setText(find("position"), `${view.step} / ${view.steps}`);
  setNumbers(find("position"), { digits: String(view.steps).length });
  setText(find("size"), sizeName(view));
  setText(find("preview"), sizeName(view));
  if (isBusy) return;
  drawSlider(step, view.step, view.steps, `step ${view.step} of ${view.steps}`);
  if (base.value !== String(view.base)) base.value = String(view.base);
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} value
 * @param {number} max
 * @param {string} name
 */
export function drawSlider(slider, value, max, name) {
  slider.max = String(max);
  slider.valueAsNumber = value;
  slider.ariaValueText = name;
  setNumbers(slider, { filled: max === 0 ? 0 : value / max });
}
