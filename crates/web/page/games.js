// The list in the Open dialog: the saved games, or the games in a log that has several.

import { find, make, setText } from "./dom.js";
import { counted } from "./words.js";

/** @import { Host, LoggedGame } from "./interface.d.ts" */
/** @import { ListedGame } from "./view.d.ts" */

/** A host replays each game that it lists, so the list is fetched a part at a time. */
const GAMES_PER_REQUEST = 20;

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Lists every saved game, unless the dialog is closed first.
 * @param {Host} host
 * @param {(number: number) => void} choose
 */
export async function listSavedGames(host, choose) {
  const list = newList("Saved games, the latest first");
  list.ariaBusy = "true";
  try {
    for (let hasMore = true; hasMore && list.checkVisibility(); ) {
      const games = await host.games(list.childElementCount, GAMES_PER_REQUEST);
      for (const game of games) {
        const played = make("time", {}, dates.format(game.played * 1000));
        list.append(entry(game.number, choose, played, make("span", {}, describeSaved(game))));
      }
      hasMore = games.length === GAMES_PER_REQUEST;
    }
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    list.append(make("li", {}, `They cannot be listed: ${reason}`));
  }
  list.ariaBusy = "false";
}

/**
 * @param {LoggedGame[]} games
 * @param {(number: number) => void} choose
 */
export function listLoggedGames(games, choose) {
  const list = newList("The games in this log");
  for (const [index, game] of games.entries()) {
    list.append(entry(index + 1, choose, make("span", {}, facts(game).join(" · "))));
  }
}

/**
 * Each showing has its own list, so that a late answer cannot add to the next one's.
 * @param {string} title
 */
function newList(title) {
  const list = make("ul", {});
  setText(find("games-title"), title);
  find("games").replaceChildren(list);
  return list;
}

/** @param {LoggedGame} game */
const facts = ({ size, score, moves }) => [size, `score ${score}`, counted(moves, "move")];

/** @param {ListedGame} game */
function describeSaved(game) {
  if ("error" in game) return game.error;
  const origin = game.from && `a copy of game ${game.from}`;
  return [...facts(game), game.over && "over", origin].filter(Boolean).join(" · ");
}

/**
 * @param {number} number
 * @param {(number: number) => void} choose
 * @param {...Node} details
 */
function entry(number, choose, ...details) {
  const button = make("button", { type: "button" }, make("b", {}, `Game ${number}`), ...details);
  button.addEventListener("click", () => choose(number));
  return make("li", {}, button);
}
