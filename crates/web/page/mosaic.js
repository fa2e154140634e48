// A board with too many cells for elements, painted on a canvas. Where the numbers are too small to
// print, the colours remain.

import { make, typed } from "./dom.js";
import { colouring, fitLabel } from "./tile.js";
import { largestLabel, sizeName, sizeOf } from "./words.js";

/** @import { Place, View } from "./view.d.ts" */

/** In CSS pixels. */
const SMALLEST_FONT = 6;
/** In the screen's pixels. Smaller cells have no gaps between them. */
const SMALLEST_SPACED_CELL = 5;
const GAP_SHARE = 1 / 12;

const canvas = typed("mosaic", HTMLCanvasElement);

/**
 * @param {View} view
 * @param {number} cell The side of a cell, in CSS pixels.
 */
export function drawMosaic(view, cell) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  canvas.ariaLabel = `A ${sizeName(view)} board. The largest tile is ${largestLabel(view)}.`;
  const { columns, rows } = sizeOf(view);
  const pitch = cell * devicePixelRatio;
  const gap = pitch < SMALLEST_SPACED_CELL ? 0 : Math.round(pitch * GAP_SHARE) || 1;
  const edge = (/** @type {number} */ index) => Math.round(index * pitch);
  const middle = (/** @type {number} */ index) => (index + 0.5) * pitch - gap / 2;
  [canvas.width, canvas.height] = [edge(columns), edge(rows)];
  const { fontFamily } = getComputedStyle(canvas);
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  // A pass for each value, because changing the pen costs far more than looking at a cell.
  for (const value of [0, ...Object.keys(view.labels).map(Number)]) {
    const places = placesOf(value, view.grid);
    const { face, ink } = coloursOf(value);
    pen.fillStyle = face;
    for (const [x, y] of places) {
      pen.fillRect(edge(x), edge(y), edge(x + 1) - edge(x) - gap, edge(y + 1) - edge(y) - gap);
    }
    const label = view.labels[value];
    if (!label) continue;
    const { digits, font } = fitLabel(label, cell);
    if (font < SMALLEST_FONT) continue;
    pen.font = `750 ${font * devicePixelRatio}px ${fontFamily}`;
    pen.fillStyle = ink;
    const lines = label.match(new RegExp(`.{1,${digits}}`, "g")) ?? [];
    for (const [index, line] of lines.entries()) {
      const offset = (index - (lines.length - 1) / 2) * font * devicePixelRatio;
      for (const [x, y] of places) pen.fillText(line, middle(x), middle(y) + offset);
    }
  }
}

/**
 * @param {number} value
 * @param {number[][]} grid
 */
function placesOf(value, grid) {
  /** @type {Place[]} */
  const places = [];
  for (const [y, row] of grid.entries()) {
    for (let x = -1; (x = row.indexOf(value, x + 1)) >= 0; ) places.push([x, y]);
  }
  return places;
}

/**
 * The colours that the style sheet gives to a tile, or to an empty cell.
 * @param {number} value
 */
function coloursOf(value) {
  const probe = make("i", colouring(value));
  canvas.after(probe);
  const { backgroundColor: face, color: ink } = getComputedStyle(probe);
  probe.remove();
  return { face, ink };
}
