import assert from "node:assert/strict";

import { boardOf, scenario } from "./harness.js";

/** Too roomy for a game to end during a test. */
const endless = boardOf(10, 10, [2, 4]);

scenario("autoplay switches off even at top speed", { grid: endless }, async ({ tab, host }) => {
  const toggle = tab.page.getByRole("switch", { name: "Autoplay" });
  await tab.click("Random");
  await tab.page.getByRole("slider", { name: "Speed" }).fill("7");
  await tab.shows("#speed-name", "top speed");
  for (const stop of [() => toggle.click(), () => tab.press("p"), () => tab.click("Undo")]) {
    const { moves } = await host.view();
    await toggle.click();
    const hasPassed = (step) => document.getElementById("step").valueAsNumber > step;
    await tab.page.waitForFunction(hasPassed, moves + 50);
    await stop();
    await tab.idle();
    const view = await host.view();
    assert.deepEqual([view.autoplay, await toggle.isChecked()], [false, false]);
    assert.equal(await tab.text("#position"), `${view.step} / ${view.steps}`);
  }
  const { step, steps } = await host.view();
  assert.equal(step, steps - 1);
});

scenario("keys count during fast autoplay", { grid: endless }, async ({ tab, page, host }) => {
  await tab.click("Random");
  await tab.press("]", "]", "]");
  await tab.shows("#speed-name", "50 moves/s");
  // Autoplay gets ahead of every action on its way to a server.
  await page.route("**/api/act", async (route) => {
    const { moves, autoplay } = await host.view();
    while (autoplay && (await host.view()).moves === moves);
    await route.continue();
  });
  await tab.press("p", "a", "s", "d", "w", "Home");
  assert.deepEqual([(await host.view()).step, await tab.text("#notes")], [0, ""]);
});

scenario("a hint names a move and its chance", { grid: [[8], [4], [0]] }, async ({ tab }) => {
  await tab.click("Hint");
  await tab.shows("#advice", "Down");
  await tab.shows(".advised[data-move=down]");
  assert.match(await tab.text("#reason"), /down/i);
  await tab.shows("#chances li", "Down 0%");
  await tab.shows("#chances-title", "The chance of surviving");
  assert.equal(await tab.text("#position"), "0 / 0");
});

const grid = boardOf(4, 4, [], [2], [0, 0, 0, 4], [64, 32, 16, 8]);

scenario("the snake is drawn, and its goals change", { grid }, async ({ tab, page }) => {
  await tab.click("Snake");
  await tab.press("i");
  await tab.shows("#phase", "Building");
  assert.notEqual(await tab.text("#phase-meaning"), "");
  await tab.shows("#goals li:last-child", "Make 128 at row 4, column 1");
  assert.equal(await page.locator("#snake .joint").count(), 15);
  assert.equal(await page.locator("#snake .chain").count(), 5);

  await tab.press("]", "]", "p");
  await tab.shows("#goals li:last-child", /^Make (?!128)/);
  await tab.press("p");
  assert.equal(await tab.isVisible("#plan"), false);
  assert.equal(await page.locator("#snake *").count(), 0);
});

scenario("another player's hint says when the default player disagrees", {
  // After down the game is nearly always lost, and after up it is not.
  grid: [[512, 32, 16, 8], [128, 8, 64, 2], [4, 32, 4, 16], [2, 8, 4, 2]],
}, async ({ tab }) => {
  await tab.click("Snake");
  await tab.click("Hint");
  await tab.shows("#advice", "Down");
  await tab.shows("#hint", "The default player would play up");
});
