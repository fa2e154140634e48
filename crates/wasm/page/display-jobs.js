// Calling display-worker.js, which answers in the order in which it is asked.

/** @import { Jobs, Result } from "./display-json.d.ts" */

const NO_WORKER = { Err: { message: "the solver could not be loaded; try a reload", place: null } };

const worker = new Worker(new URL("display-worker.js", import.meta.url), { type: "module" });
/** @type {((result: Result<any>) => void)[]} */
const waiting = [];
let isBroken = false;

worker.addEventListener("message", ({ data }) => waiting.shift()?.(data));
worker.addEventListener("error", () => {
  isBroken = true;
  for (const resolve of waiting.splice(0)) resolve(NO_WORKER);
});

/**
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>} values
 * @returns {Promise<Result<ReturnType<Jobs[Job]>>>}
 */
export async function call(job, ...values) {
  if (isBroken) return NO_WORKER;
  worker.postMessage({ job, values });
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Makes `task` run one at a time. However often it is asked for meanwhile, it runs once more.
 * @param {() => Promise<void>} task
 */
export function coalesced(task) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    for (isRunning = true; isWanted; await task()) isWanted = false;
    isRunning = false;
  };
}
