// The board as a table. It is built afresh for each move, already in its final state, and the style
// sheet plays the tiles in from where they were. So an animation never holds anything up.

import { find, make, setNumbers } from "./dom.js";
import { drawMosaic, hideMosaic } from "./mosaic.js";
import { lettering, shade } from "./tile.js";
import { sizeOf } from "./words.js";

/** @import { Place, Slide, View } from "./view.d.ts" */

/** A board with a longer side is painted on a canvas. */
const LONGEST_SIDE = 20;
/** Autoplay's moves that come sooner than this after the last are shown without sliding. */
const HURRY_MS = 70;
const NUDGES = { left: "-5px 0", up: "0 -5px", right: "5px 0", down: "0 5px" };

const board = find("board");
const surface = find("surface");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let drawnAt = 0;

/**
 * The move that turned the last view into this one, if just one did.
 * @param {View} view
 * @param {View | undefined} before
 */
export function slideBetween(view, before) {
  const isNext = before?.server === view.server && before.page.revision + 1 === view.page.revision;
  return isNext ? view.page.last_move : null;
}

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawBoard(view, before) {
  const { blocked, revision } = view.page;
  if (blocked && !stillness.matches) {
    surface.animate({ translate: ["0", NUDGES[blocked], "0"] }, { duration: 140 });
  }
  const isSame = before?.server === view.server && before.page.revision === revision;
  if (isSame && before.base === view.base) return;

  const { columns, rows } = sizeOf(view);
  setNumbers(surface, { columns, rows });
  board.hidden = Math.max(columns, rows) > LONGEST_SIDE;
  if (board.hidden) {
    board.replaceChildren();
    return drawMosaic(view);
  }
  hideMosaic();
  const isHurried = view.autoplay && performance.now() - drawnAt < HURRY_MS;
  drawnAt = performance.now();
  const slide = isHurried || stillness.matches ? null : slideBetween(view, before);
  const row = (/** @type {number[]} */ values, /** @type {number} */ y) =>
    make("div", { role: "row" }, ...values.map((value, x) => cell(view, value, [x, y], slide)));
  board.replaceChildren(...view.grid.map(row));
}

/**
 * @param {View} view
 * @param {number} value
 * @param {Place} place
 * @param {Slide | null} slide
 */
function cell(view, value, [x, y], slide) {
  if (value === 0) return make("div", { role: "cell", "aria-label": "empty" });
  const arrivals = (slide?.motions ?? [])
    .filter(([, , to]) => to[0] === x && to[1] === y)
    .map(([moved, from]) => {
      const arrival = tile(view, moved, "sliding");
      setNumbers(arrival, { dx: from[0] - x, dy: from[1] - y });
      return arrival;
    });
  if (arrivals.length === 1) return make("div", { role: "cell" }, ...arrivals);
  if (arrivals.length === 0) {
    return make("div", { role: "cell" }, tile(view, value, slide ? "spawned" : ""));
  }
  const halves = make("div", { class: "halves", "aria-hidden": "true" }, ...arrivals);
  return make("div", { role: "cell" }, halves, tile(view, value, "merged"));
}

/**
 * @param {View} view
 * @param {number} value
 * @param {string} entrance
 */
function tile(view, value, entrance) {
  const label = view.labels[value] ?? "";
  const attributes = { class: `tile ${entrance}`, "data-shade": shade(value) };
  const element = make("div", attributes, make("span", {}, label));
  const { digits, scale } = lettering(label);
  setNumbers(element, { digits, scale });
  return element;
}
