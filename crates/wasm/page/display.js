// display.html: the text in the box is solved whenever it changes, and the slider goes through the
// steps of its run.

import { call, coalesced } from "./display-jobs.js";
import { drawScreen } from "./display-screen.js";
import { drawSlider, find, make, setNumbers, setText, typed } from "./dom.js";
import { onFile } from "./files.js";
import { capitalised } from "./words.js";

/** @import { Fault, Solution } from "./display-json.d.ts" */

const DARK_SCREEN = Array(6).fill(".".repeat(50)).join("\n");
/** Play goes at this pace, or faster if the run would last longer than `LONGEST_RUN_MS`. */
const STEP_MS = 80;
const LONGEST_RUN_MS = 15_000;
/** A text box cannot hold much more. */
const MAX_FILE_MIB = 8;

const source = typed("source", HTMLTextAreaElement);
const size = typed("screen-size", HTMLInputElement);
const slider = typed("step", HTMLInputElement);
/** @type {{ program: string, size: string, steps: number } | undefined} */
let run;
/** @type {Fault["place"]} */
let faultPlace = null;
/** @type {ReturnType<typeof setInterval> | undefined} */
let player;

const solve = coalesced(async () => {
  const asked = { program: source.value, size: size.value.trim() };
  const result = asked.program.trim() ? await call("solve", asked.program, asked.size) : undefined;
  const solution = result && "Ok" in result ? result.Ok : undefined;
  run = solution?.steps ? { ...asked, steps: solution.steps } : undefined;
  drawSolution(solution);
  drawFault(result && "Err" in result ? result.Err : undefined);
});

const showStep = coalesced(async () => {
  const shown = run;
  const result = shown && (await call("frame", shown.program, shown.size, slider.valueAsNumber));
  if (!result || shown !== run || "Err" in result) return;
  const { picture, lit, after } = result.Ok;
  drawScreen(picture);
  setText(find("instruction"), after ? `Line ${after[0]}: ${after[1]} · ${lit} lit` : "The start");
});

/** @param {Solution | undefined} solution */
function drawSolution(solution) {
  pause();
  drawScreen(solution?.frame.picture ?? DARK_SCREEN);
  setText(find("lit"), String(solution?.frame.lit ?? "–"));
  setText(find("letters"), solution?.letters ?? "–");
  setText(find("instruction"), solution && !run ? "Read as a picture" : "");
  const notes = (solution?.notes ?? []).map((note) => make("li", {}, capitalised(note)));
  find("notes").replaceChildren(...notes);
  find("play").ariaDisabled = String(!run);
  goTo(run?.steps ?? 0);
}

/** @param {Fault | undefined} fault */
function drawFault(fault) {
  faultPlace = fault?.place ?? null;
  find("fault").hidden = !fault;
  find("fault-line").hidden = find("fault-show").hidden = !faultPlace;
  const where = faultPlace ? `line ${faultPlace.line}, column ${faultPlace.column}: ` : "";
  setText(find("fault-text"), capitalised(where + (fault?.message ?? "")));
  const [before = "", wrong, after = ""] = faultPlace?.parts ?? [];
  find("fault-line").replaceChildren(before, make("mark", {}, wrong || " "), after);
}

function selectFaultyLine() {
  if (!faultPlace) return;
  const lines = source.value.split("\n");
  const start = lines.slice(0, faultPlace.line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[faultPlace.line - 1]?.length ?? 0));
  const share = (faultPlace.line - 0.5) / lines.length;
  source.scrollTop = share * source.scrollHeight - source.clientHeight / 2;
}

/** @param {number} step */
function goTo(step) {
  const steps = run?.steps ?? 0;
  drawSlider(slider, step, steps, `step ${step} of ${steps}`);
  setText(find("position"), `${step} / ${steps}`);
  setNumbers(find("position"), { digits: String(steps).length });
  showStep();
}

function play() {
  if (!run) return;
  const { steps } = run;
  const stride = Math.ceil((steps * STEP_MS) / LONGEST_RUN_MS);
  if (slider.valueAsNumber === steps) goTo(0);
  setText(find("play"), "Pause");
  player = setInterval(() => {
    goTo(Math.min(slider.valueAsNumber + stride, steps));
    if (slider.valueAsNumber === steps) pause();
  }, STEP_MS);
}

function pause() {
  clearInterval(player);
  player = undefined;
  setText(find("play"), "Play");
}

/** @param {string} text */
async function replaceSource(text) {
  source.value = text;
  await solve();
  find(find("fault").hidden ? "output" : "fault").scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
async function load(file) {
  const result =
    file.size > MAX_FILE_MIB * 2 ** 20
      ? { Err: { message: `this page takes files of up to ${MAX_FILE_MIB} MiB` } }
      : await file.arrayBuffer().then(
          (buffer) => call("decode", new Uint8Array(buffer)),
          () => ({ Err: { message: "this file cannot be read" } }),
        );
  // The answer to the old text must not pass for the file's.
  await replaceSource("Ok" in result ? result.Ok : "");
  if ("Err" in result) drawFault({ message: `${file.name}: ${result.Err.message}`, place: null });
}

async function write() {
  find("writer").ariaBusy = "true";
  const result = await call("write", typed("word", HTMLInputElement).value, size.value.trim());
  find("writer").ariaBusy = "false";
  find("word-fault").hidden = "Ok" in result;
  if ("Ok" in result) replaceSource(result.Ok);
  else setText(find("word-fault"), capitalised(result.Err.message));
}

for (const input of [source, size]) input.addEventListener("input", solve);
slider.addEventListener("input", () => {
  pause();
  goTo(slider.valueAsNumber);
});
find("play").addEventListener("click", () => (player === undefined ? play() : pause()));
find("fault-show").addEventListener("click", selectFaultyLine);
find("writer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (find("writer").ariaBusy !== "true") write();
});
onFile(load);

// Two inputs, one after the other, would run without an error and give a wrong answer. So a paste
// of several lines replaces the text, unless a part of it is selected.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (!text || (event.target instanceof HTMLInputElement && event.target.type === "text")) return;
  const isEdit = source.selectionStart !== source.selectionEnd || !text.trim().includes("\n");
  if (event.target === source && isEdit) return;
  event.preventDefault();
  replaceSource(text);
});

// A browser may have put back the text that was here before a reload.
addEventListener("pageshow", solve);
