// Files that the user brings, or takes away.

import { find, make, typed } from "./dom.js";

/** The browser may read a download only after it has asked where to put it. */
const KEPT_MS = 600_000;

/**
 * Calls `take` with each file that is dropped on the page, or chosen after a click on #choose.
 * @param {(file: File) => void} take
 */
export function onFile(take) {
  const picker = typed("file", HTMLInputElement);
  find("choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    // Otherwise the same file could not be chosen again.
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    take(dropped);
  });
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
