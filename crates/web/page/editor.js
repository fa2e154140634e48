// Tapping a board in, cell by cell. Choosing a tile fills the marked cell and marks the next one.

import { find, make, setNumbers, setText, typed } from "./dom.js";
import { focusBoard } from "./focus.js";
import { colouring } from "./tile.js";
import { capitalised, sizeOf } from "./words.js";

/** @import { Client } from "./client.js" */

/** A phone has no room for a longer side. */
const LONGEST_SIDE = 8;
const USUAL_SIDE = 4;
/** The empty cell, and each tile that a 4x4 game can reach. */
const TILES = Array.from({ length: 18 }, (_, exponent) => (exponent === 0 ? 0 : 2 ** exponent));

const dialog = typed("editor", HTMLDialogElement);
const columns = typed("editor-columns", HTMLSelectElement);
const rows = typed("editor-rows", HTMLSelectElement);
const cells = find("editor-cells");
/** @type {number[][]} */
let grid = [];
/** The marked cell, in reading order. */
let marked = 0;

/** @param {Client} client */
export function wireEditor(client) {
  for (const side of [columns, rows]) {
    for (let length = 1; length <= LONGEST_SIDE; length++) side.add(new Option(`${length}`));
    side.addEventListener("change", () => reset(grid));
  }
  find("edit").addEventListener("click", () => {
    if (!client.view) return;
    client.stopAutoplay();
    const size = sizeOf(client.view);
    const fits = Math.max(size.columns, size.rows) <= LONGEST_SIDE;
    columns.value = String(fits ? size.columns : USUAL_SIDE);
    rows.value = String(fits ? size.rows : USUAL_SIDE);
    reset(fits ? client.view.grid : []);
    dialog.showModal();
  });
  find("editor-tiles").append(...TILES.map((tile) => tileButton(tile, () => fill(tile))));
  find("editor-clear").addEventListener("click", () => reset([]));
  find("editor-play").addEventListener("click", () => start(client));
  find("editor-hint").addEventListener("click", async () => {
    if (await start(client)) client.send("hint");
  });
}

/**
 * Makes a board of the chosen size, with what fits of `tiles` at its top left.
 * @param {number[][]} tiles
 */
function reset(tiles) {
  grid = Array.from({ length: Number(rows.value) }, (_, y) =>
    Array.from({ length: Number(columns.value) }, (__, x) => tiles[y]?.[x] ?? 0),
  );
  setText(find("editor-error"), "");
  setNumbers(cells, { columns: Number(columns.value), rows: Number(rows.value) });
  cells.replaceChildren(...grid.flat().map((tile, index) => cellButton(tile, index)));
  mark(0);
}

/** @param {number} tile */
function fill(tile) {
  const { x, y } = placeOf(marked);
  grid[y]?.splice(x, 1, tile);
  cells.children[marked]?.replaceWith(cellButton(tile, marked));
  mark((marked + 1) % cells.childElementCount);
}

/** @param {number} index */
function mark(index) {
  marked = index;
  for (const [at, cell] of [...cells.children].entries()) cell.ariaCurrent = String(at === index);
}

/** @param {number} index */
function placeOf(index) {
  const width = Number(columns.value);
  return { x: index % width, y: Math.floor(index / width) };
}

/**
 * @param {number} tile
 * @param {number} index
 */
function cellButton(tile, index) {
  const { x, y } = placeOf(index);
  const button = tileButton(tile, () => mark(index));
  button.ariaLabel = `Row ${y + 1}, column ${x + 1}: ${tile || "empty"}`;
  if (tile === 0) button.textContent = "";
  return button;
}

/**
 * @param {number} tile
 * @param {() => void} press
 */
function tileButton(tile, press) {
  const label = tile === 0 ? "Empty" : `${tile}`;
  const button = make("button", { type: "button", ...colouring(tile) }, label);
  setNumbers(button, { digits: label.length });
  button.addEventListener("click", press);
  return button;
}

/**
 * Starts a game from the board, and tells whether that worked.
 * @param {Client} client
 */
async function start(client) {
  if (client.busy) return false;
  const { error } = await client.open(new Blob([JSON.stringify(grid)]), { numbers: "tiles" });
  setText(find("editor-error"), capitalised(error ?? ""));
  if (error) return false;
  dialog.close();
  focusBoard();
  return true;
}
