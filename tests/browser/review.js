import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { movesOf, scenario } from "./harness.js";

/** A short game with known mistakes, which the server's tests use too. */
const game = new URL("../../crates/web/tests/server/mistakes.jsonl", import.meta.url);

scenario("a replay is reviewed, and played on from a mistake", {}, async (context) => {
  const { tab, page, server } = context;
  await server.open(readFileSync(game));
  await tab.shows("#review", "Find mistakes");
  const [{ number }] = await server.games();
  const saved = () => readFileSync(join(server.folder, "games", `${number}.jsonl`), "utf8");
  const before = saved();

  await tab.press("v");
  await tab.shows("#mistake-title", "Mistake 1 of");
  const { mistakes } = (await server.view()).page.review;
  const marks = page.locator("#marks button");
  assert.equal(await marks.count(), mistakes.length);
  async function isAt(index) {
    const { move, step, played, better } = mistakes[index];
    await tab.shows("#mistake-title", `${index + 1} of ${mistakes.length}, at move ${move}`);
    await tab.shows("#position", `${step} / `);
    await tab.shows(`.advised[data-move=${better}]`);
    await tab.shows(`.mistaken[data-move=${played}]`);
    await tab.shows(`#better-move[data-towards=${better}]`);
    assert.equal(await marks.nth(index).getAttribute("aria-current"), "true");
  }
  await isAt(0);
  await tab.press(".");
  await isAt(1);
  await tab.click("Previous mistake");
  await isAt(0);
  await marks.last().click();
  await isAt(mistakes.length - 1);

  const { step, better } = mistakes.at(-1);
  await tab.click("Play on from here");
  await tab.click(`Move ${better}`);
  assert.equal(await tab.text("#position"), `${step + 1} / ${step + 1}`);
  assert.equal(saved(), before);

  await tab.click("Back to the review");
  await isAt(mistakes.length - 1);
});

scenario("autoplay goes through a replay's own steps", {}, async ({ tab, server }) => {
  await server.open(readFileSync(game));
  await tab.shows("#review");
  const moves = movesOf(await server.record());
  await tab.press("Home", "[", "[", "p");
  await tab.shows("#advice", "Playing the recorded steps");
  await tab.page.getByRole("slider", { name: "Speed" }).fill("7");
  await tab.shows("#over");
  assert.deepEqual(movesOf(await server.record()), moves);
});

scenario("a lost game offers its review, and Escape leaves it", {
  grid: [[8, 16], [32, 0]],
}, async ({ tab, page }) => {
  await tab.press("ArrowRight");
  await page.locator("#over").getByRole("button", { name: "Review" }).click();
  await tab.shows("#review", "Back to the game");
  assert.equal(await tab.isVisible("#over"), false);
  await tab.press("Escape");
  await tab.shows("#over");
});
