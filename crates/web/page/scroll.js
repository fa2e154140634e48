// Where the page is scrolled to. It stays still, except to show what the user has just asked for.

import { find } from "./dom.js";

/** @import { View } from "./view.d.ts" */

/** When a card shrinks, a page that is scrolled to its end would slide down under the finger. */
export function wireScrolling() {
  addEventListener("scroll", () => {
    const { scrollTop, clientHeight, scrollHeight } = document.documentElement;
    const seen = Math.floor(Math.min(scrollTop + clientHeight, scrollHeight));
    document.body.style.minHeight = scrollTop > 0 ? `${seen}px` : "";
  });
}

/**
 * Where the board and the cards share one column, a card's button may be far from its effect.
 * @param {View} view
 * @param {View | undefined} before
 */
export function reveal(view, before) {
  if (!before) return;
  const isNew = (/** @type {(view: View) => unknown} */ fact) => fact(view) && !fact(before);
  if (isNew((it) => it.mode === "resizing")) showWithBoard("resizing");
  if (isNew((it) => it.page.review?.open)) showWithBoard("review");
  if (isNew((it) => it.page.review?.open && it.page.review.summary)) showWithBoard("review");
  if (isNew((it) => it.hint) && !view.autoplay) showWithBoard("hint");
}

/**
 * Scrolls as little as will show the whole board, and as much of an element as then fits.
 * @param {string} id
 */
function showWithBoard(id) {
  for (const each of [id, "frame"]) find(each).scrollIntoView({ block: "nearest" });
}
