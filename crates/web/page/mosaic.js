// A board with too many cells for elements, painted on a canvas. Where the numbers are too small to
// read, the colours remain, and a line under the board names the tile at the pointer.

import { find, make, setText, typed } from "./dom.js";
import { lettering, shade } from "./tile.js";
import { sizeName, sizeOf } from "./words.js";

/** @import { Place, View } from "./view.d.ts" */

const SMALLEST_FONT = 6;
/** Tiles this small need no margin around their numbers. */
const LETTERING_BOOST = 1.25;

const canvas = typed("mosaic", HTMLCanvasElement);
const caption = find("pointed");
/** @type {View | undefined} */
let shown;
/** @type {{ across: number, down: number } | undefined} The pointer, in shares of the canvas. */
let pointer;

new ResizeObserver(paint).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
  canvas.addEventListener(type, ({ offsetX, offsetY }) => {
    pointer = { across: offsetX / canvas.clientWidth, down: offsetY / canvas.clientHeight };
    describe();
  });
}

/** @param {View} view */
export function drawMosaic(view) {
  shown = view;
  canvas.hidden = caption.hidden = false;
  paint();
  describe();
}

export function hideMosaic() {
  shown = pointer = undefined;
  canvas.hidden = caption.hidden = true;
}

function describe() {
  if (!shown) return;
  const { columns, rows } = sizeOf(shown);
  const largest = shown.labels[Math.max(0, ...Object.keys(shown.labels).map(Number))] ?? "none";
  canvas.ariaLabel = `A ${sizeName(shown)} board. The largest tile is ${largest}.`;
  const x = Math.floor((pointer?.across ?? -1) * columns);
  const y = Math.floor((pointer?.down ?? -1) * rows);
  const value = shown.grid[y]?.[x];
  const pointed = `Row ${y + 1}, column ${x + 1}: ${shown.labels[value ?? 0] ?? "empty"}.`;
  const invitation = "Point at a tile to read it.";
  setText(caption, `Largest tile: ${largest}. ${value === undefined ? invitation : pointed}`);
}

function paint() {
  const pen = canvas.getContext("2d");
  if (!shown || !pen) return;
  const { grid, labels } = shown;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const cell = canvas.width / sizeOf(shown).columns;
  const gap = cell < 5 ? 0 : Math.round(cell / 12) || 1;
  const edge = (/** @type {number} */ index) => Math.round(index * cell);
  const { fontFamily } = getComputedStyle(canvas);
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  // A pass for each value, because changing the pen costs far more than looking at a cell.
  for (const value of [0, ...Object.keys(labels).map(Number)]) {
    const places = placesOf(value, grid);
    const { face, ink } = look(value);
    pen.fillStyle = face;
    for (const [x, y] of places) {
      pen.fillRect(edge(x), edge(y), edge(x + 1) - edge(x) - gap, edge(y + 1) - edge(y) - gap);
    }
    const label = labels[value];
    if (!label) continue;
    const { digits, scale } = lettering(label);
    const font = cell * scale * LETTERING_BOOST;
    if (digits < label.length || font < SMALLEST_FONT * devicePixelRatio) continue;
    pen.font = `700 ${font}px ${fontFamily}`;
    pen.fillStyle = ink;
    const middle = (/** @type {number} */ index) => (index + 0.5) * cell - gap / 2;
    for (const [x, y] of places) pen.fillText(label, middle(x), middle(y), cell - gap);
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
function look(value) {
  const probe = make("i", value === 0 ? { class: "hole" } : { "data-shade": shade(value) });
  canvas.after(probe);
  const { backgroundColor: face, color: ink } = getComputedStyle(probe);
  probe.remove();
  return { face, ink };
}
