// Autoplay's controls: the switch, the player and the speed.

import { all, drawSlider, find, make, setChildren, setText, typed } from "./dom.js";
import { capitalised } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { View } from "./view.d.ts" */

const autoplay = typed("autoplay", HTMLInputElement);
const speed = typed("speed", HTMLInputElement);
const players = find("players");

/** @param {Client} client */
export function wireAutoplay(client) {
  autoplay.addEventListener("change", () => client.send({ autoplay: autoplay.checked }));
  speed.addEventListener("input", () => {
    client.adjust("speed", client.view?.page.speeds[speed.valueAsNumber] ?? "");
  });
  players.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) client.send({ player: target.value });
  });
}

/**
 * @param {View} view
 * @param {boolean} isBusy
 */
export function drawAutoplay(view, isBusy) {
  const { speeds } = view.page;
  setChildren(players, view.page.players, (value) =>
    make("button", { type: "button", value }, capitalised(value)),
  );
  for (const button of all("#players button")) {
    button.ariaPressed = String(button.getAttribute("value") === view.player);
  }
  setText(find("speed-name"), view.speed);
  if (isBusy) return;
  autoplay.checked = view.autoplay;
  drawSlider(speed, speeds.indexOf(view.speed), speeds.length - 1, view.speed);
}
