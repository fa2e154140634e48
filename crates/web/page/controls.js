// The buttons, the history's slider and the base.

import { all, drawSlider, find, make, setNumbers, setText, typed } from "./dom.js";
import { download } from "./files.js";
import { shownMistake } from "./review.js";
import { sizeName } from "./words.js";

/** @import { Client } from "./client.js" */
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

/** @param {Client} client */
export function wireControls(client) {
  for (const button of all("[data-action]")) {
    const { action = "" } = button.dataset;
    button.addEventListener("click", () => {
      if (action === "hint") client.stopAutoplay();
      client.send(action);
    });
  }
  for (const button of all("[data-move]")) {
    button.addEventListener("click", () => client.send({ move: button.dataset.move ?? "" }));
  }
  for (const link of all("[data-download]")) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      download("2048.jsonl", await client.host.record());
    });
  }
  step.addEventListener("input", () => client.adjust("go_to", step.valueAsNumber));
  const sizes = Array.from({ length: LARGEST_BASE }, (_, index) => index + 1);
  base.append(...[...sizes, ...sizes.map((it) => -it)].map((it) => make("option", {}, `${it}`)));
  base.addEventListener("change", () => client.send({ base: Number(base.value) }));
}

/**
 * @param {View} view
 * @param {boolean} isBusy Whether actions are still on their way, so that the controls are ahead.
 */
export function drawControls(view, isBusy) {
  find("board").ariaBusy = String(isBusy);
  const mistake = shownMistake(view);
  const advised = mistake?.better ?? (view.autoplay ? undefined : view.hint?.move);
  for (const edge of all("[data-move]")) {
    const { move = "" } = edge.dataset;
    edge.title = view.mode === "resizing" ? (RESIZES[move] ?? "") : `Move ${move}`;
    edge.classList.toggle("advised", move === advised);
    edge.classList.toggle("mistaken", move === mistake?.played);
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
