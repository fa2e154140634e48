// The Open dialog's list of saved games.

import { find, make } from "./dom.js";
import { counted } from "./words.js";

/** @import { Host } from "./interface.d.ts" */
/** @import { ListedGame } from "./view.d.ts" */

/** A host replays each game that it lists, so the list is fetched a part at a time. */
const GAMES_PER_REQUEST = 20;

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Lists every saved game, unless the dialog is closed first.
 * @param {Host} host
 * @param {(number: number) => void} choose
 */
export async function listGames(host, choose) {
  // Each showing has its own list, so that a late answer cannot add to the next one's.
  const list = make("ul", { "aria-busy": "true" });
  find("games").replaceChildren(list);
  try {
    for (let hasMore = true; hasMore && list.checkVisibility(); ) {
      const games = await host.games(list.childElementCount, GAMES_PER_REQUEST);
      list.append(...games.map((game) => entry(game, choose)));
      hasMore = games.length === GAMES_PER_REQUEST;
    }
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    list.append(make("li", {}, `They cannot be listed: ${reason}`));
  }
  list.ariaBusy = "false";
}

/** @param {ListedGame} game */
function describe(game) {
  if ("error" in game) return game.error;
  const facts = [game.size, `score ${game.score}`, counted(game.moves, "move")];
  const marks = [game.over && "over", game.from && `a copy of game ${game.from}`];
  return [...facts, ...marks.filter(Boolean)].join(" · ");
}

/**
 * @param {ListedGame} game
 * @param {(number: number) => void} choose
 */
function entry(game, choose) {
  const button = make(
    "button",
    { type: "button" },
    make("b", {}, `Game ${game.number}`),
    make("time", {}, dates.format(game.played * 1000)),
    make("span", {}, describe(game)),
  );
  button.addEventListener("click", () => choose(game.number));
  return make("li", {}, button);
}
