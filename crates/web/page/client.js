// The server's client: actions go out one at a time, in order, and views come back.

/** @import { Action, ListedGame, View } from "./view.d.ts" */
/** @typedef {"connected" | "lost" | "quit"} Connection */
/** @typedef {{ what: Action | Blob, resolve: (error: string) => void }} Pending */

const RETRY_MS = 500;
const PING_INTERVAL_MS = 1000;
const PING_TIMEOUT_MS = 3000;
const NO_ANSWER = "that may not have been done, because the server did not answer";
const STALE = "that was not done, because this tab was behind the game; it has caught up now";

export class Client {
  /** @type {View | undefined} */
  view;
  /** @type {Pending[]} The first is on its way. */
  #queue = [];
  #polling = new AbortController();
  #listener;

  /**
   * @param {object} listener
   * @param {(view: View, before: View | undefined) => void} listener.onView
   * @param {(connection: Connection) => void} listener.onConnection
   * @param {() => void} listener.onQueued When an action joins the queue.
   * @param {(error: string) => void} listener.onAnswered After each action; "" if it was done.
   */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    document.addEventListener("visibilitychange", () => this.#poll());
    this.#poll();
    this.#ping();
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /**
   * Queues an action, or a file to open.
   * @param {Action | Blob} what
   * @returns {Promise<string>} Why it was refused, or "" if it was done.
   */
  send(what) {
    return new Promise((resolve) => {
      if (this.#queue.push({ what, resolve }) === 1) this.#drain();
      this.#listener.onQueued();
    });
  }

  /**
   * Like `send` for a slider, whose earlier positions no longer matter if they are still waiting.
   * @param {string} name
   * @param {string | number} value
   */
  adjust(name, value) {
    const last = this.#queue.slice(1).at(-1);
    if (typeof last?.what === "object" && name in last.what) last.what = { [name]: value };
    else this.send({ [name]: value });
  }

  stopAutoplay() {
    if (this.view?.autoplay) this.send({ autoplay: false });
  }

  /**
   * Some of the saved games, the latest first.
   * @param {number} skip
   * @param {number} limit
   * @returns {Promise<ListedGame[]>}
   */
  async games(skip, limit) {
    const response = await fetch(`/api/games?skip=${skip}&limit=${limit}`);
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }

  /**
   * Follows the game by long polls. A hidden tab does not, because a browser has only six
   * connections to a server for all its tabs.
   */
  async #poll() {
    this.#polling.abort();
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    let query = "";
    while (!signal.aborted && !(document.hidden && this.view)) {
      /** @type {View | undefined} */
      const view = await fetch(`/api/view${query}`, { signal })
        .then((response) => (response.ok ? response.json() : undefined))
        .catch(() => undefined);
      if (signal.aborted) return;
      if (view) this.#receive(view);
      else this.#reportLoss();
      query = view ? `?server=${this.view?.server}&version=${this.view?.version}` : "";
      // One view a frame is all that can be seen, however fast autoplay goes.
      await (view ? new Promise(requestAnimationFrame) : sleep(RETRY_MS));
    }
  }

  /** A long poll cannot tell a quiet game from a frozen server, such as one stopped by Ctrl-Z. */
  async #ping() {
    for (;;) {
      await sleep(PING_INTERVAL_MS);
      if (document.hidden) continue;
      try {
        await fetch("/api/ping", { signal: AbortSignal.timeout(PING_TIMEOUT_MS) });
      } catch {
        this.#reportLoss();
        // A fresh poll is answered as soon as the server is back, even if nothing has changed.
        this.#poll();
      }
    }
  }

  #reportLoss() {
    this.#listener.onConnection(this.view?.stopped ? "quit" : "lost");
  }

  /**
   * Each action is meant for the board that the one before it left, and not for a board that
   * someone else has made meanwhile. So the stamp is passed along, and never taken from a poll.
   */
  async #drain() {
    let stamp = this.view?.stamp ?? "";
    for (let pending; (pending = this.#queue[0]); ) {
      const { view, error } = await post(pending.what, stamp);
      this.#queue.shift();
      if (view && !error) stamp = view.stamp;
      // The queue may be empty now, and a listener may start another drain.
      const isLast = !this.busy;
      const message = view && error ? STALE : (error ?? "");
      if (view) this.#receive(view);
      // What is wrong with a file is shown in the dialog where it was chosen.
      this.#listener.onAnswered(pending.what instanceof Blob ? "" : message);
      pending.resolve(message);
      if (isLast) return;
    }
  }

  /** @param {View} view */
  #receive(view) {
    const before = this.view;
    // A poll and an action race, so the older answer may come last.
    if (before?.server === view.server && view.version < before.version) return;
    this.view = view;
    this.#listener.onConnection(view.stopped ? "quit" : "connected");
    this.#listener.onView(view, before);
  }
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Action | Blob} what
 * @param {string} stamp
 * @returns {Promise<{ view?: View, error?: string }>}
 */
async function post(what, stamp) {
  try {
    const response = await (what instanceof Blob
      ? fetch(`/api/open?stamp=${stamp}`, { method: "POST", body: what })
      : fetch("/api/act", { method: "POST", body: JSON.stringify({ stamp, action: what }) }));
    const answer = await response.json();
    return response.ok ? { view: answer } : answer;
  } catch {
    return { error: NO_ANSWER };
  }
}
