import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { movesOf, scenario } from "./harness.js";
import { inRepository } from "./hosts.js";

/** A short game with known mistakes, which the server's tests use too. */
const game = new URL("../../crates/web/tests/server/mistakes.jsonl", import.meta.url);
/** It ends with two mistakes in a row. */
const lost = readFileSync(inRepository("inputs/2048/lost.jsonl"));

scenario("a replay is reviewed, and played on from a mistake", {}, async (context) => {
  const { tab, page, host } = context;
  await host.open(readFileSync(game));
  await tab.shows("#review", "Find mistakes");
  const before = await host.recordText();

  await tab.press("v");
  await tab.shows("#mistake-title", "Mistake 1 of");
  const { mistakes } = (await host.view()).page.review;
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
  await tab.click("Try again");
  await tab.click(`Move ${better}`);
  assert.equal(await tab.text("#position"), `${step + 1} / ${step + 1}`);

  await tab.click("Back to the review");
  await isAt(mistakes.length - 1);
  assert.equal(await host.recordText(), before);
});

scenario("autoplay goes through a replay's own steps", {}, async ({ tab, host }) => {
  await host.open(readFileSync(game));
  await tab.shows("#review");
  const moves = movesOf(await host.record());
  await tab.press("Home", "[", "[", "p");
  await tab.shows("#advice", "Playing the recorded steps");
  await tab.page.getByRole("slider", { name: "Speed" }).fill("7");
  await tab.shows("#over");
  assert.deepEqual(movesOf(await host.record()), moves);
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

scenario("on a phone the verdict is in sight, and the slider moves nothing else", {
  viewport: { width: 400, height: 800 },
}, async ({ tab, page, host }) => {
  await host.open(lost);
  await page.locator("#over").getByRole("button", { name: "Review" }).click();
  await tab.shows("#mistake-title", "Mistake 1 of");
  assert.deepEqual(await tab.cutOff("#frame, #review-summary, #mistake"), []);

  async function isStillWhileSliding() {
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const place = await tab.middleOf("#step");
    for (const step of ["20", "143", "0"]) {
      await page.locator("#step").evaluate((slider, value) => {
        slider.value = value;
        slider.dispatchEvent(new Event("input"));
      }, step);
      await tab.shows("#position", `${step} / `);
      assert.deepEqual(await tab.middleOf("#step"), place);
    }
  }
  await isStillWhileSliding();
  // Outside a review, it is the hint that goes.
  await tab.press("Escape", "Home", "i");
  await tab.shows("#hint");
  await isStillWhileSliding();
});

scenario("a click on a mark shows that mistake, however close the next is", {}, async (context) => {
  const { tab, page, host } = context;
  await host.open(lost);
  await tab.shows("#over");
  await tab.press("v");
  await tab.shows("#mistake-title", "Mistake 1 of");
  const { mistakes } = (await host.view()).page.review;
  assert.ok(mistakes.some((it, index) => mistakes[index + 1]?.step - it.step < 4));
  for (const [index, { move }] of [...mistakes.entries()].reverse()) {
    await page.locator("#marks button").nth(index).click();
    await tab.shows("#mistake-title", `at move ${move}`);
  }
});

scenario("looking at a game leaves it whole, and a move starts a copy", {}, async (context) => {
  const { tab, page, host } = context;
  await host.open(lost);
  await tab.shows("#over");
  const [record, [{ number }]] = [await host.recordText(), await host.games()];
  await tab.press("Home", "y");
  await tab.shows("#looking");
  await tab.press("End");
  await page.getByRole("slider", { name: "History" }).fill("30");
  await tab.click("Back to the game");
  await tab.shows("#position", "143 / 143");
  assert.deepEqual([await host.recordText(), await tab.isVisible("#looking")], [record, false]);

  await tab.press("Home", "a", "d");
  await tab.shows("#position", /^([12]) \/ \1$/);
  await tab.click("Open");
  await tab.shows("#games li:first-child", `a copy of game ${number}`);
  await page.getByRole("button", { name: `Game ${number} ` }).last().click();
  await tab.shows("#position", "143 / 143");
  assert.equal(await host.recordText(), record);
});

scenario("a review has its accuracy, its blamed move and its chart", {}, async (context) => {
  const { tab, page, host } = context;
  await host.open(lost);
  await tab.shows("#over");
  await tab.press("v");
  await tab.shows("#mistake-title");
  const { accuracy, blamed, timeline } = (await host.view()).page.review;
  await tab.shows("#review-summary", `Accuracy ${Math.round(accuracy * 100)}%`);
  const line = await page.locator("#chart-line").getAttribute("d");
  // It ends at the bottom right, where no chance is left.
  assert.deepEqual([line.split(" ").length, line.split(" ").at(-1)], [timeline.length, "1,1"]);

  await page.locator("#chart").click({ position: { x: 0, y: 9 } });
  await tab.shows("#position", /^0 /);
  await tab.click(`Show move ${blamed.move}`);
  await tab.shows("#mistake-title", `at move ${blamed.move}`);
});

scenario("the snake's plan goes with its board, and an ended game has no hint", {}, async (it) => {
  const { tab, host } = it;
  await host.open(lost);
  await tab.shows("#over");
  await tab.click("Hint");
  await tab.shows("#notes", "No move is left");
  await tab.click("Snake");
  await tab.press("Home", "i");
  await tab.shows("#plan");
  await tab.press("p");
  await tab.shows("#position", /^[1-9]/);
  assert.deepEqual([await tab.isVisible("#plan"), await tab.isVisible("#snake *")], [false, false]);
});
