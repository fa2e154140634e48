// The talk with the server: actions go out one at a time, in order, and views come back.

/** @import { Action, Listed, View } from "./view.d.ts" */
/** @typedef {"connected" | "lost" | "quit"} Connection */
/** @typedef {{ what: Action | Blob, settle: (reason: string) => void }} Order */

const RETRY_MS = 500;
const GONE = "that may not have been done, because the server did not answer";
const STALE = "that was not done, because the game had moved on in another tab";
const OUTRUN = "that was not done, because autoplay had moved on; switch it off to take over";

export class Link {
  /** @type {View | undefined} */
  view;
  /** @type {Order[]} The first is on its way. */
  #queue = [];
  #watching = new AbortController();
  #listener;

  /**
   * @param {object} listener
   * @param {(view: View, before: View | undefined) => void} listener.show
   * @param {(connection: Connection) => void} listener.connect
   * @param {() => void} listener.queue When an action joins the queue.
   * @param {(reason: string) => void} listener.settle After each action; "" if it was done.
   */
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.watch());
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
    return new Promise((settle) => {
      if (this.#queue.push({ what, settle }) === 1) this.#drain();
      this.#listener.queue();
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

  /** Stops autoplay, so that the next action finds the board that is shown. */
  takeOver() {
    if (this.view?.autoplay) this.send({ autoplay: false });
  }

  /** @returns {Promise<Listed[]>} */
  async games() {
    const response = await fetch("/api/games");
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }

  /**
   * Follows the game by long polls. A hidden tab rests, because a browser has only six connections
   * to a server for all its tabs.
   */
  async watch() {
    this.#watching.abort();
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    let query = "";
    while (!signal.aborted && !(document.hidden && this.view)) {
      /** @type {View | undefined} */
      const view = await fetch(`/api/view${query}`, { signal })
        .then((response) => (response.ok ? response.json() : undefined))
        .catch(() => undefined);
      if (signal.aborted) return;
      if (view) this.#take(view);
      else this.#listener.connect(this.view?.stopped ? "quit" : "lost");
      query = view ? `?server=${this.view?.server}&version=${this.view?.version}` : "";
      // One view a frame is all that can be seen, however fast autoplay goes.
      await new Promise((go) => (view ? requestAnimationFrame(go) : setTimeout(go, RETRY_MS)));
    }
  }

  /**
   * Each action is meant for the board that the one before it left, and not for a board that
   * someone else has made meanwhile. So the stamp is passed along, and never taken from a poll.
   */
  async #drain() {
    let stamp = this.view?.stamp ?? "";
    for (let order; (order = this.#queue[0]); ) {
      const { view, error } = await post(order.what, stamp);
      this.#queue.shift();
      if (view && !error) stamp = view.stamp;
      // The queue may be empty now, and a listener may start another drain.
      const isLast = !this.busy;
      const reason = view && error ? (view.autoplay ? OUTRUN : STALE) : (error ?? "");
      if (view) this.#take(view);
      // A file's faults are told where it was chosen.
      this.#listener.settle(order.what instanceof Blob ? "" : reason);
      order.settle(reason);
      if (isLast) return;
    }
  }

  /** @param {View} view */
  #take(view) {
    const before = this.view;
    // A poll and an action race, so the older answer may come last.
    if (before?.server === view.server && view.version < before.version) return;
    this.view = view;
    this.#listener.connect(view.stopped ? "quit" : "connected");
    this.#listener.show(view, before);
  }
}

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
    return { error: GONE };
  }
}
