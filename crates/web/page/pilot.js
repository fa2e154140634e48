// Autoplay and hints: the switch, the player, the speed, and what the player has to say.

import { drawSlider } from "./controls.js";
import { all, find, make, setChildren, setText, typed } from "./dom.js";
import { capitalised } from "./words.js";

/** @import { Link } from "./link.js" */
/** @import { View } from "./view.d.ts" */

const autoplay = typed("autoplay", HTMLInputElement);
const speed = typed("speed", HTMLInputElement);
const players = find("players");

/** @param {Link} link */
export function wirePilot(link) {
  autoplay.addEventListener("change", () => link.send({ autoplay: autoplay.checked }));
  speed.addEventListener("input", () => {
    link.adjust("speed", link.view?.page.speeds[speed.valueAsNumber] ?? "");
  });
  players.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) link.send({ player: target.value });
  });
}

/**
 * @param {View} view
 * @param {boolean} isBusy
 */
export function drawPilot(view, isBusy) {
  const { speeds, snake } = view.page;
  setChildren(players, view.page.players, (value) =>
    make("button", { type: "button", value }, capitalised(value)),
  );
  for (const button of all("#players button")) {
    button.ariaPressed = String(button.getAttribute("value") === view.player);
  }
  setText(find("speed-name"), view.speed);
  setText(find("advice"), advice(view));

  find("plan").hidden = !snake;
  setText(find("phase"), capitalised(snake?.phase ?? ""));
  const goals = (snake?.goals ?? []).map(([text]) => capitalised(text)).reverse();
  setChildren(find("goals"), goals, (text) => make("li", {}, text));

  if (isBusy) return;
  autoplay.checked = view.autoplay;
  drawSlider(speed, speeds.indexOf(view.speed), speeds.length - 1, view.speed);
}

/** @param {View} view */
export function advice(view) {
  if (view.autoplay) return `${capitalised(view.player)} is playing.`;
  if (view.hint) return `${capitalised(view.hint.move)} (${view.hint.reason})`;
  return view.page.thinking ? "Thinking…" : "";
}
