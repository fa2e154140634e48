// "You won!" and "Game over", which lie over the board.

import { find, setText } from "./dom.js";
import { focusBoard } from "./focus.js";
import { counted } from "./words.js";

/** @import { View } from "./view.d.ts" */

/** A win stays up this long even if more keys were on their way. Those keys still count. */
const WIN_SHOWN_MS = 3000;

const won = find("won");
/** @type {View | undefined} */
let shown;
/** @type {number | undefined} Runs while the win is too new to be taken down by a move. */
let winTimer;

export function wireBanners() {
  won.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && release());
  addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && release());
}

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawBanners(view, before) {
  shown = view;
  const isNewWin = isWinning(view) && !(before && isWinning(before));
  if (isNewWin) {
    setText(find("won-text"), `It took ${counted(view.moves, "move")}. How far can you go?`);
    clearTimeout(winTimer);
    winTimer = setTimeout(release, WIN_SHOWN_MS);
    // Enter must mean "keep going", and not press the button that made the move once more.
    focusBoard();
  }
  // The news outlives further moves, but not an undo or any other jump.
  const hasJumped = view.page.revision !== before?.page.revision && !view.page.last_move;
  if (hasJumped && !isNewWin) release();
  else update();
}

/** @param {View} view */
const isWinning = (view) => view.just_won && !view.autoplay;

function release() {
  clearTimeout(winTimer);
  winTimer = undefined;
  update();
}

function update() {
  if (!shown) return;
  const isPlaying = shown.mode === "playing" && !shown.page.review?.open;
  won.hidden = !(isPlaying && (isWinning(shown) || winTimer !== undefined));
  // Once play has gone on, the news moves aside so that the board can be seen.
  won.classList.toggle("aside", !isWinning(shown));
  find("over").hidden = !(isPlaying && shown.over && won.hidden);
}
