// The list of keys and the two questions. They are modal, so no click, swipe or Tab gets past them.

import { all, find, make, setChildren, setText, typed } from "./dom.js";
import { focusBoard } from "./focus.js";

/** @import { Client } from "./client.js" */
/** @import { View } from "./view.d.ts" */

const SAVED = "This one is kept under Open.";
const UNSAVED =
  "This one could not be saved. It will be if that becomes possible before you leave. " +
  "To be sure of keeping it, cancel and download it.";
/** The keys that the host's list leaves to each front end. */
const otherKeys = [[", .", "previous, next mistake"]];

/** These stand for a mode of the game, so the view opens and closes them. */
const modeDialogs = all("dialog[data-for-mode]").filter((it) => it instanceof HTMLDialogElement);

/** @param {Client} client */
export function wireDialogs(client) {
  for (const button of all("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  // A phone's back button closes a dialog with no key.
  for (const dialog of modeDialogs) dialog.addEventListener("cancel", () => client.send("cancel"));
  find("quit").hidden = !client.host.canQuit;
  // Only the static site, which has no server to stop, has a second page.
  find("other-page").hidden = client.host.canQuit;
  if (client.host.canQuit) otherKeys.push(["q", "quit"]);
  find("quit").addEventListener("click", askToQuit);
}

export function askToQuit() {
  typed("quitter", HTMLDialogElement).showModal();
}

/** @param {View} view */
export function drawDialogs(view) {
  setText(find("asking-text"), view.page.saved ? SAVED : UNSAVED);
  find("asking-text").classList.toggle("warning", !view.page.saved);
  find("quitter-warning").hidden = view.warning === null;
  setChildren(find("keys"), [...view.page.keys, ...otherKeys], ([keys = "", meaning = ""]) => {
    const caps = keys.split(" ").map((key) => make("kbd", {}, key));
    return make("div", {}, make("dt", {}, ...caps), make("dd", {}, meaning));
  });

  for (const dialog of modeDialogs) {
    const isWanted = dialog.dataset.forMode === view.mode && !find("game").inert;
    if (isWanted && !dialog.open) dialog.showModal();
    if (!isWanted && dialog.open) {
      dialog.close();
      focusBoard();
    }
  }
}
