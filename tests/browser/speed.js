// A benchmark, and no test: the default player's speed on the site, beside the binary's on the same
// game. Build both first: `.ci/site && cargo build --release`.
// Usage: GRIDWORKS_BIN=target/release/gridworks node tests/browser/speed.js

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { launch } from "./chromium.js";
import { Site, binary } from "./hosts.js";

const MOVES = 3000;
const ROUNDS = 3;
const grid = [[2, 0, 0, 0], [0, 0, 2, 0], [0, 0, 0, 0], [0, 0, 0, 0]];

function nativeMilliseconds(moves) {
  const game = ["--grid", JSON.stringify(grid), "--seed", "7", "--max-moves", `${moves}`];
  const start = performance.now();
  execFileSync(binary, ["2048", "auto", ...game, "--threads", "1", "--json"]);
  return performance.now() - start;
}

/** Notes each job that the page gives to a worker, and when. */
function recordJobs() {
  const { postMessage } = Worker.prototype;
  window.jobs = [];
  Worker.prototype.postMessage = function (job) {
    window.jobs.push({ job, time: performance.now() });
    postMessage.call(this, job);
  };
}

/** Gives a fresh worker all the jobs at once. The first, which loads it, is not timed. */
function workerMilliseconds(jobs) {
  const folder = document.querySelector("script[src$='main.js']").src;
  const worker = new Worker(new URL("worker.js", folder), { type: "module" });
  const ends = [];
  for (const { job } of jobs) worker.postMessage(job);
  return new Promise((resolve) => {
    worker.onmessage = ({ data, timeStamp }) => {
      if (data.kind === "done") ends.push(timeStamp);
      if (ends.length === jobs.length) resolve(timeStamp - ends[0]);
    };
  });
}

const [browser, site] = [await launch(), new Site()];
await site.start();
const page = (site.page = await browser.newPage({ serviceWorkers: "block" }));
await page.addInitScript(recordJobs);
await page.goto(site.url);
await site.load(grid);
await page.getByRole("slider", { name: "Speed" }).fill("7");
await page.getByRole("switch").click();
await page.waitForFunction((it) => window.jobs.length > it, MOVES, { timeout: 0, polling: 200 });
await page.getByRole("switch").click();
const jobs = (await page.evaluate(() => window.jobs)).slice(0, MOVES + 1);
assert.ok((await site.view()).moves >= MOVES, "each job was a move");

const times = { binary: Infinity, worker: Infinity, page: jobs[MOVES].time - jobs[1].time };
for (let round = 0; round < ROUNDS; round++) {
  times.binary = Math.min(times.binary, nativeMilliseconds(MOVES + 1) - nativeMilliseconds(1));
  times.worker = Math.min(times.worker, await page.evaluate(workerMilliseconds, jobs));
}
for (const [name, time] of Object.entries(times)) {
  const share = (times.binary / time).toFixed(2);
  console.log(`${name}: ${(time / MOVES).toFixed(3)} ms a move, ${share} of the binary's speed`);
}
await browser.close();
site.end();
