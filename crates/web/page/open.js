// Opening another game: pasted text, a file that is chosen or dropped, or a saved game.

import { find, make, setText, typed } from "./dom.js";
import { focusBoard } from "./status.js";
import { capitalised, counted } from "./words.js";

/** @import { Link } from "./link.js" */
/** @import { Action, Listed } from "./view.d.ts" */

const dialog = typed("opener", HTMLDialogElement);
const pasted = typed("pasted", HTMLTextAreaElement);
const file = typed("file", HTMLInputElement);
const error = find("open-error");
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Link} link */
export function wireOpening(link) {
  async function show() {
    link.takeOver();
    setText(error, "");
    dialog.showModal();
    const entries = await link.games().then(
      (games) => games.map((game) => entry(game, () => open({ resume: game.number }))),
      (reason) => [make("li", {}, `They cannot be listed: ${reason.message}`)],
    );
    find("games").replaceChildren(...entries);
  }

  /** @param {Action | Blob} what */
  async function open(what) {
    const refusal = await link.send(what);
    const name = what instanceof File ? `${what.name}: ` : "";
    setText(error, refusal && name + capitalised(refusal));
    if (refusal) return;
    pasted.value = "";
    dialog.close();
    focusBoard();
  }

  find("open").addEventListener("click", show);
  find("start").addEventListener("click", () => open(new Blob([pasted.value])));
  find("choose").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await open(file.files[0]);
    // Otherwise the same file could not be chosen again.
    file.value = "";
  });

  const isReachable = () => !find("game").inert;
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || dialog.open || !isReachable()) return;
    event.preventDefault();
    pasted.value = text;
    show();
    find("start").focus();
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    if (!isReachable()) return;
    if (!dialog.open) show();
    open(dropped);
  });
}

/**
 * @param {Listed} game
 * @param {() => void} resume
 */
function entry(game, resume) {
  const facts =
    "error" in game
      ? [game.error]
      : [game.size, `score ${game.score}`, counted(game.moves, "move"), game.over && "over"];
  const button = make(
    "button",
    { type: "button" },
    make("b", {}, `Game ${game.number}`),
    make("time", {}, dates.format(game.played * 1000)),
    make("span", {}, facts.filter(Boolean).join(" · ")),
  );
  button.addEventListener("click", resume);
  return make("li", {}, button);
}
