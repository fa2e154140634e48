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

scenario("fast typing loses and reorders nothing", { grid }, async ({ tab, page, server }) => {
  const round = ["left", "down", "right", "up", "down", "left", "up", "right"];
  const moves = Array(5).fill(round).flat();
  const keys = { left: "h", down: "J", up: "k", right: "ArrowRight" };
  await burst(page, moves.map((move) => ({ key: keys[move] })));
  await tab.idle();
  assert.deepEqual(movesOf(await server.record()), moves);
});

scenario("WASD goes by place, and shortcuts pass", { grid }, async ({ tab, page, server }) => {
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
  assert.deepEqual(movesOf(await server.record()), ["left", "up", "down", "right"]);
  assert.equal(await tab.isVisible("#quitter"), false);
  assert.equal((await server.view()).player, "best");
});

const phone = { grid, hasTouch: true, isMobile: true, viewport: { width: 400, height: 600 } };

scenario("swipes move, and never scroll", phone, async ({ tab, page, server }) => {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.evaluate(() => {
    window.lifts = 0;
    addEventListener("pointerup", () => window.lifts++);
  });
  const swipes = [[-90, 20], [30, -120], [6, 3], [12, 0], [-40, 100], [0, -100]];
  for (const [count, [dx, dy]] of swipes.entries()) {
    await touch("touchStart", { x: 200, y: 320 });
    await touch("touchMove", { x: 200 + dx / 2, y: 320 + dy / 2 });
    await touch("touchMove", { x: 200 + dx, y: 320 + dy });
    await touch("touchEnd");
    await page.waitForFunction((before) => window.lifts > before, count);
  }
  await tab.idle();
  assert.deepEqual(movesOf(await server.record()), ["left", "up", "right", "down", "up"]);
  const canScroll = () => document.documentElement.scrollHeight > innerHeight;
  assert.deepEqual([await page.evaluate(canScroll), await page.evaluate(() => scrollY)], [true, 0]);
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

scenario("after the mouse sets a slider, arrows still move", { grid }, async ({ tab, server }) => {
  await tab.page.getByRole("slider", { name: "Speed" }).click({ position: { x: 2, y: 15 } });
  await tab.press("ArrowRight");
  assert.equal(await tab.text("#speed-name"), "1 move/s");
  assert.deepEqual(movesOf(await server.record()), ["right"]);
});
