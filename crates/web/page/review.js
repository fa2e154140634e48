// A game's review: its card, the marks along the history's slider, and the better move's arrow.

import { find, make, setChildren, setNumbers, setText, typed } from "./dom.js";
import { chanceRow, chanceTitle } from "./hint.js";
import { percent } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Mistake, Review, View } from "./view.d.ts" */

const OFFER = "See what should have been played.";
const COPY = "This game is a copy. The reviewed one is kept as it was.";
const WORKING = "Looking for mistakes…";

/** @param {Client} client */
export function wireReview(client) {
  find("marks").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) client.send({ mistake: Number(target.value) });
  });
}

/**
 * The mistake that was made on the board that is shown, if any.
 * @param {View} view
 */
export function shownMistake({ page: { review } }) {
  return review?.open && review.shown !== null ? review.mistakes[review.shown] : undefined;
}

/** @param {View} view */
export function drawReview(view) {
  const { review, offers_review: isOffered, can_return_to_review: isCopy } = view.page;
  const isOpen = review?.open ?? false;
  const mistake = shownMistake(view);
  find("review").hidden = !(isOpen || isOffered || isCopy);
  find("review-anytime").hidden = isOpen || isOffered;
  find("review-start").hidden = !isOffered;
  find("review-return").hidden = isOpen || !isCopy;
  find("review-close").hidden = find("review-steps").hidden = !isOpen;
  const whileClosed = isCopy ? COPY : OFFER;
  setText(find("review-summary"), isOpen ? (review?.summary ?? WORKING) : whileClosed);

  const progress = typed("review-progress", HTMLProgressElement);
  progress.hidden = !isOpen || review?.summary !== null;
  progress.value = review?.progress ?? 0;
  // A disabled button would drop the keyboard's focus.
  find("previous-mistake").ariaDisabled = String(!review?.has_previous);
  find("next-mistake").ariaDisabled = String(!review?.has_next);

  find("mistake").hidden = !mistake;
  typed("better-move", SVGSVGElement).dataset.towards = mistake?.better ?? "";
  if (review && mistake) drawMistake(review, mistake);
  drawMarks(review?.mistakes ?? [], view.steps, mistake);
}

/**
 * @param {Review} review
 * @param {Mistake} mistake
 */
function drawMistake({ mistakes }, mistake) {
  const place = `${mistakes.indexOf(mistake) + 1} of ${mistakes.length}`;
  setText(find("mistake-title"), `Mistake ${place}, at move ${mistake.move}`);
  setText(find("mistake-measure"), chanceTitle(mistake.horizon));
  /** @type {[name: string, chance: number, kind: string][]} */
  const rows = [
    [`${mistake.played} was played`, mistake.chance_played, "played"],
    [`${mistake.better} was better`, mistake.chance_better, "better"],
  ];
  setChildren(find("mistake-chances"), rows, (row) => chanceRow(...row));
}

/**
 * @param {Mistake[]} mistakes
 * @param {number} steps
 * @param {Mistake | undefined} shown
 */
function drawMarks(mistakes, steps, shown) {
  const marks = find("marks");
  setChildren(marks, [...mistakes.entries()], ([index, mistake]) => {
    const title = describeMistake(mistake);
    const mark = make("button", { type: "button", value: `${index}`, title, tabindex: "-1" });
    setNumbers(mark, { step: mistake.step });
    return mark;
  });
  setNumbers(marks, { steps });
  for (const [index, mark] of [...marks.children].entries()) {
    mark.ariaCurrent = String(mistakes[index] === shown);
  }
}

/** @param {Mistake} mistake */
export function describeMistake({ move, played, better, chance_played, chance_better }) {
  const outcome = `${better} was better (${percent(chance_better)})`;
  return `Mistake at move ${move}: ${played} was played (${percent(chance_played)}); ${outcome}.`;
}
