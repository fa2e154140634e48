// Putting the game into words.

/** @import { Mistake, View } from "./view.d.ts" */

/** @param {View} view */
export const sizeOf = (view) => ({ columns: view.grid[0]?.length ?? 0, rows: view.grid.length });

/** @param {View} view */
export function sizeName(view) {
  const { columns, rows } = sizeOf(view);
  return `${columns} × ${rows}`;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * What the largest tile shows.
 * @param {View} view
 */
export const largestLabel = (view) =>
  view.labels[Math.max(0, ...Object.keys(view.labels).map(Number))] ?? "none";

/** @param {number} chance From 0 to 1. */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {Mistake} mistake */
export function describeMistake({ move, played, better, chance_played, chance_better }) {
  const outcome = `${better} was better (${percent(chance_better)})`;
  return `Mistake at move ${move}: ${played} was played (${percent(chance_played)}); ${outcome}.`;
}
