// The board as a table. A move puts the cells that it changed in their final state at once, and the
// style sheet plays their tiles in from where they were. So an animation never holds anything up.

import { drawCaption } from "./caption.js";
import { find, make, setNumbers } from "./dom.js";
import { drawMosaic } from "./mosaic.js";
import { fitLabel, shade } from "./tile.js";
import { sizeOf } from "./words.js";

/** @import { Slide, View } from "./view.d.ts" */

/** A board with a longer side is painted on a canvas. */
const LONGEST_SIDE = 20;
/** Autoplay's moves that come sooner than this are not animated: no merge would ever be seen. */
const SHORTEST_ANIMATED_MS = 150;
const NUDGES = { left: "-5px 0", up: "0 -5px", right: "5px 0", down: "0 5px" };
const NUDGE_MS = 140;

const board = find("board");
const surface = find("surface");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {View | undefined} */
let shown;
let drawnAt = 0;
/** The side of a cell, in pixels. */
let cellSize = 0;

const redraw = () => shown && draw(shown, null);
new ResizeObserver(redraw).observe(find("stage"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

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
  const { blocked } = view.page;
  if (blocked && !reducedMotion.matches) {
    surface.animate({ translate: ["0", NUDGES[blocked], "0"] }, { duration: NUDGE_MS });
  }
  if (before && appearance(before) === appearance(view)) return;

  const isHurried = view.autoplay && performance.now() - drawnAt < SHORTEST_ANIMATED_MS;
  [shown, drawnAt] = [view, performance.now()];
  draw(view, isHurried || reducedMotion.matches ? null : slideBetween(view, before));
}

/**
 * Changes whenever the board has to be drawn again.
 * @param {View} view
 */
const appearance = ({ server, base, mode, page }) => [server, base, mode, page.revision].join();

/**
 * @param {View} view
 * @param {Slide | null} slide
 */
function draw(view, slide) {
  const { columns, rows } = sizeOf(view);
  setNumbers(surface, { columns, rows });
  cellSize = surface.getBoundingClientRect().width / columns;
  drawCaption(view, cellSize);
  board.hidden = Math.max(columns, rows) > LONGEST_SIDE;
  find("mosaic").hidden = !board.hidden;
  if (board.hidden) {
    board.replaceChildren();
    return drawMosaic(view, cellSize);
  }
  if (board.childElementCount !== rows || board.firstElementChild?.childElementCount !== columns) {
    const cells = () => Array.from({ length: columns }, () => make("div", { role: "cell" }));
    board.replaceChildren(...view.grid.map(() => make("div", { role: "row" }, ...cells())));
  }
  const arrivals = Map.groupBy(slide?.motions ?? [], ([, , to]) => String(to));
  for (const [y, row] of view.grid.entries()) {
    for (const [x, value] of row.entries()) {
      const cell = /** @type {HTMLElement} */ (board.children[y]?.children[x]);
      const motions = slide && (arrivals.get(`${x},${y}`) ?? []);
      const look = [value, view.labels[value], cellSize].join();
      const isStill = !motions || value === 0 || (motions.length === 1 && hasStayed(motions));
      if (isStill && cell.dataset.look === look) continue;
      cell.dataset.look = look;
      cell.ariaLabel = value === 0 ? "empty" : null;
      cell.replaceChildren(...contents(view, value, motions));
    }
  }
}

/** @param {Slide["motions"]} motions */
const hasStayed = (motions) => motions.every(([, from, to]) => String(from) === String(to));

/**
 * What goes into a cell.
 * @param {View} view
 * @param {number} value
 * @param {Slide["motions"] | null} motions Those that end in it, or null if nothing is animated.
 */
function contents(view, value, motions) {
  if (value === 0) return [];
  if (!motions?.length) return [tile(view, value, motions ? "spawned" : "")];
  const arrivals = motions.map(([moved, from, to]) => {
    const arrival = tile(view, moved, "sliding");
    setNumbers(arrival, { dx: from[0] - to[0], dy: from[1] - to[1] });
    return arrival;
  });
  if (arrivals.length === 1) return arrivals;
  const halves = make("div", { class: "halves", "aria-hidden": "true" }, ...arrivals);
  return [halves, tile(view, value, "merged")];
}

/**
 * @param {View} view
 * @param {number} value
 * @param {string} entrance
 */
function tile(view, value, entrance) {
  const label = view.labels[value] ?? "";
  const { digits, font } = fitLabel(label, cellSize);
  const number = make("span", digits < label.length ? { class: "broken" } : {}, label);
  const element = make("div", { class: `tile ${entrance}`, "data-shade": shade(value) }, number);
  setNumbers(element, { digits, font });
  return element;
}
