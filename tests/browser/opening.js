import assert from "node:assert/strict";

import { boardOf, scenario } from "./harness.js";

const grid = boardOf(4, 4, [0, 2, 2], [0, 8]);
/** The server's refusal of a text, as Chromium logs it. */
const expectedErrors = /422/;

scenario("a board is pasted and a file dropped; their faults are only text", {
  expectedErrors,
}, async ({ tab, page }) => {
  await tab.paste("2 4\n8 <b>x</b>");
  await tab.click("Start from it");
  await tab.shows("#open-error", "Line 2");
  await tab.drop("<img src=x>.txt", "3 3");
  await tab.shows("#open-error", "<img src=x>.txt: ");
  assert.equal(await page.locator("#open-error *").count(), 0);

  await page.locator("#pasted").pressSequentially("2 4/8 16");
  await tab.click("Start from it");
  assert.deepEqual(await tab.board(), [["2", "4"], ["8", "16"]]);

  // Two starting tiles, then a move to the left.
  await tab.drop("game.vrs", "2x2-_00000g00i");
  await tab.shows("#position", "1 / 1");
  assert.deepEqual(await tab.board(), [["4", "2"], ["", ""]]);
});

scenario("a paste replaces an earlier one, but not what is being typed", {
  expectedErrors,
}, async ({ tab, page }) => {
  await tab.paste("2 2/0 0");
  await tab.paste("4 4/0 0");
  await tab.press("Enter");
  assert.deepEqual(await tab.board(), [["4", "4"], ["", ""]]);

  await tab.paste("3 x/5 y");
  await tab.press("Enter");
  await tab.shows("#open-error", /./);
  await page.locator("#pasted").click();
  await tab.paste("8 8");
  await page.locator("#pasted").press("End");
  await page.keyboard.type("/");
  await tab.paste("2 0");
  await tab.click("Start from it");
  assert.deepEqual(await tab.board(), [["8", "8"], ["2", ""]]);
});

scenario("a link opens its position, and the game in hand is kept", {
  grid,
}, async ({ tab, page, host, newTab }) => {
  await tab.press("a");
  const board = await tab.board();
  const [{ number }] = await host.games();
  await page.goto(`${host.url}#board=2,0,0/0,4,8`);
  await tab.shows("#notes", "kept under Open");
  assert.deepEqual(await tab.board(), [["2", "", ""], ["", "4", "8"]]);

  await tab.click("Link to this board");
  const link = await page.locator("#link-address").inputValue();
  assert.equal(link, `${host.url}#board=2,0,0/0,4,8`);
  await tab.press("Escape", "a");
  await page.reload();
  await tab.shows("#position", "1 / 1");

  await tab.click("Open");
  await page.getByRole("button", { name: `Game ${number} ` }).click();
  await tab.idle();
  assert.deepEqual(await tab.board(), board);

  const other = await newTab("#board=0,16/32,0");
  await other.shows("#size", "2 × 2");
  assert.deepEqual(await other.board(), [["", "16"], ["32", ""]]);
});

scenario("a bad link stays text, and changes nothing", { grid, expectedErrors }, async (it) => {
  const { tab, page, host } = it;
  const board = await tab.board();
  await page.goto(`${host.url}#board=2,4/8,<img src=x>%`);
  await tab.shows("#open-error", /./);
  assert.equal(await page.locator("#pasted").inputValue(), "2,4/8,<img src=x>%");
  assert.deepEqual([await page.locator("dialog img").count(), await tab.board()], [0, board]);
});

scenario("a board is tapped in on a phone, and gets a hint", {
  hasTouch: true,
  isMobile: true,
  viewport: { width: 360, height: 640 },
}, async ({ tab, page }) => {
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  await tap("Tap a board in");
  await tab.shows("#editor");
  assert.deepEqual(await tab.cutOff("#editor :is(button, select)"), []);
  await page.getByLabel("Columns").selectOption("2");
  await page.getByLabel("Rows").selectOption("2");
  await tap("Clear");
  for (const tile of ["8", "8", "Empty", "Empty"]) await tap(tile);
  await tap("Row 1, column 2: 8");
  await tap("1024");
  await tap("Get a hint");
  await tab.shows("#advice", "Down");
  assert.deepEqual(await tab.board(), [["8", "1024"], ["", ""]]);
  assert.deepEqual(await tab.cutOff(".advised, #advice"), []);
});

scenario("a text with two readings asks which is meant", { expectedErrors }, async (context) => {
  const { tab, page } = context;
  const cases = [
    ["1 2\n0 3", "Numbers", "exponents", ["2", "4"]],
    ["1 2\n0 4", "Numbers", "tiles", ["1", "2"]],
    ["2 4 8 2 4 8 0 0 0", "Size", "3x3", ["2", "4", "8"]],
    ["0x1200000000001234", "Hex", "bottom-right", ["16", "8", "4", "2"]],
  ];
  for (const [text, label, choice, firstRow] of cases) {
    await tab.paste(text);
    await tab.press("Enter");
    await tab.shows("#open-error", label);
    assert.doesNotMatch(await tab.text("#open-error"), /--/);
    const control = page.locator("[aria-invalid=true]:focus");
    await (label === "Size" ? control.fill(choice) : control.selectOption(choice));
    await tab.click("Start from it");
    assert.deepEqual((await tab.board())[0], firstRow);
  }
});

scenario("a log opens, and one of its games is picked", { expectedErrors }, async (it) => {
  const { tab, page } = it;
  const logOf = (...boards) => boards.map((rows) => `${JSON.stringify(boardOf(4, 4, ...rows))}\n`);
  const first = logOf([[2, 2]], [[4], [2]], [[0, 0, 0, 4], [2, 0, 0, 2]]);
  const second = logOf([[0, 4], [0, 4]], [[0, 8], [2]]);
  await tab.drop("one.log", first.join("your move?\n"));
  await tab.shows("#position", "2 / 2");

  await tab.drop("two.log", [...first, ...second].join(""));
  await tab.shows("#open-error", "2 games");
  await page.getByRole("spinbutton", { name: "Game" }).fill("2");
  await tab.press("Enter");
  await tab.shows("#position", "1 / 1");
  assert.deepEqual((await tab.board())[0], ["", "8", "", ""]);
});
