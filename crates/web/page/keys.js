// Which key presses are the game's. What each one means is for the host to say.

import { askToQuit } from "./dialogs.js";
import { find } from "./dom.js";
import { focusBoard, isForControl } from "./focus.js";

/** @import { Client } from "./client.js" */

/** @type {Record<string, string>} */
const BY_PLACE = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };
const GAME_KEY = /^([a-z0-9?,.[\]-]|Arrow(Left|Up|Right|Down)|Home|End|Enter|Escape)$/i;

/** @param {Client} client */
export function wireKeys(client) {
  wireHeldKeys(client);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (find("game").inert || document.querySelector("dialog[open]:not([data-for-mode])")) return;
    const key = nameOf(event);
    if (!GAME_KEY.test(key) || isForControl(event)) return;
    event.preventDefault();
    // Some browsers let a list have the key even so, for as long as it has the focus.
    if (event.target instanceof HTMLSelectElement) focusBoard();
    if (key.toLowerCase() !== "q") client.send({ key });
    else if (client.host.canQuit) askToQuit();
  });
}

/**
 * A held key repeats only where it went down, so it never answers a question that it has raised.
 * Nor does it pile up actions, which would run on after it is let go.
 * @param {Client} client
 */
function wireHeldKeys(client) {
  /** @type {unknown[]} */
  let origin = [];
  const filter = (/** @type {KeyboardEvent} */ event) => {
    const place = [event.target, client.view?.mode, client.view?.page.review?.open];
    if (!event.repeat) origin = place;
    const isAway = place.some((part, index) => part !== origin[index]);
    if (event.repeat && event.key !== "Tab" && (isAway || client.busy)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("keydown", filter, true);
}

/** @param {KeyboardEvent} event */
function nameOf({ code, key }) {
  const placed = BY_PLACE[code];
  if (placed) return placed;
  // These letters move only from their places, and so not from where AZERTY has them.
  if (code && /^[wasd]$/i.test(key)) return "";
  // On a keyboard with another alphabet, the place stands for the letter.
  const isOtherAlphabet = /^Key[A-Z]$/.test(code) && /^(?![a-z])\p{L}$/iu.test(key);
  return isOtherAlphabet ? code.slice(-1) : key;
}
