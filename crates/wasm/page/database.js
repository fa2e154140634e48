// The browser's IndexedDB, as the games' data folder. Each function is one transaction, so tabs
// that write at once cannot mix their writes.

import { copyOf } from "./gridworks_wasm.js";

/**
 * A game's entry in the "games" store.
 * @typedef {object} Entry
 * @property {number} number
 * @property {number} played When it was last played or opened, in milliseconds since 1970.
 * @property {number} tag Each write changes it, so that a tab can tell that another has written.
 */

/** @typedef {{ entry: Entry, text: string }} Stored A game, with its record. */

/** A record is kept in pages of this many characters, so that a move rewrites only the last. */
const PAGE = 8192;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** The games, with the one that was played last first. */
export function listGames() {
  return transaction("readonly", async ({ games }) => {
    /** @type {Entry[]} */
    const entries = await result(games.getAll());
    return entries.sort((a, b) => b.played - a.played || b.number - a.number);
  });
}

/**
 * @param {number} number
 * @returns {Promise<Stored | undefined>}
 */
export function readGame(number) {
  return transaction("readonly", async ({ games, pages }) => {
    const entry = await result(games.get(number));
    const text = await result(pages.getAll(IDBKeyRange.bound([number, 0], [number, Infinity])));
    return entry && { entry, text: text.join("") };
  });
}

/**
 * Stores a game's record. If another tab has added to it, that is left alone and this is a copy.
 * @param {string} text
 * @param {number} played
 * @param {Stored | undefined} before The start of `text`, as this tab last read or wrote it.
 * @returns {Promise<Stored>}
 */
export function writeGame(text, played, before) {
  return transaction("readwrite", async ({ games, pages }) => {
    /** @type {Entry | undefined} It is missing if the site's data has been cleared. */
    const found = before && (await result(games.get(before.entry.number)));
    if (found && text === before?.text) {
      games.put({ ...found, played });
      return before;
    }
    const isOurs = before && found?.tag === before.entry.tag;
    if (found && !isOurs) text = copyOf(found.number, text);
    const number = isOurs ? before.entry.number : await nextNumber(games);
    const first = isOurs ? Math.floor(before.text.length / PAGE) : 0;
    for (let page = first; page * PAGE < text.length; page++) {
      pages.put(text.slice(page * PAGE, (page + 1) * PAGE), [number, page]);
    }
    const entry = { number, played, tag: Math.random() };
    games.put(entry);
    return { entry, text };
  });
}

/** @param {(stored: string | undefined) => string} merge Gives the best scores to be stored. */
export function updateBestScores(merge) {
  return transaction("readwrite", async ({ files }) => {
    files.put(merge(await result(files.get("best.json"))), "best.json");
  });
}

/** @param {IDBObjectStore} games */
async function nextNumber(games) {
  const last = await result(games.openKeyCursor(null, "prev"));
  return Number(last?.key ?? 0) + 1;
}

/**
 * Does `work`, whole or not at all.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Record<"games" | "pages" | "files", IDBObjectStore>) => Promise<T>} work
 */
async function transaction(mode, work) {
  const database = await (connection ??= connect()).catch((error) => {
    connection = undefined;
    throw error;
  });
  const open = database.transaction(["games", "pages", "files"], mode, { durability: "relaxed" });
  const ended = new Promise((resolve) => (open.oncomplete = open.onabort = resolve));
  const [games, pages, files] = [
    open.objectStore("games"),
    open.objectStore("pages"),
    open.objectStore("files"),
  ];
  const value = await work({ games, pages, files }).catch((error) => {
    if (!open.error) open.abort();
    throw error;
  });
  if ((await ended).type === "abort") throw open.error ?? new Error("the write was cut off");
  return value;
}

async function connect() {
  const request = indexedDB.open("gridworks", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "number" });
    request.result.createObjectStore("pages");
    request.result.createObjectStore("files");
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
