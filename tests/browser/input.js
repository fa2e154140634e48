import assert from "node:assert/strict";

import { boardOf, movesOf, scenario } from "./harness.js";

/** Roomy enough that no move in these tests is blocked. */
const grid = boardOf(12, 12, [], [0, 2, 4], [0, 8, 16]);

/** Sends key presses in one burst, and tells which of them the page kept from the browser. */
const burst = (page, events) =>
  page.evaluate((all) => {
    const options = { bubbles: true, cancelable: true };
    const send = (it) => new KeyboardEvent("keydown", { ...options, ...it });
    return all.map((it) => !document.activeElement.dispatchEvent(send(it)));
  }, events);

scenario("fast typing loses and reorders nothing", { grid }, async ({ tab, page, host }) => {
  const round = ["left", "down", "right", "up", "down", "left", "up", "right"];
  const moves = Array(5).fill(round).flat();
  const keys = { left: "h", down: "J", up: "k", right: "ArrowRight" };
  await burst(page, moves.map((move) => ({ key: keys[move] })));
  await tab.idle();
  assert.deepEqual(movesOf(await host.record()), moves);
});

scenario("WASD goes by place, and shortcuts pass", { grid }, async ({ tab, page, host }) => {
  const taken = await burst(page, [
    { code: "KeyA", key: "q" }, // AZERTY: not quit.
    { code: "KeyW", key: "z" },
    { code: "KeyQ", key: "a" },
    { code: "KeyS", key: "o" }, // Dvorak: not the next player.
    { code: "KeyL", key: "д" },
    { code: "KeyA", key: "a", ctrlKey: true },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
    { code: "KeyR", key: "r", metaKey: true },
  ]);
  await tab.idle();
  assert.deepEqual(taken, [true, true, false, true, true, false, false, false]);
  assert.deepEqual(movesOf(await host.record()), ["left", "up", "down", "right"]);
  assert.equal(await tab.isVisible("#quitter"), false);
  assert.equal((await host.view()).player, "best");
});

scenario("the keyboard alone reaches every control", { grid }, async ({ tab, page }) => {
  const controls = page.locator("main :is(button, a, input, select):visible");
  await page.evaluate(() => addEventListener("focusin", (it) => (it.target.wasReached = true)));
  await page.getByRole("button", { name: "New game" }).focus();
  await tab.press(...Array(await controls.count()).fill("Tab"));
  const missed = (all) => all.filter((it) => !it.wasReached).map((it) => it.outerHTML);
  assert.deepEqual(await controls.evaluateAll(missed), []);

  await page.getByRole("button", { name: "Move right" }).focus();
  await tab.press("Enter");
  assert.equal(await tab.text("#position"), "1 / 1");
});

scenario("after the mouse sets a slider, arrows still move", { grid }, async ({ tab, host }) => {
  await tab.page.getByRole("slider", { name: "Speed" }).click({ position: { x: 2, y: 15 } });
  await tab.press("ArrowRight");
  assert.equal(await tab.text("#speed-name"), "1 move/s");
  assert.deepEqual(movesOf(await host.record()), ["right"]);
});

scenario("once a base is chosen, arrows move again", { grid }, async ({ tab, page, host }) => {
  const base = page.getByLabel("Base", { exact: true });
  await base.focus();
  await tab.press("ArrowDown", "ArrowDown");
  assert.equal((await host.view()).base, 4);

  await base.selectOption("5");
  await tab.press("ArrowDown");
  // Opened by mouse, and closed with no change.
  await base.click();
  await tab.press("Escape");
  await page.waitForFunction(() => !document.getElementById("base").matches(":open"));
  await tab.press("ArrowRight");
  assert.deepEqual(movesOf(await host.record()), ["down", "right"]);
  assert.equal((await host.view()).base, 5);
});

scenario("Tab stays within the new-game question", { grid }, async ({ tab, page }) => {
  await tab.press("n");
  for (let presses = 0; presses < 6; presses++) {
    await tab.press("Tab");
    assert.equal(await page.locator("main :focus").count(), 0);
  }
  await tab.shows("#asking");
});

scenario("keys that follow a win at once do not erase it", {
  grid: boardOf(4, 4, [1024, 1024]),
}, async ({ tab, page, host }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await burst(page, ["h", "j", "l"].map((key) => ({ key })));
  await tab.shows("#position", "3 / 3");
  assert.deepEqual(movesOf(await host.record()), ["left", "down", "right"]);
  assert.equal(await tab.isVisible("#won"), true);
  await page.clock.runFor(3000);
  assert.equal(await tab.isVisible("#won"), false);
});

scenario("a held key does not answer the question that it raised", { grid }, async (context) => {
  const { tab, page } = context;
  const questions = [["New game", "Enter", "#asking"], ["Undo", "n", "#asking"]];
  if (await tab.isVisible("#quit")) questions.push(["Quit", "Enter", "#quitter"]);
  for (const [name, key, question] of questions) {
    await page.locator("main").getByRole("button", { name, exact: true }).focus();
    for (let repeats = 0; repeats < 4; repeats++) {
      await page.keyboard.down(key);
      await tab.idle();
      assert.equal(await tab.isVisible(question), true, name);
    }
    await page.keyboard.up(key);
    await tab.press("Escape");
  }
  await page.keyboard.down("s");
  await tab.idle();
  await page.keyboard.down("s");
  await tab.shows("#position", "2 / 2");
});
