// The page's side of the game: actions go to the host one at a time, in order, and views come back.

/** @import { Answer, Host, Reading } from "./interface.d.ts" */
/** @import { Action, View } from "./view.d.ts" */
/** @typedef {{ action: Action } | { text: Blob, reading: Reading }} Request */

const STALE = "that was not done, because this tab was behind the game; it has caught up now";
const STOPPED = "The server has stopped. Run “gridworks 2048 serve” to go on.";

export class Client {
  /** @type {View | undefined} */
  view;
  /** @type {{ request: Request, resolve: (answer: Answer) => void }[]} The first is on its way. */
  #queue = [];
  #listener;

  /**
   * @param {Host} host
   * @param {object} listener
   * @param {(view: View, before: View | undefined) => void} listener.onView
   * @param {(loss: string) => void} listener.onConnection Why the game is out of reach, or "".
   * @param {() => void} listener.onQueued When an action joins the queue.
   * @param {(error: string) => void} listener.onAnswered After each action; "" if it was done.
   */
  constructor(host, listener) {
    this.host = host;
    this.#listener = listener;
  }

  /** Resolves once the first view is drawn. */
  start() {
    return new Promise((resolve) => {
      this.host.watch(
        (view) => resolve(this.#receive(view)),
        (loss) => this.#listener.onConnection(this.view?.stopped ? STOPPED : loss),
      );
    });
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Action} action */
  send(action) {
    return this.#enqueue({ action });
  }

  /**
   * Leaves the game in hand for the one in `text`.
   * @param {Blob} text
   * @param {Reading} reading
   */
  open(text, reading) {
    return this.#enqueue({ text, reading });
  }

  /**
   * Like `send` for a slider, whose earlier positions no longer matter if they are still waiting.
   * @param {string} name
   * @param {string | number} value
   */
  adjust(name, value) {
    const last = this.#queue.slice(1).at(-1)?.request;
    const action = { [name]: value };
    if (last && "action" in last && Object.hasOwn(Object(last.action), name)) last.action = action;
    else this.send(action);
  }

  stopAutoplay() {
    if (this.view?.autoplay) this.send({ autoplay: false });
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  #enqueue(request) {
    return new Promise((resolve) => {
      if (this.#queue.push({ request, resolve }) === 1) this.#drain();
      this.#listener.onQueued();
    });
  }

  /**
   * Each action is meant for the board that the one before it left, and not for a board that
   * someone else has made meanwhile. So the stamp is passed along, and never taken from `watch`.
   */
  async #drain() {
    let stamp = this.view?.stamp ?? "";
    for (let pending; (pending = this.#queue[0]); ) {
      const { request, resolve } = pending;
      const answer = await ("action" in request
        ? this.host.act(request.action, stamp)
        : this.host.open(request.text, request.reading, stamp));
      this.#queue.shift();
      const { view } = answer;
      const error = view && answer.error ? STALE : answer.error;
      if (view && !error) stamp = view.stamp;
      // The queue may be empty now, and a listener may start another drain.
      const isLast = !this.busy;
      if (view) this.#receive(view);
      // What is wrong with a text is shown in the dialog where it was given.
      this.#listener.onAnswered("action" in request ? (error ?? "") : "");
      resolve({ ...answer, error });
      if (isLast) return;
    }
  }

  /** @param {View} view */
  #receive(view) {
    const before = this.view;
    // `watch` and an action race, so the older view may come last.
    if (before?.server === view.server && view.version < before.version) return;
    this.view = view;
    this.#listener.onConnection(view.stopped ? STOPPED : "");
    this.#listener.onView(view, before);
  }
}
