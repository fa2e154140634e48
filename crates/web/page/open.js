// Opening another game: pasted text, a file that is chosen or dropped, or a saved game.

import { find, make, setText, typed } from "./dom.js";
import { focusBoard } from "./focus.js";
import { capitalised, counted } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Action, ListedGame } from "./view.d.ts" */

/** The server replays each game that it lists, so the list is fetched a part at a time. */
const GAMES_PER_REQUEST = 20;

const dialog = typed("opener", HTMLDialogElement);
const pasted = typed("pasted", HTMLTextAreaElement);
const file = typed("file", HTMLInputElement);
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let isOpening = false;

/** @param {Client} client */
export function wireOpening(client) {
  find("open").addEventListener("click", () => show(client));
  find("start").addEventListener("click", () => open(client, new Blob([pasted.value])));
  find("choose").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await open(client, file.files[0]);
    // Otherwise the same file could not be chosen again.
    file.value = "";
  });

  const isReachable = () => !find("game").inert;
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || dialog.open || !isReachable()) return;
    event.preventDefault();
    pasted.value = text;
    show(client);
    find("start").focus();
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    if (!isReachable()) return;
    show(client);
    open(client, dropped);
  });
}

/** @param {Client} client */
function show(client) {
  if (dialog.open) return;
  client.stopAutoplay();
  setText(find("open-error"), "");
  dialog.showModal();
  listGames(client);
}

/**
 * @param {Client} client
 * @param {Action | Blob} what
 */
async function open(client, what) {
  // A second press while the first is on its way would make a second game.
  if (isOpening) return;
  isOpening = true;
  setText(find("open-error"), "");
  dialog.ariaBusy = "true";
  const error = await client.send(what);
  isOpening = false;
  dialog.ariaBusy = "false";
  if (error) {
    show(client);
    const name = what instanceof File ? `${what.name}: ` : "";
    return setText(find("open-error"), name + capitalised(error));
  }
  pasted.value = "";
  dialog.close();
  focusBoard();
}

/**
 * Lists every saved game, unless the dialog is closed first.
 * @param {Client} client
 */
async function listGames(client) {
  // Each showing has its own list, so that a late answer cannot add to the next one's.
  const list = make("ul", { "aria-busy": "true" });
  find("games").replaceChildren(list);
  try {
    for (let hasMore = true; hasMore && dialog.open && list.isConnected; ) {
      const games = await client.games(list.childElementCount, GAMES_PER_REQUEST);
      list.append(...games.map((game) => entry(game, () => open(client, { resume: game.number }))));
      hasMore = games.length === GAMES_PER_REQUEST;
    }
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    list.append(make("li", {}, `They cannot be listed: ${reason}`));
  }
  list.ariaBusy = "false";
}

/**
 * @param {ListedGame} game
 * @param {() => void} resume
 */
function entry(game, resume) {
  const facts =
    "error" in game
      ? [game.error]
      : [game.size, `score ${game.score}`, counted(game.moves, "move"), game.over && "over"];
  const button = make(
    "button",
    { type: "button" },
    make("b", {}, `Game ${game.number}`),
    make("time", {}, dates.format(game.played * 1000)),
    make("span", {}, facts.filter(Boolean).join(" · ")),
  );
  button.addEventListener("click", resume);
  return make("li", {}, button);
}
