// How a tile looks, in the table and on the canvas.

/** The style sheet has a colour for each exponent up to this. Larger tiles go round again. */
const LAST_SHADE = 17;
const FIRST_REPEATED = 3;
/** The width of a bold digit, in ems, in the widest fonts. */
const DIGIT_WIDTH = 0.7;

/** @param {number} value */
export function shade(value) {
  const exponent = Math.round(Math.log2(value));
  const past = exponent - LAST_SHADE - 1;
  return String(past < 0 ? exponent : FIRST_REPEATED + (past % (LAST_SHADE - FIRST_REPEATED + 1)));
}

/**
 * How a number fills its tile. A long one is broken into even lines, and never shortened.
 * @param {string} label
 * @returns The digits on a line, and the font's size as a share of the cell's.
 */
export function lettering(label) {
  const lines = label.length <= 7 ? 1 : Math.ceil(Math.sqrt(label.length / 3));
  const digits = Math.ceil(label.length / lines);
  const width = digits <= 4 ? 0.68 : 0.8;
  return { digits, scale: Math.min(0.36, width / (digits * DIGIT_WIDTH), 0.62 / lines) };
}
