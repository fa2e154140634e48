// A review along the game's length: the marks over the history's slider, and the chart of the
// chance.

import { find, make, setChildren, setNumbers, typed } from "./dom.js";
import { describeMistake, percent } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Mistake, View } from "./view.d.ts" */

const chart = find("chart");
const marks = find("marks");

/** @param {Client} client */
export function wireTimeline(client) {
  marks.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) client.send({ mistake: Number(target.value) });
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    chart.addEventListener(type, ({ buttons, clientX }) => {
      if (buttons !== 1 || !client.view) return;
      const { left, width } = chart.getBoundingClientRect();
      const share = Math.min(Math.max((clientX - left) / width, 0), 1);
      client.adjust("go_to", Math.round(share * client.view.steps));
    });
  }
}

/**
 * @param {View} view
 * @param {Mistake | undefined} shown
 */
export function drawTimeline({ step, steps, page: { review } }, shown) {
  drawMarks(review?.mistakes ?? [], steps, shown);
  const timeline = review?.open ? review.timeline : [];
  chart.hidden = timeline.length < 2;
  if (chart.hidden) return;
  const line = timeline.map(([at, chance]) => `${at / steps},${1 - chance}`).join(" ");
  typed("chart-line", SVGPathElement).setAttribute("d", `M${line}`);
  const start = (timeline[0]?.[0] ?? 0) / steps;
  typed("chart-area", SVGPathElement).setAttribute("d", `M${line} V1 H${start} Z`);
  setNumbers(chart, { step, steps });
  const lowest = Math.min(...timeline.slice(0, -1).map(([, chance]) => chance));
  chart.ariaLabel = `The chance over the game. Before the end, its lowest is ${percent(lowest)}.`;
}

/**
 * @param {Mistake[]} mistakes
 * @param {number} steps
 * @param {Mistake | undefined} shown
 */
function drawMarks(mistakes, steps, shown) {
  setChildren(marks, [...mistakes.entries()], ([index, mistake]) => {
    const title = describeMistake(mistake);
    const mark = make("button", { type: "button", value: `${index}`, title, tabindex: "-1" });
    const { step } = mistake;
    const gapTo = (/** @type {number} */ other) => Math.abs((mistakes[other]?.step ?? 1e9) - step);
    setNumbers(mark, { step, before: gapTo(index - 1), after: gapTo(index + 1) });
    return mark;
  });
  setNumbers(marks, { steps });
  for (const [index, mark] of [...marks.children].entries()) {
    mark.ariaCurrent = String(mistakes[index] === shown);
  }
}
