// One lane of a session's jobs. Only the latest job counts, and its worker starts on demand.

/** @import { Report } from "./worker-calls.js" */
/** @typedef {{ id: number, text: string }} Job */

export class Lane {
  /** @type {string | undefined} The part of the players' data that its job is waiting for. */
  fetching;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job | undefined} */
  #running;
  /** @type {Job | undefined} */
  #waiting;
  #listener;

  /**
   * @param {object} listener
   * @param {(answer: string) => void} listener.onAnswer
   * @param {(job: number, reason: string) => void} listener.onFailure
   * @param {() => void} listener.onFetching When `fetching` has changed.
   */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Job} job */
  start(job) {
    this.#waiting = job;
    if (!this.#running) this.#next();
  }

  /** Drops the job that is waiting. One that is running is short, and its answer is ignored. */
  forget() {
    this.#waiting = undefined;
  }

  /** Ends a job that may be long. A worker cannot be interrupted, only replaced. */
  abort() {
    this.#worker?.terminate();
    this.#worker = this.#running = this.#waiting = this.fetching = undefined;
  }

  #next() {
    [this.#running, this.#waiting] = [this.#waiting, undefined];
    if (!this.#running) return;
    this.#worker ??= this.#spawn();
    this.#worker.postMessage(this.#running.text);
  }

  #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = () => worker === this.#worker && this.#fail("its worker did not start");
    return worker;
  }

  /** @param {Report} report */
  #receive(report) {
    switch (report.kind) {
      case "answer":
        return this.#listener.onAnswer(report.text);
      case "fetching":
        this.fetching = report.part;
        return this.#listener.onFetching();
      case "done":
        return this.#next();
      case "failed":
        return this.#fail(report.reason);
    }
  }

  /**
   * The worker was cut off in the middle of a call, so the next job gets a fresh one.
   * @param {string} reason
   */
  #fail(reason) {
    const [failed, waiting] = [this.#running, this.#waiting];
    this.abort();
    if (waiting) this.start(waiting);
    if (failed) this.#listener.onFailure(failed.id, `the player cannot go on: ${reason}`);
  }
}
