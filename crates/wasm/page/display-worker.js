// Runs the jobs of display.html, so that a long one does not freeze the page.

import init, {
  display_decode as decode,
  display_frame as frame,
  display_solve as solve,
  display_write as write,
} from "./gridworks_wasm.js";

const ready = init();

/** @type {Record<string, (...values: any[]) => string>} */
const JOBS = { decode, frame, solve, write };

addEventListener("message", async ({ data: { job, values } }) => {
  try {
    await ready;
    postMessage(JSON.parse(JOBS[job]?.(...values) ?? ""));
  } catch (error) {
    postMessage({ Err: { message: `the solver could not run (${error})`, place: null } });
  }
});
