// Finding and making elements. Text only ever enters the page as text.

/**
 * The element with this id, which must be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function typed(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

/** @param {string} id */
export const find = (id) => typed(id, HTMLElement);

/** @param {string} selector */
export const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, since a screen reader would read it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets custom properties for the style sheets.
 * @param {HTMLElement} element
 * @param {Record<string, number>} numbers
 */
export function setNumbers(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Replaces the children of `parent`, unless they were made from an equal `source`.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} source
 * @param {(item: T) => Node} child
 */
export function setChildren(parent, source, child) {
  const key = JSON.stringify(source);
  if (parent.dataset.source === key) return;
  parent.dataset.source = key;
  parent.replaceChildren(...source.map(child));
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} value
 * @param {number} max
 * @param {string} name
 */
export function drawSlider(slider, value, max, name) {
  slider.max = String(max);
  slider.valueAsNumber = value;
  slider.ariaValueText = name;
  setNumbers(slider, { filled: max === 0 ? 0 : value / max });
}
