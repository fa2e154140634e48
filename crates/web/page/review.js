// A game's review: its card, and the better move's arrow.

import { find, setChildren, setText, typed } from "./dom.js";
import { chanceRow, chanceTitle } from "./hint.js";
import { drawTimeline } from "./timeline.js";

/** @import { Client } from "./client.js" */
/** @import { Mistake, Review, View } from "./view.d.ts" */

const OFFER = "See what should have been played.";
const COPY = "This game is a copy. The reviewed one is kept as it was.";
const WORKING = "Looking for mistakes…";

/** @param {Client} client */
export function wireReview(client) {
  find("blamed").addEventListener("click", () => {
    const blamed = client.view?.page.review?.blamed;
    if (blamed) client.send({ go_to: blamed.step });
  });
}

/**
 * The mistake that was made on the board that is shown, if any. The move that the verdict blames
 * counts as one, however little it lost.
 * @param {View} view
 */
export function shownMistake({ step, page: { review } }) {
  if (!review?.open) return undefined;
  if (review.shown !== null) return review.mistakes[review.shown];
  return review.blamed?.step === step ? review.blamed : undefined;
}

/** @param {View} view */
export function drawReview(view) {
  const { review, offers_review: isOffered, can_return_to_review: isCopy } = view.page;
  const isOpen = review?.open ?? false;
  const isDone = isOpen && review?.summary !== null;
  const mistake = shownMistake(view);
  find("review").hidden = !(isOpen || isOffered || isCopy);
  find("review-anytime").hidden = isOpen || isOffered;
  find("review-start").hidden = !isOffered;
  find("review-return").hidden = isOpen || !isCopy;
  find("review-close").hidden = find("review-steps").hidden = !isOpen;
  const whileClosed = isCopy ? COPY : OFFER;
  setText(find("review-summary"), isOpen ? (review?.summary ?? WORKING) : whileClosed);
  find("review-summary").classList.toggle("remark", !isDone);

  const progress = typed("review-progress", HTMLProgressElement);
  progress.hidden = !isOpen || isDone;
  progress.value = review?.progress ?? 0;
  // A disabled button would drop the keyboard's focus.
  find("previous-mistake").ariaDisabled = String(!review?.has_previous);
  find("next-mistake").ariaDisabled = String(!review?.has_next);

  const blamed = isDone ? review?.blamed : null;
  find("blamed").hidden = !blamed;
  setText(find("blamed"), `Show move ${blamed?.move}`);

  find("moment").hidden = !isDone;
  find("mistake").hidden = !mistake;
  find("no-mistake").hidden = Boolean(mistake);
  typed("better-move", SVGSVGElement).dataset.towards = mistake?.better ?? "";
  if (review && mistake) drawMistake(review, mistake);
  drawTimeline(view, mistake);
}

/**
 * @param {Review} review
 * @param {Mistake} mistake
 */
function drawMistake({ mistakes, shown }, mistake) {
  const name = shown === null ? "The largest slip" : `Mistake ${shown + 1} of ${mistakes.length}`;
  setText(find("mistake-title"), `${name}, at move ${mistake.move}`);
  setText(find("mistake-measure"), chanceTitle(mistake.horizon));
  /** @type {[name: string, chance: number, kind: string][]} */
  const rows = [
    [`${mistake.played} was played`, mistake.chance_played, "played"],
    [`${mistake.better} was better`, mistake.chance_better, "better"],
  ];
  setChildren(find("mistake-chances"), rows, (row) => chanceRow(...row));
}
