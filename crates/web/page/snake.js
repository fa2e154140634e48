// The snake, drawn over the board in units of cells. It keeps clear of the tiles' numbers.

import { typed } from "./dom.js";
import { sizeOf } from "./words.js";

/** @import { Place, View } from "./view.d.ts" */

const picture = typed("snake", SVGSVGElement);

/** @param {View} view */
export function drawSnake(view) {
  const { snake } = view.page;
  const { columns, rows } = sizeOf(view);
  picture.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  if (!snake) return picture.replaceChildren();

  const { path, chain, goals } = snake;
  const links = path.flatMap((place, index) => {
    const ahead = path[index - 1];
    return ahead ? [link(place, ahead, index < chain)] : [];
  });
  const isEmpty = (/** @type {Place} */ [x, y]) => view.grid[y]?.[x] === 0;
  picture.replaceChildren(
    ...path.flatMap((place, index) =>
      isEmpty(place) ? [trail(place, path[index - 1], path[index + 1])] : [],
    ),
    ...path.slice(0, chain).map((place) => ring(place, "chain")),
    ...goals.slice(-1).map(([, place]) => ring(place, "goal")),
    ...links,
    ...path.slice(0, 1).map(eyes),
  );
}

/**
 * @param {Place} place
 * @param {string} kind
 */
function ring([x, y], kind) {
  const side = 0.92;
  const box = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  return shape("rect", { class: kind, rx: 0.15, ...box });
}

/**
 * The way through an empty cell.
 * @param {Place} place
 * @param {Place} ahead
 * @param {Place} behind
 */
function trail(place, ahead = place, behind = place) {
  const border = (/** @type {Place} */ [x, y]) => `${(x + place[0]) / 2},${(y + place[1]) / 2}`;
  return shape("path", { class: "trail", d: `M${border(ahead)} Q${place} ${border(behind)}` });
}

/**
 * The joint of two cells, with an arrow towards the head.
 * @param {Place} from
 * @param {Place} to
 * @param {boolean} isChained
 */
function link([x, y], [toX, toY], isChained) {
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${degrees})`;
  return shape(
    "g",
    { class: isChained ? "joint chained" : "joint", transform },
    shape("circle", { r: 0.095 }),
    shape("path", { d: "M-0.016 -0.04 L0.024 0 L-0.016 0.04" }),
  );
}

/** @param {Place} head */
function eyes([x, y]) {
  const circles = [-0.27, -0.11].flatMap((dx) => [
    shape("circle", { cx: x + dx, cy: y - 0.43, r: 0.075 }),
    shape("circle", { cx: x + dx + 0.015, cy: y - 0.42, r: 0.034, class: "pupil" }),
  ]);
  return shape("g", { class: "eyes" }, ...circles);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
