// How a tile looks, in the table and on the canvas.

/** The style sheet has a colour for each exponent up to this. Larger tiles go round again. */
const LAST_SHADE = 17;
const FIRST_REPEATED = 3;

/** Font sizes, in pixels. A number that would be smaller on one line is broken into several. */
const SMALLEST_UNBROKEN = 8;
/** A number is printed this large if its tile has room. If not, the caption offers to read it. */
export const EASILY_READ = 10;
/** A number no longer than this is never broken, since "10" over "24" looks like two numbers. */
const SHORT_NUMBER = 4;

/** The shares of a cell that a number takes by choice, and those that it may take if it must. */
const ROOMY = { font: 0.36, width: 0.72, height: 0.66 };
const TIGHT = { font: 1, width: 0.84, height: 0.8 };
const LINE_HEIGHT = 1.08;
const DIGIT_WIDTH = widestDigit();

/** @param {number} value */
export function shade(value) {
  const exponent = Math.round(Math.log2(value));
  const past = exponent - LAST_SHADE - 1;
  return String(past < 0 ? exponent : FIRST_REPEATED + (past % (LAST_SHADE - FIRST_REPEATED + 1)));
}

/**
 * The attributes that give an element the colours of a tile, or of an empty cell.
 * @param {number} value
 * @returns {Record<string, string>}
 */
export const colouring = (value) => (value ? { "data-shade": shade(value) } : { class: "hole" });

/**
 * How a number fills its tile. It takes as few lines as it can, and is never shortened.
 * @param {string} label
 * @param {number} cell The side of a cell, in pixels.
 * @returns The digits on a line, and the font's size in pixels.
 */
export function fitLabel(label, cell) {
  const layouts = Array.from({ length: Math.ceil(label.length / SHORT_NUMBER) }, (_, index) => {
    const lines = index + 1;
    const digits = Math.ceil(label.length / lines);
    const within = (/** @type {typeof ROOMY} */ { font, width, height }) =>
      cell * Math.min(font, width / (digits * DIGIT_WIDTH), height / (lines * LINE_HEIGHT));
    return { digits, font: Math.min(Math.max(within(ROOMY), EASILY_READ), within(TIGHT)) };
  });
  const largest = layouts.reduce((best, next) => (next.font > best.font ? next : best));
  return layouts.find(({ font }) => font >= SMALLEST_UNBROKEN) ?? largest;
}

/** The width of a bold digit in the font that this system uses, in ems. */
function widestDigit() {
  const size = 100;
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return 1;
  pen.font = `750 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...[..."0123456789"].map((digit) => pen.measureText(digit).width)) / size;
}
