// A worker: it does the jobs of one lane, so that no key waits for a player.

import init, { Thinker } from "./gridworks_thinker.js";
import { report } from "./worker-calls.js";

const thinker = init().then(() => new Thinker());

addEventListener("message", async ({ data: job }) => {
  try {
    (await thinker).work(job);
    report({ kind: "done" });
  } catch (error) {
    report({ kind: "failed", reason: error instanceof Error ? error.message : String(error) });
  }
});
