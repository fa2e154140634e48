// The line under a board whose numbers are too small to read. It names the tile at the pointer.

import { find, setText } from "./dom.js";
import { EASILY_READ, fitLabel } from "./tile.js";
import { largestLabel, sizeOf } from "./words.js";

/** @import { View } from "./view.d.ts" */

const INVITATION = "Point at or tap a tile to read it.";

const caption = find("pointed");
const surface = find("surface");
/** @type {View | undefined} */
let shown;
/** @type {{ across: number, down: number } | undefined} The pointer, in shares of the board. */
let pointer;

for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
  surface.addEventListener(type, ({ clientX, clientY }) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    pointer = { across: (clientX - left) / width, down: (clientY - top) / height };
    describe();
  });
}

/**
 * @param {View} view
 * @param {number} cell The side of a cell, in pixels.
 */
export function drawCaption(view, cell) {
  shown = view;
  const isSmall = (/** @type {string} */ label) => fitLabel(label, cell).font < EASILY_READ;
  caption.hidden = !Object.values(view.labels).some(isSmall);
  describe();
}

function describe() {
  if (!shown || caption.hidden) return;
  const { columns, rows } = sizeOf(shown);
  const x = Math.floor((pointer?.across ?? -1) * columns);
  const y = Math.floor((pointer?.down ?? -1) * rows);
  const value = shown.grid[y]?.[x];
  const pointed = `Row ${y + 1}, column ${x + 1}: ${shown.labels[value ?? 0] ?? "empty"}.`;
  const reading = value === undefined ? INVITATION : pointed;
  setText(caption, `Largest tile: ${largestLabel(shown)}. ${reading}`);
}
