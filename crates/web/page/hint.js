// What the player has to say: its move and the reason, each move's chance, and the snake's plan.

import { find, make, setChildren, setNumbers, setText } from "./dom.js";
import { capitalised, counted, percent } from "./words.js";

/** @import { View } from "./view.d.ts" */

const WORKING = "Working out each move’s chance of survival…";

/** @param {View} view */
export function drawHint(view) {
  const { chances, snake } = view.page;
  const hint = view.autoplay ? null : view.hint;
  setText(find("advice"), headline(view));
  setText(find("reason"), capitalised(hint?.reason ?? ""));
  setText(find("objection"), view.page.objection ?? "");
  find("hint").hidden = !hint;
  setText(find("chances-title"), chances ? chanceTitle(chances.horizon) : WORKING);
  setChildren(find("chances"), chances?.moves ?? [], ([move, chance]) => chanceRow(move, chance));

  find("plan").hidden = !snake;
  setText(find("phase"), capitalised(snake?.phase ?? ""));
  setText(find("phase-meaning"), capitalised(snake?.meaning ?? ""));
  const goals = (snake?.goals ?? []).map(([text]) => capitalised(text)).reverse();
  setChildren(find("goals"), goals, (text) => make("li", {}, text));
}

/** @param {View} view */
function headline(view) {
  if (view.page.replaying) return "Playing the recorded steps.";
  if (view.autoplay) return `${capitalised(view.player)} is playing.`;
  if (view.hint) return capitalised(view.hint.move);
  return view.page.thinking ? "Thinking…" : "";
}

/** @param {number} horizon */
export const chanceTitle = (horizon) =>
  `The chance of surviving the next ${counted(horizon, "move")}:`;

/**
 * A move and its chance, with a bar of that length.
 * @param {string} name
 * @param {number} chance
 * @param {string} kind
 */
export function chanceRow(name, chance, kind = "") {
  const parts = [make("span", {}, capitalised(name)), " ", make("b", {}, percent(chance))];
  const row = make("li", { class: kind }, ...parts);
  setNumbers(row, { chance });
  return row;
}
