// Which key presses are the game's. What each one means is for the server to say.

import { askToQuit } from "./dialogs.js";
import { find } from "./dom.js";
import { focusBoard, isForControl } from "./focus.js";

/** @import { Client } from "./client.js" */

/** @type {Record<string, string>} */
const BY_PLACE = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };
const GAME_KEY = /^([a-z0-9?,.[\]-]|Arrow(Left|Up|Right|Down)|Home|End|Enter|Escape)$/i;

/** @param {Client} client */
export function wireKeys(client) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (find("game").inert || document.querySelector("dialog[open]:not([data-for-mode])")) return;
    const key = nameOf(event);
    if (!GAME_KEY.test(key) || isForControl(event)) return;
    event.preventDefault();
    // Some browsers let a list have the key even so, for as long as it has the focus.
    if (event.target instanceof HTMLSelectElement) focusBoard();
    // A held key must not run on after it is let go.
    if (event.repeat && client.busy) return;
    if (key.toLowerCase() === "q") askToQuit();
    else client.send({ key });
  });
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
