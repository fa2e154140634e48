// Links to positions: #board=2,0/0,4. The choices of the Open dialog may follow, as in &size=2x2.

import { find, setText, typed } from "./dom.js";
import { offerText } from "./open.js";
import { sizeOf } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { View } from "./view.d.ts" */

const KEPT = "this position came from a link; the game that you had is kept under Open";
const UNSAVED = "the game in hand could not be saved; download it before you start from this link";

/**
 * Opens the link that the page came by, and any later one. The first view must have come.
 * @param {Client} client
 * @param {(note: string) => void} tell
 */
export function wireLinks(client, tell) {
  addEventListener("hashchange", () => follow(client, tell));
  follow(client, tell);

  const address = typed("link-address", HTMLInputElement);
  find("link").addEventListener("click", () => {
    if (!client.view) return;
    address.value = linkTo(client.view);
    setText(find("link-status"), "");
    typed("linker", HTMLDialogElement).showModal();
    address.select();
  });
  find("link-copy").addEventListener("click", async () => {
    address.select();
    // Over plain HTTP there is no clipboard to write to.
    const isCopied = await navigator.clipboard?.writeText(address.value).then(() => 1, () => 0);
    setText(find("link-status"), isCopied ? "Copied." : "Copy the selected text.");
  });
}

/** @param {View} view */
function linkTo(view) {
  const { columns, rows } = sizeOf(view);
  const parts = [`board=${view.grid.join("/")}`];
  // One row could be a square written in a line, and a 1 could be an exponent.
  if (rows === 1) parts.push(`size=${columns}x1`);
  if (1 in view.labels) parts.push("numbers=tiles");
  return new URL(`#${parts.join("&")}`, location.href).href;
}

/**
 * @param {Client} client
 * @param {(note: string) => void} tell
 */
async function follow(client, tell) {
  const fields = [...new URLSearchParams(location.hash.slice(1))];
  const board = fields.find(([name]) => name === "board")?.[1];
  if (board === undefined || !client.view) return;
  // Otherwise a reload would leave the game for this position once more.
  history.replaceState(null, "", location.pathname + location.search);

  const choices = fields.filter(([name]) => ["size", "numbers", "hex"].includes(name));
  const reading = Object.fromEntries(choices);
  const isBegun = client.view.steps > 0;
  const isAtRisk = isBegun && !client.view.page.saved;
  const answer = isAtRisk ? { error: UNSAVED } : await client.open(new Blob([board]), reading);
  if (answer.error) offerText(client, board, reading, answer);
  else if (isBegun) tell(KEPT);
}
