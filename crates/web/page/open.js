// Opening another game: pasted text, a file that is chosen or dropped, or a saved game.

import { find, setText, typed } from "./dom.js";
import { onFile } from "./files.js";
import { focusBoard } from "./focus.js";
import { listGames } from "./games.js";
import { capitalised } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Answer, Reading } from "./interface.d.ts" */

/** What to do about a text that can be read in more than one way. */
const WAYS_OUT = {
  size: "Give its Size above, such as 4x4.",
  numbers: "Say under Numbers, above, whether these are tiles or exponents.",
  hex: "Choose the cell of the first digit under Hex, above.",
  game: "Give its number under Game, above.",
};

const dialog = typed("opener", HTMLDialogElement);
const form = typed("reading", HTMLFormElement);
const pasted = typed("pasted", HTMLTextAreaElement);
const pick = typed("pick-number", HTMLInputElement);
const example = pasted.placeholder;
/** @type {File | undefined} It stands in for the text, so that it can be read again another way. */
let file;
let isOpening = false;
/** Whether the user has typed in the text since it was last replaced or tried. */
let isEdited = false;

/** @param {Client} client */
export function wireOpening(client) {
  find("open").addEventListener("click", () => show(client));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    openSource(client);
  });
  pasted.addEventListener("input", () => {
    setFile(undefined);
    isEdited = true;
  });

  const isReachable = () => !find("game").inert;
  onFile((chosen) => isReachable() && openFile(client, chosen));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || !isReachable() || isEditing(event.target)) return;
    event.preventDefault();
    offerText(client, text);
  });
}

/**
 * Whether a paste is part of an edit. Any other paste is a new text, which replaces the old one.
 * @param {EventTarget | null} target
 */
function isEditing(target) {
  if (target === pasted) return isEdited || pasted.selectionStart !== pasted.selectionEnd;
  return target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
}

/**
 * Shows the dialog with `text` in it, ready to be started from.
 * @param {Client} client
 * @param {string} text
 * @param {Reading} [reading] If it is left out, the user's choices stay.
 * @param {Answer} [refusal] Why the text could not be opened.
 */
export function offerText(client, text, reading, refusal = {}) {
  show(client);
  setFile(undefined);
  [pasted.value, isEdited] = [text, false];
  for (const [name, value] of Object.entries(reading ?? {})) form[name].value = value;
  find("start").focus();
  explain(refusal);
}

/**
 * @param {Client} client
 * @param {File} chosen
 */
function openFile(client, chosen) {
  show(client);
  pasted.value = "";
  setFile(chosen);
  openSource(client);
}

/**
 * There is a new text, so a choice among the old one's games goes.
 * @param {File | undefined} chosen
 */
function setFile(chosen) {
  file = chosen;
  [pick.value, find("pick").hidden] = ["", true];
  pasted.placeholder = file ? `The file ${file.name}` : example;
}

/** @param {Client} client */
function show(client) {
  if (dialog.open) return;
  client.stopAutoplay();
  form.reset();
  setFile(undefined);
  isEdited = false;
  dialog.showModal();
  explain({});
  listGames(client.host, (resume) => attempt(() => client.send({ resume })));
}

/** @param {Client} client */
function openSource(client) {
  const choices = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  const reading = Object.fromEntries(choices.filter(([, value]) => value));
  if (reading.game) reading.game = pick.valueAsNumber;
  isEdited = false;
  attempt(() => client.open(file ?? new Blob([pasted.value]), reading));
}

/** @param {() => Promise<Answer>} request */
async function attempt(request) {
  // A second press while the first is on its way would make a second game.
  if (isOpening) return;
  isOpening = true;
  setText(find("open-error"), "");
  dialog.ariaBusy = "true";
  const answer = await request();
  isOpening = false;
  dialog.ariaBusy = "false";
  if (answer.error) {
    if (!dialog.open) dialog.showModal();
    return explain(answer);
  }
  dialog.close();
  focusBoard();
}

/**
 * Shows why a text was refused, if it was, and marks the choice that would settle it.
 * @param {Answer} answer
 */
function explain({ error, asks, games }) {
  const reason = error ? `${file ? `${file.name}: ` : ""}${capitalised(error)}` : "";
  setText(find("open-error"), asks ? `${reason}.\n${WAYS_OUT[asks]}` : reason);
  find("open-error").classList.toggle("boards", reason.includes("\n"));
  for (const control of form.querySelectorAll("[name]")) {
    control.ariaInvalid = String(control.getAttribute("name") === asks);
  }
  if (games) [pick.value, pick.max, find("pick").hidden] = ["1", `${games}`, false];
  if (asks) form[asks].focus();
}
