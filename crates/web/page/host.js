// The game's host when the page comes from `gridworks 2048 serve`: requests to that server.

/** @import { Answer, Host } from "./interface.d.ts" */
/** @import { View } from "./view.d.ts" */

const RETRY_MS = 500;
const PING_INTERVAL_MS = 1000;
const PING_TIMEOUT_MS = 3000;
const NO_ANSWER = "that may not have been done, because the server did not answer";
const LOST = "The server is not answering. The game goes on here as soon as it is back.";

let polling = new AbortController();
let hasView = false;

/** @type {Host} */
export const host = {
  canQuit: true,

  watch(onView, onLoss) {
    const restart = () => poll(onView, () => onLoss(LOST));
    document.addEventListener("visibilitychange", restart);
    restart();
    ping(() => {
      onLoss(LOST);
      // A fresh poll is answered as soon as the server is back, even if nothing has changed.
      restart();
    });
  },

  act: (action, stamp) => post("/api/act", JSON.stringify({ stamp, action })),

  open(text, reading, stamp) {
    const query = new URLSearchParams({ stamp });
    for (const [name, value] of Object.entries(reading)) query.set(name, String(value));
    return post(`/api/open?${query}`, text);
  },

  games: async (skip, limit) => (await get(`/api/games?skip=${skip}&limit=${limit}`)).json(),

  record: async () => (await get("/api/record")).blob(),
};

/**
 * Follows the game by long polls. A hidden tab does not, because a browser has only six connections
 * to a server for all its tabs.
 * @param {(view: View) => void} onView
 * @param {() => void} onLoss
 */
async function poll(onView, onLoss) {
  polling.abort();
  polling = new AbortController();
  const { signal } = polling;
  let query = "";
  while (!signal.aborted && !(document.hidden && hasView)) {
    /** @type {View | undefined} */
    const view = await fetch(`/api/view${query}`, { signal })
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (signal.aborted) return;
    hasView ||= view !== undefined;
    if (view) onView(view);
    else onLoss();
    query = view ? `?server=${view.server}&version=${view.version}` : "";
    // One view a frame is all that can be seen, however fast autoplay goes.
    await (view ? new Promise(requestAnimationFrame) : sleep(RETRY_MS));
  }
}

/**
 * A long poll cannot tell a quiet game from a frozen server, such as one stopped by Ctrl-Z.
 * @param {() => void} onSilence
 */
async function ping(onSilence) {
  for (;;) {
    await sleep(PING_INTERVAL_MS);
    if (document.hidden) continue;
    await fetch("/api/ping", { signal: AbortSignal.timeout(PING_TIMEOUT_MS) }).catch(onSilence);
  }
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} route */
async function get(route) {
  const response = await fetch(route);
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/**
 * @param {string} route
 * @param {BodyInit} body
 * @returns {Promise<Answer>}
 */
async function post(route, body) {
  try {
    const response = await fetch(route, { method: "POST", body });
    const answer = await response.json();
    return response.ok ? { view: answer } : answer;
  } catch {
    return { error: NO_ANSWER };
  }
}
