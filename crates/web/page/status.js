// What is said around the board: scores, the mode, notes, and the state of the connection.

import { slideBetween } from "./board.js";
import { find, make, setChildren, setNumbers, setText } from "./dom.js";
import { focusBoard } from "./focus.js";
import { capitalised } from "./words.js";

/** @import { View } from "./view.d.ts" */

const USUAL_BASE = 2;

const game = find("game");

/** @param {string} loss Why the game cannot be reached, or "". */
export function drawConnection(loss) {
  setText(find("connection"), loss);
  const wasInert = game.inert;
  game.inert = loss !== "";
  if (game.inert) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  else if (wasInert) focusBoard();
}

/** @param {View} view */
export function drawMode(view) {
  game.dataset.mode = view.mode;
  const isReviewing = view.page.review?.open ?? false;
  game.classList.toggle("reviewing", isReviewing);
  find("resizing").hidden = view.mode !== "resizing";
  find("looking").hidden = !view.page.looking || isReviewing || view.mode === "resizing";
  find("history").hidden = view.mode === "resizing";
}

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawScores(view, before) {
  setText(find("score"), view.score);
  setText(find("best"), view.best);
  setText(find("best-label"), view.aided ? "Best, aided" : "Best, unaided");
  find("best-label").classList.toggle("aided", view.aided);
  setNumbers(game, { "score-digits": Math.max(view.score.length, view.best.length) });
  const gained = view.autoplay ? "0" : (slideBetween(view, before)?.gained ?? "0");
  if (gained === "0") return;
  find("gain").replaceChildren(make("b", {}, gained.startsWith("-") ? gained : `+${gained}`));
}

/**
 * @param {View} view
 * @param {{ error: string, note: string }} remarks The page's own, on the last action.
 */
export function drawNotes(view, remarks) {
  const baseNote = `Base ${view.base}. Press or choose ${USUAL_BASE} for the usual numbers.`;
  /** @type {[kind: string, text: string | null][]} */
  const lines = [
    ["warning", view.warning],
    ["warning", remarks.error],
    ["note", remarks.note],
    ...view.notes.map((note) => /** @type {[string, string]} */ (["note", note])),
    ["note", view.base === USUAL_BASE ? null : baseNote],
  ];
  find("rescue").hidden = view.page.saved;
  setChildren(
    find("notes"),
    lines.filter(([, text]) => text),
    ([kind, text]) => make("li", { class: kind }, capitalised(text ?? "")),
  );
}
