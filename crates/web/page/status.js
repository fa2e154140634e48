// What is said around the board: scores, the mode, notes, and the state of the connection.

import { slideBetween } from "./board.js";
import { all, find, make, setChildren, setNumbers, setText, typed } from "./dom.js";
import { capitalised, counted } from "./words.js";

/** @import { Connection } from "./link.js" */
/** @import { View } from "./view.d.ts" */

const CONNECTIONS = {
  connected: "",
  lost: "The server is not answering. The game goes on here as soon as it is back.",
  quit: "The server has stopped. Run “gridworks 2048 serve” to go on.",
};

const game = find("game");
const stage = find("stage");
const help = typed("help", HTMLDialogElement);

/** @param {Connection} connection */
export function drawConnection(connection) {
  setText(find("connection"), CONNECTIONS[connection]);
  const wasInert = game.inert;
  game.inert = connection !== "connected";
  if (game.inert) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  else if (wasInert) focusBoard();
}

export function focusBoard() {
  stage.focus({ preventScroll: true, focusVisible: false });
}

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawStatus(view, before) {
  const focused = document.activeElement;
  drawScores(view, before);
  game.dataset.mode = view.mode;
  const isPlaying = view.mode === "playing";
  find("won").hidden = !(isPlaying && view.just_won && !view.autoplay);
  find("over").hidden = !(isPlaying && view.over && find("won").hidden);
  find("asking").hidden = view.mode !== "asking_new_game";
  find("resizing").hidden = view.mode !== "resizing";
  find("history").hidden = view.mode === "resizing";
  setText(find("won-text"), `It took ${counted(view.moves, "move")}. How far can you go?`);

  setChildren(find("keys"), [...view.page.keys, ["q", "quit"]], ([keys = "", meaning = ""]) => {
    const caps = keys.split(" ").map((key) => make("kbd", {}, key));
    return make("div", {}, make("dt", {}, ...caps), make("dd", {}, meaning));
  });
  if (view.mode !== "help") help.close();
  else if (!help.open && !game.inert) help.showModal();

  // Enter must answer a new question, and not press the button that raised it once more.
  const isAsking = all("#won, #asking").some((veil) => !veil.hidden);
  if ((isAsking && view.stamp !== before?.stamp) || focused?.closest("[hidden]")) focusBoard();
}

/**
 * @param {View} view
 * @param {View | undefined} before
 */
function drawScores(view, before) {
  setText(find("score"), view.score);
  setText(find("best"), view.best);
  setText(find("best-label"), view.aided ? "Best, aided" : "Best");
  find("best-label").classList.toggle("aided", view.aided);
  setNumbers(game, { "score-digits": Math.max(view.score.length, view.best.length) });
  const gained = view.autoplay ? "0" : (slideBetween(view, before)?.gained ?? "0");
  if (gained === "0") return;
  find("gain").replaceChildren(make("b", {}, gained.startsWith("-") ? gained : `+${gained}`));
}

/**
 * @param {View} view
 * @param {string} refusal
 */
export function drawNotes(view, refusal) {
  /** @type {[kind: string, text: string | null][]} */
  const lines = [
    ["warning", view.warning],
    ["warning", refusal],
    ...view.notes.map((note) => /** @type {[string, string]} */ (["note", note])),
    ["note", view.base === 2 ? null : `Base ${view.base}. Press 2 for the usual numbers.`],
  ];
  setChildren(
    find("notes"),
    lines.filter(([, text]) => text),
    ([kind, text]) => make("li", { class: kind }, capitalised(text ?? "")),
  );
}
