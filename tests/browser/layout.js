import assert from "node:assert/strict";

import { boardOf, scenario } from "./harness.js";

/** Every tile from 2 to 131072, and the largest that there is. */
const exponents = [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 52]];
const grid = boardOf(5, 4, ...exponents.map((row) => row.map((exponent) => 2 ** exponent)));

function overflowing(tiles) {
  const overflows = (tile) => {
    const range = document.createRange();
    range.selectNodeContents(tile.firstChild);
    const [text, box] = [range.getBoundingClientRect(), tile.getBoundingClientRect()];
    return text.left < box.left || text.right > box.right || text.height > box.height;
  };
  return tiles.filter(overflows).map((tile) => tile.textContent);
}

/** The contrast of two colours, as WCAG defines it. */
function contrast(...colours) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const lights = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((part) => linear(part / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...lights) / Math.min(...lights);
}

scenario("numbers fit and stand out, narrow or wide, light or dark", { grid }, async ({ tab }) => {
  const tiles = tab.page.locator(".tile");
  for (const [width, colorScheme] of [[400, "light"], [1920, "dark"]]) {
    await tab.page.setViewportSize({ width, height: 1000 });
    await tab.page.emulateMedia({ colorScheme });
    for (const base of ["0", "-", "2", "r"]) {
      await tab.press(base);
      assert.deepEqual(await tiles.evaluateAll(overflowing), []);
      assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    await tab.press("Escape");
    const looks = await tiles.evaluateAll((all) =>
      all.map((it) => getComputedStyle(it)).map((it) => [it.backgroundColor, it.color]),
    );
    assert.equal(new Set(looks.slice(0, 17).map(([face]) => face)).size, 17);
    assert.deepEqual(looks.filter((look) => contrast(...look) < 4), []);
  }
});

scenario("tiles slide and merge, unless motion is to be reduced", {
  grid: boardOf(4, 4, [0, 2, 2, 8]),
}, async ({ tab, page }) => {
  const animations = async () => {
    const nameOf = (all) => all.map((it) => getComputedStyle(it).animationName);
    return [...new Set(await page.locator(".tile").evaluateAll(nameOf))].sort();
  };
  await tab.press("a");
  assert.deepEqual(await animations(), ["merge", "slide", "spawn"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tab.press("u", "a");
  assert.deepEqual(await animations(), ["none"]);
});

scenario("the largest board can be played and read", {
  grid: boardOf(256, 256, [0, 1024, 1024]),
}, async ({ tab, page }) => {
  await tab.press("a", "Enter");
  await page.locator("#mosaic").hover({ position: { x: 1, y: 1 } });
  await tab.shows("#pointed", "Row 1, column 1: 2048");
  const corner = (canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data];
  assert.deepEqual(await page.locator("#mosaic").evaluate(corner), [0xff, 0xd8, 0x3d, 0xff]);
});

scenario("a large board takes a mode's colours at once", {
  grid: boardOf(30, 30, [0, 2]),
}, async ({ tab, page }) => {
  const emptyCell = (canvas) => canvas.getContext("2d").getImageData(1, 1, 1, 1).data.join();
  const colour = () => page.locator("#mosaic").evaluate(emptyCell);
  const usual = await colour();
  await tab.press("r");
  assert.notEqual(await colour(), usual);
  await tab.press("r");
  assert.equal(await colour(), usual);
});

scenario("a number wraps only if it must, and a small one can be read by a tap", {
  grid: boardOf(4, 4, [2 ** 10, 2 ** 17, 2 ** 30, 2 ** 40]),
  viewport: { width: 400, height: 800 },
  hasTouch: true,
}, async ({ tab, page, host }) => {
  const linesOf = (span) => {
    const range = document.createRange();
    range.selectNodeContents(span);
    return range.getClientRects().length;
  };
  const numbers = await page.locator(".tile span").all();
  const lines = () => Promise.all(numbers.slice(0, 2).map((it) => it.evaluate(linesOf)));
  assert.deepEqual(await lines(), [1, 1]);
  await tab.press("0");
  assert.deepEqual(await lines(), [1, 2]);

  await host.load(boardOf(16, 16, [2, 2 ** 17]));
  await tab.shows("#pointed", "tap a tile");
  await page.locator(".tile").last().tap();
  await tab.shows("#pointed", "Row 1, column 2: 131072");
  await host.load(boardOf(4, 4, [2, 2 ** 17]));
  await page.locator("#pointed").waitFor({ state: "hidden" });
});

scenario("a phone on its side shows the board and every control", {
  grid: boardOf(4, 4, [2, 4]),
  hasTouch: true,
  isMobile: true,
}, async ({ tab, page }) => {
  for (const [width, height] of [[568, 320], [667, 375], [844, 340], [932, 430]]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((it) => innerWidth === it, width);
    const parts = "main :is(#frame, button, a, input, select):visible";
    assert.deepEqual(await tab.cutOff(parts), [], `${width}x${height}`);
    assert.ok((await page.locator("#frame").boundingBox()).height > 0.8 * height);
  }
});

scenario("the board, and Keep and Cancel, are in sight in any window", {
  grid: boardOf(4, 4, [2, 4]),
}, async ({ tab, page }) => {
  for (const [width, height] of [[683, 620], [600, 590], [320, 568], [500, 600], [800, 560]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await tab.cutOff("#frame, #history"), [], `${width}x${height}`);
    await tab.click("Resize");
    assert.deepEqual(await tab.cutOff("#frame, #resizing button"), [], `${width}x${height}`);
    await tab.click("Cancel");
  }
});

scenario("nothing spills out of the narrowest phone", {
  grid: [[2 ** 16, 2 ** 16], [8, 2]],
  viewport: { width: 320, height: 568 },
}, async ({ tab, page }) => {
  const spills = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id);
  const boxes = page.locator(":is(html, header, nav, .card, .field, .bar, dialog):visible");
  await tab.press("a", "Enter");
  for (const name of ["Hint", "Review", "Keys", "Open", "Tap a board in", "Link to this board"]) {
    await tab.click(name);
    assert.deepEqual(await boxes.evaluateAll(spills), [], name);
    await tab.press("Escape");
  }
});
