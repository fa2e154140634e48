// Which key presses are the game's. What each one means is for the server to say.

import { askToQuit } from "./controls.js";
import { find } from "./dom.js";

/** @import { Link } from "./link.js" */

/** @type {Record<string, string>} */
const BY_PLACE = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };
const GAME_KEY = /^([a-z0-9?[\]-]|Arrow(Left|Up|Right|Down)|Home|End|Enter|Escape)$/i;

/** @param {Link} link */
export function wireKeys(link) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (find("game").inert || document.querySelector("dialog[open]:not(#help)")) return;
    const key = nameOf(event);
    if (!GAME_KEY.test(key) || belongsToControl(event)) return;
    event.preventDefault();
    // A held key must not run on after it is let go.
    if (event.repeat && link.busy) return;
    if (key.toLowerCase() === "q") askToQuit();
    else link.send({ key });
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

/** @param {KeyboardEvent} event */
function belongsToControl({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (key === "Enter") return target.matches("button, a, select");
  return /^(Arrow|Home|End)/.test(key) && target.matches("select, [type=range]");
}
