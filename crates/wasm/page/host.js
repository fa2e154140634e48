// The game's host on the static site: the session runs here, its players in workers, and its games
// are kept in the browser's storage.

import { listGames, readGame } from "./database.js";
import init, { Game, listed } from "./gridworks_wasm.js";
import { Lane } from "./lane.js";
import { Saves } from "./saves.js";

/** @import { Answer, Host } from "./interface.d.ts" */
/** @import { View } from "./view.d.ts" */

/**
 * What the session asks for.
 * @typedef {{ kind: "create", text: string }
 *   | { kind: "append", text: string }
 *   | { kind: "reopen", number: number }
 *   | { kind: "save_best_scores" }
 *   | { kind: "think", lane: keyof typeof lanes, id: number, text: string }
 *   | { kind: "forget", lane: keyof typeof lanes }} Request
 */

/** How long a playback at top speed may keep the keys waiting. */
const BURST_MS = 4;

/** @type {Game} It is there once `started` is fulfilled. */
let game;
/** @type {(view: View) => void} */
let showView = () => {};
/** @type {number | undefined} */
let frame;
/** @type {number | undefined} */
let timer;

const saves = new Saves({
  mergeBestScores(stored) {
    publish();
    return game.mergeBestScores(stored);
  },
  onNote: (note) => game.note(note),
  onPlayedElsewhere(record) {
    game.resume(record);
    update();
  },
  onWritten: () => game.setSaveState(JSON.stringify(saves.state)) && publish(),
});
const lanes = { player: newLane(), chances: newLane(), review: newLane() };
const started = start();

/** @type {Host} */
export const host = {
  canQuit: false,

  watch(onView, onLoss) {
    // An earlier view would call the game unsaved, since its first write is still under way.
    started.then(
      () => (showView = onView)(parseView(game.view())),
      (error) => onLoss(`The game cannot start: ${reasonOf(error)}`),
    );
  },

  act: (action, stamp) =>
    answer(async () => {
      const number = game.act(JSON.stringify({ stamp, action }), performance.now());
      if (number === undefined) return;
      const save = await saves.read(number);
      game.resume(save.text);
      saves.enter(save);
    }),

  open: (text, reading, stamp) =>
    answer(async () => {
      const bytes = new Uint8Array(await text.arrayBuffer());
      game.open(bytes, JSON.stringify(reading), stamp, performance.now());
    }),

  async games(skip, limit) {
    await started;
    const entries = (await listGames()).slice(skip, skip + limit);
    const list = entries.map(async ({ number, played }) => {
      const stored = await readGame(number);
      return JSON.parse(listed(number, played / 1000, stored?.text ?? ""));
    });
    return Promise.all(list);
  },

  record: () => started.then(() => new Blob([game.record()], { type: "application/jsonl" })),
};

/** Resumes the game that was played last, or starts one. */
async function start() {
  // Storage that cannot be read cannot be written either, and the warning says so.
  const [, [latest]] = await Promise.all([init(), listGames().catch(() => [])]);
  const [luck = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  try {
    const save = latest && (await saves.read(latest.number));
    game = new Game(save?.text, luck);
    if (save) saves.enter(save);
  } catch (error) {
    game = new Game(undefined, luck);
    game.note(`this is a new game, because the last one cannot be opened: ${reasonOf(error)}`);
  }
  serve();
  await saves.flush();
}

/**
 * Makes a change that the user asked for, and answers once it is stored.
 * @param {() => Promise<void>} change
 * @returns {Promise<Answer>}
 */
async function answer(change) {
  try {
    await started;
    await change();
    const reopened = serve();
    if (reopened !== undefined) await reopen(reopened);
    const view = parseView(game.answer());
    await saves.flush();
    return { view };
  } catch (error) {
    return typeof error === "string" ? JSON.parse(error) : { error: reasonOf(error) };
  }
}

/** @param {number} number */
async function reopen(number) {
  const save = await saves.read(number);
  game.reopen(save.text);
  saves.enter(save);
  serve();
}

/** Follows up a change that the user did not ask for. */
function update() {
  const stop = performance.now() + BURST_MS;
  publish();
  while (performance.now() < stop && game.tick(performance.now())) publish();
  serve();
  saves.flush();
}

/** Counts a change, and shows it in the next frame. */
function publish() {
  game.notice(performance.now());
  frame ??= requestAnimationFrame(() => {
    frame = undefined;
    showView(parseView(game.view()));
  });
}

/** Carries out the session's requests, but for one to reopen a game, whose number it returns. */
function serve() {
  let reopened;
  for (let json; (json = game.nextRequest()); ) {
    /** @type {Request} */
    const request = JSON.parse(json);
    if (request.kind === "create") saves.create(request.text);
    else if (request.kind === "append") saves.append(request.text);
    else if (request.kind === "reopen") reopened = request.number;
    else if (request.kind === "save_best_scores") saves.saveBestScores();
    else if (request.kind === "think") lanes[request.lane].start(request);
    else if (request.lane === "review") lanes.review.abort();
    else lanes[request.lane].forget();
  }
  clearTimeout(timer);
  const due = game.deadline();
  if (due !== undefined) timer = setTimeout(update, Math.ceil(due - performance.now()));
  return reopened;
}

function newLane() {
  return new Lane({
    onAnswer: (text) => game.receive(text) && update(),
    onFailure(job, reason) {
      game.fail(job, reason);
      update();
    },
    onFetching: publish,
  });
}

/**
 * A part of the players' data can take a while to come, so the view says that it is awaited.
 * @param {string} json
 */
function parseView(json) {
  /** @type {View} */
  const view = JSON.parse(json);
  const parts = new Set(Object.values(lanes).flatMap((lane) => lane.fetching ?? []));
  view.notes.push(...[...parts].map((part) => `fetching the players' ${part}`));
  return view;
}

/** @param {unknown} error An `Error`, or a refusal as JSON. */
function reasonOf(error) {
  return error instanceof Error ? error.message : JSON.parse(String(error)).error;
}
