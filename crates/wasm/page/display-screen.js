// The screen of display.html, painted on a canvas.

import { typed } from "./dom.js";

const LIT = "#ffd83d";
const DARK = "#1c2240";
/** The canvas's longer side is about this long, so that it is sharp on a dense display. */
const CANVAS_SIDE = 1600;
const GAP_SHARE = 1 / 8;

const canvas = typed("screen", HTMLCanvasElement);

/** @param {string} picture Rows of `#` and `.`. */
export function drawScreen(picture) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const rows = picture.split("\n");
  const columns = rows[0]?.length ?? 0;
  const pitch = Math.ceil(CANVAS_SIDE / Math.max(columns, rows.length));
  const gap = Math.floor(pitch * GAP_SHARE);
  [canvas.width, canvas.height] = [columns * pitch - gap, rows.length * pitch - gap];

  pen.fillStyle = DARK;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = LIT;
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index } of row.matchAll(/#+/g)) {
      pen.fillRect(index * pitch, y * pitch, run.length * pitch, pitch);
    }
  }
  for (let x = 1; x < columns; x++) pen.clearRect(x * pitch - gap, 0, gap, canvas.height);
  for (let y = 1; y < rows.length; y++) pen.clearRect(0, y * pitch - gap, canvas.width, gap);
}
