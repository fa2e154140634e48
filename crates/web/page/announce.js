// Telling a screen reader what has just happened.

import { slideBetween } from "./board.js";
import { find, make } from "./dom.js";
import { shownMistake } from "./review.js";
import { capitalised, describeMistake, percent, sizeName } from "./words.js";

/** @import { Slide, View } from "./view.d.ts" */

/** Speech cannot keep up with autoplay, which is therefore told of only this often. */
const AUTOPLAY_PAUSE_MS = 3000;
/** A move with more merges than this has them counted, and not named. */
const MOST_NAMED = 8;
const GAME_OVER = "Game over. Press V to review it, U to undo, or N for a new game.";

let toldAt = 0;

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function announce(view, before) {
  if (!before) return;
  const isMuted = view.autoplay && performance.now() - toldAt < AUTOPLAY_PAUSE_MS;
  const text = [isMuted ? "" : boardNews(view, before), ...otherNews(view, before)].filter(Boolean);
  if (text.length === 0) return;
  toldAt = performance.now();
  // A new element is read out even if its words are the same as the last one's.
  find("announcer").replaceChildren(make("span", {}, text.join(" ")));
}

/**
 * @param {View} view
 * @param {View} before
 */
function boardNews(view, before) {
  if (view.page.blocked) return `Nothing moves ${view.page.blocked}.`;
  if (view.server === before.server && view.page.revision === before.page.revision) return "";
  if (view.mode === "resizing") return `Resizing to ${sizeName(view)}.`;
  const slide = slideBetween(view, before);
  const news = slide ? move(view, slide) : `${sizeName(view)}, step ${view.step} of ${view.steps}.`;
  return `${news} Score ${view.score}.`;
}

/**
 * @param {View} view
 * @param {Slide} slide
 */
function move(view, { direction, motions, spawn }) {
  const label = (/** @type {number[]} */ [x = 0, y = 0]) => view.labels[view.grid[y]?.[x] ?? 0];
  const ends = motions.map(([, , to]) => to);
  const merges = ends.filter((to, index) => String(to) === String(ends[index - 1])).map(label);
  const made = merges.length > MOST_NAMED ? `${merges.length} tiles` : merges.join(", ");
  const added = `New ${label(spawn)} at row ${spawn[1] + 1}, column ${spawn[0] + 1}.`;
  return `${capitalised(direction)}.${made && ` Made ${made}.`} ${added}`;
}

/**
 * @param {View} view
 * @param {View} before
 */
function otherNews(view, before) {
  /** @type {((view: View) => string | false)[]} Each is told when its words change. */
  const topics = [
    (it) => it.just_won && "You won! Move or press Enter to keep going.",
    (it) => it.over && !it.page.review?.open && GAME_OVER,
    (it) => it.mode === "asking_new_game" && "Start a new game? Press Y for yes, or Escape.",
    (it) => it.mode === "resizing" && "Arrows change the size, R keeps it, Escape cancels.",
    (it) => `Base ${it.base}.`,
    (it) => `Autoplay ${it.autoplay ? "on" : "off"}.`,
    (it) => `Player ${it.player}.`,
    (it) => `Speed ${it.speed}.`,
    (it) => !it.autoplay && it.hint !== null && `Hint: ${capitalised(it.hint.move)}.`,
    (it) => !it.autoplay && it.hint !== null && capitalised(it.hint.reason),
    (it) => it.page.objection ?? false,
    (it) => it.page.looking && !it.page.review?.open && "Only looking. A move starts a copy.",
    ({ page: { chances } }) => chances !== null && `Chances of survival: ${listed(chances.moves)}.`,
    ({ page: { review } }) => review !== null && review.open && (review.summary ?? "Reviewing."),
    (it) => {
      const mistake = shownMistake(it);
      return mistake !== undefined && describeMistake(mistake);
    },
  ];
  return topics.map((topic) => topic(view) !== topic(before) && topic(view));
}

/** @param {[move: string, chance: number][]} chances */
const listed = (chances) => chances.map(([name, it]) => `${name} ${percent(it)}`).join(", ");
