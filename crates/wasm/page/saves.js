// Keeping a tab's games and best scores stored. When that fails, play goes on, and the writing is
// tried again.

import { readGame, updateBestScores, writeGame } from "./database.js";

/** @import { Stored } from "./database.js" */

/**
 * @typedef {object} Save
 * @property {string} text The whole record.
 * @property {number} played
 * @property {Stored} [stored] What the storage has of it.
 */

const RETRY_MS = 2000;

export class Saves {
  /** @type {Save | undefined} */
  #open;
  /** @type {Set<Save>} The games that the storage lacks some of, even if they have been left. */
  #unwritten = new Set();
  #hasNewBest = false;
  /** Tells the other tabs the number of each game that is written. */
  #tabs = new BroadcastChannel("gridworks");
  #isBehind = false;
  /** Why the last write of a game failed, and that of the best scores. */
  #errors = { games: "", bestScores: "" };
  /** @type {Promise<void>} */
  #writing = Promise.resolve();
  /** @type {Promise<void> | undefined} The next write, which serves all who ask meanwhile. */
  #queued;
  /** @type {number | undefined} */
  #retry;
  #listener;

  /**
   * @param {object} listener
   * @param {(stored: string | undefined) => string} listener.mergeBestScores
   * @param {(note: string) => void} listener.onNote
   * @param {(record: string) => void} listener.onPlayedElsewhere
   * @param {() => void} listener.onWritten After each try, since `state` may have changed.
   */
  constructor(listener) {
    this.#listener = listener;
    this.#tabs.onmessage = ({ data: number }) => {
      this.#isBehind ||= number === this.#open?.stored?.entry.number;
      this.flush();
    };
    document.addEventListener("visibilitychange", () => this.flush());
  }

  /** As the session's `SaveState` has it. */
  get state() {
    const { games, bestScores } = this.#errors;
    const isSaved = !(games && this.#open && this.#unwritten.has(this.#open));
    const subject = isSaved ? "an earlier game is not" : "this game is not being";
    const warning =
      (games && `${subject} saved: ${games}`) ||
      (bestScores && `best scores are not being saved: ${bestScores}`);
    const number = this.#open?.stored?.entry.number;
    return { number, is_saved: isSaved, warning: warning || undefined };
  }

  /** @param {string} text */
  create(text) {
    this.enter({ text, played: 0 });
  }

  /** @param {string} text */
  append(text) {
    if (!this.#open) return;
    this.#open.text += text;
    this.#touch(this.#open);
  }

  /**
   * Makes this the game that is appended to, and the latest.
   * @param {Save} save
   */
  enter(save) {
    this.#open = save;
    this.#touch(save);
    this.saveBestScores();
  }

  saveBestScores() {
    this.#hasNewBest = true;
  }

  /**
   * A saved game, from memory if the storage lacks some of its moves.
   * @param {number} number
   * @returns {Promise<Save>}
   */
  async read(number) {
    const inMemory = [...this.#unwritten].find((save) => save.stored?.entry.number === number);
    if (inMemory) return inMemory;
    const stored = await readGame(number);
    if (!stored) throw new Error(`there is no saved game ${number}`);
    return { text: stored.text, played: stored.entry.played, stored };
  }

  /** Brings the storage and this tab up to date, after any write that is under way. */
  flush() {
    this.#queued ??= this.#writing.then(() => {
      this.#queued = undefined;
      this.#writing = this.#write().then(() => this.#catchUp()).catch(reportError);
      return this.#writing;
    });
    return this.#queued;
  }

  /** Takes up another tab's moves in the open game, unless this tab has moves of its own. */
  async #catchUp() {
    const [save, before] = [this.#open, this.#open?.stored];
    if (!save || !before || document.hidden || !this.#isBehind) return;
    this.#isBehind = false;
    const stored = await readGame(before.entry.number).catch(() => undefined);
    const isIdle = save === this.#open && save.text === before.text;
    if (!isIdle || !stored || stored.entry.tag === before.entry.tag) return;
    this.#listener.onPlayedElsewhere(stored.text);
    [save.stored, save.text] = [stored, stored.text];
  }

  /** @param {Save} save */
  #touch(save) {
    save.played = Date.now();
    this.#unwritten.add(save);
  }

  async #write() {
    if (this.#unwritten.size === 0 && !this.#hasNewBest) return;
    const games = await reasonOfFailure(async () => {
      for (const save of [...this.#unwritten]) await this.#writeGame(save);
    });
    const bestScores = await reasonOfFailure(async () => {
      if (!this.#hasNewBest) return;
      this.#hasNewBest = false;
      await updateBestScores(this.#listener.mergeBestScores);
    });
    this.#hasNewBest ||= bestScores !== "";
    this.#errors = { games, bestScores };
    clearTimeout(this.#retry);
    if (games || bestScores) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    this.#listener.onWritten();
  }

  /** @param {Save} save */
  async #writeGame(save) {
    const { text, stored: before } = save;
    const stored = await writeGame(text, save.played, before);
    // Moves may have been made meanwhile, and a copy has another header.
    const added = save.text.slice(text.length);
    [save.stored, save.text] = [stored, stored.text + added];
    if (!added) this.#unwritten.delete(save);
    this.#tabs.postMessage(stored.entry.number);
    if (before && stored.text !== text) {
      const { number } = before.entry;
      this.#listener.onNote(`this is now a copy of game ${number}: another tab has played it`);
    }
  }
}

/**
 * Why `write` failed, or "" if it did not.
 * @param {() => Promise<void>} write
 */
async function reasonOfFailure(write) {
  try {
    await write();
    return "";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "this browser's storage is full" : `this browser refuses it (${error})`;
  }
}
