// What the WebAssembly module calls in a worker, and what a worker tells its page.

/**
 * @typedef {{ kind: "answer", text: string }
 *   | { kind: "fetching", part: string | undefined }
 *   | { kind: "done" }
 *   | { kind: "failed", reason: string }} Report
 */

/** @param {Report} message */
export function report(message) {
  postMessage(message);
}

/** @param {string} text */
export function postAnswer(text) {
  report({ kind: "answer", text });
}

/**
 * A part of the players' data. A player asks in the middle of a search, so this blocks. If it
 * throws, the search ends with no answer: a move made without the part could be another.
 * @param {string} part
 */
export function fetchPart(part) {
  report({ kind: "fetching", part });
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`data/${part}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // With no connection, the status is 0.
  }
  report({ kind: "fetching", part: undefined });
  if (request.status !== 200) throw new Error(`${part} is missing; try again when you are online`);
  return new Uint8Array(request.response);
}
