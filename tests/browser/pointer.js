import assert from "node:assert/strict";

import { boardOf, movesOf, scenario } from "./harness.js";

/** Roomy enough that no move in these tests is blocked. */
const grid = boardOf(12, 12, [], [0, 2, 4], [0, 8, 16]);
const doomed = [[8, 16], [32, 0]];
const phone = { grid, hasTouch: true, isMobile: true, viewport: { width: 400, height: 600 } };
const middle = { x: 200, y: 320 };

scenario("swipes move, and never scroll", phone, async ({ tab, page, host }) => {
  for (const [dx, dy] of [[-90, 20], [30, -120], [6, 3], [12, 0], [-40, 100], [0, -100]]) {
    await tab.swipe(middle, dx, dy);
  }
  await tab.idle();
  assert.deepEqual(movesOf(await host.record()), ["left", "up", "right", "down", "up"]);
  const canScroll = () => document.documentElement.scrollHeight > innerHeight;
  assert.deepEqual([await page.evaluate(canScroll), await page.evaluate(() => scrollY)], [true, 0]);
});

scenario("a tap just after a swipe counts", phone, async ({ tab, page }) => {
  const undo = await tab.middleOf("#undo");
  await tab.swipe(middle, -150, 0);
  await page.touchscreen.tap(undo.x, undo.y);
  await tab.shows("#position", "0 / 1");
});

scenario("a redraw under the finger starts no fling", phone, async ({ tab, page, host }) => {
  await page.evaluate(() => {
    addEventListener("touchstart", ({ target }) => {
      window.touched = target;
      target.addEventListener("touchmove", (event) => (window.drag = event), { passive: true });
    });
  });
  await tab.swipe(await tab.middleOf(".tile >> nth=2"), -30, 0, () => tab.press("ArrowDown"));
  await tab.idle();
  const seen = () => [window.touched.isConnected, window.drag.defaultPrevented];
  assert.deepEqual(await page.evaluate(seen), [false, true]);
  assert.deepEqual(movesOf(await host.record()), ["down", "left"]);
});

scenario("a swipe does not pass the new-game question", phone, async ({ tab, host }) => {
  await tab.click("New game");
  await tab.swipe(middle, 100, 0);
  await tab.swipe({ x: 200, y: 160 }, 100, 0);
  await tab.idle();
  assert.deepEqual([await tab.isVisible("#asking"), (await host.view()).moves], [true, 0]);
});

/** A double click whose second half comes after the page has changed under the pointer. */
async function slowDoubleClick(tab, selector) {
  const { mouse } = tab.page;
  const { x, y } = await tab.middleOf(selector);
  await mouse.move(x, y);
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await tab.idle();
  }
}

const quickDoubleClick = async (tab, selector) => {
  await tab.page.locator(selector).dblclick();
  await tab.idle();
};

for (const doubleClick of [slowDoubleClick, quickDoubleClick]) {
  scenario(`a button that goes away takes one click of a ${doubleClick.name}`, {
    grid: doomed,
  }, async ({ tab, page, host }) => {
    await tab.press("ArrowRight");
    await doubleClick(tab, "#over [data-action=undo]");
    assert.equal(await tab.text("#position"), "0 / 1");

    await tab.press("r");
    await doubleClick(tab, "#resizing [data-action=cancel]");
    assert.equal(await tab.text("#position"), "0 / 1");

    const before = (await host.games()).length;
    await tab.click("Open");
    await page.locator("#pasted").fill("2 4/8 .");
    await doubleClick(tab, "#start");
    assert.deepEqual([(await host.games()).length, (await host.view()).steps], [before + 1, 0]);
  });
}

scenario("a button that stays takes both clicks", { grid }, async ({ tab }) => {
  await tab.press("a", "s", "d");
  await slowDoubleClick(tab, "#undo");
  assert.equal(await tab.text("#position"), "1 / 3");
});

scenario("no message puts a button over an edge of the board", {}, async ({ tab, page, host }) => {
  const overlapping = (buttons) => {
    const edges = [...document.querySelectorAll(".edge")].map((it) => it.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return buttons.filter((it) => edges.some((edge) => meet(edge, it.getBoundingClientRect())));
  };
  for (const [ending, message] of [[[[8], [0]], "#over"], [[[1024], [1024]], "#won"]]) {
    await host.load(ending);
    await tab.shows("#position", "0 / 0");
    await tab.click("Move down");
    await tab.shows(message);
    for (const [width, height] of [[320, 568], [568, 320], [1100, 760]]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await page.locator(`${message} button`).evaluateAll(overlapping), []);
    }
  }
});
