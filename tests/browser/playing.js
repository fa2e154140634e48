import assert from "node:assert/strict";

import { boardOf, scenario } from "./harness.js";

const pairs = boardOf(4, 4, [2, 2, 4, 4]);

scenario("a move slides, merges, scores and is announced", { grid: pairs }, async ({ tab }) => {
  await tab.press("ArrowLeft");
  const board = await tab.board();
  assert.deepEqual(board[0].slice(0, 2), ["4", "8"]);
  assert.equal(board.flat().filter(Boolean).length, 3);
  assert.equal(await tab.text("#score"), "12");
  const told = await tab.text("#announcer");
  const [, tile, row, column] =
    /^Left\. Made 4, 8\. New (\d) at row (\d), column (\d)\. Score 12\.$/.exec(told) ??
    assert.fail(told);
  assert.equal(board[row - 1][column - 1], tile);

  await tab.press("u", "ArrowUp");
  assert.equal(await tab.text("#announcer"), "Nothing moves up.");
});

scenario("only a game played here sets the best score", { grid: pairs }, async (context) => {
  const { tab, host } = context;
  await tab.press("ArrowLeft");
  assert.equal(await tab.text("#best"), "0");

  await host.open(JSON.stringify(pairs));
  await tab.shows("#position", "0 / 0");
  await tab.press("ArrowLeft");
  assert.deepEqual([await tab.text("#best-label"), await tab.text("#best")], ["Best, aided", "12"]);
});

scenario("undo, redo and the slider step through history", { grid: pairs }, async ({ tab }) => {
  const boards = [await tab.board()];
  for (const direction of ["left", "down", "right"]) {
    await tab.click(`Move ${direction}`);
    boards.push(await tab.board());
  }
  const isAt = async (step) => {
    await tab.shows("#position", `${step} / 3`);
    assert.deepEqual(await tab.board(), boards[step]);
  };
  await tab.click("Undo");
  await isAt(2);
  await tab.press("Home", "y");
  await isAt(1);
  await tab.click("Redo");
  await isAt(2);
  await tab.page.getByRole("slider", { name: "History" }).fill("0");
  await isAt(0);
  // On the slider an arrow is the slider's, and no move.
  await tab.press("ArrowRight");
  await isAt(1);
});

scenario("a win is told once", { grid: boardOf(4, 4, [1024, 1024]) }, async ({ tab }) => {
  await tab.press("a");
  await tab.shows("#won", "You won");
  assert.match(await tab.text("#announcer"), /Made 2048.*You won/);
  await tab.click("Keep going");
  await tab.press("u", "a");
  assert.equal(await tab.isVisible("#won"), false);
  assert.equal((await tab.board())[0][0], "2048");
});

scenario("the news of a win goes with it", { grid: boardOf(4, 4, [1024, 1024]) }, async (it) => {
  const { tab, page } = it;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await tab.press("a");
  assert.equal(await tab.isVisible("#won"), true);
  await tab.press("u");
  assert.equal(await tab.isVisible("#won"), false);
});

scenario("a move leaves the cells that it did not change", {
  grid: boardOf(4, 4, [8, 0, 2]),
}, async ({ tab, page }) => {
  const still = await page.locator(".tile").first().elementHandle();
  await tab.press("a");
  assert.equal(await still.evaluate((it) => it.isConnected), true);
  assert.deepEqual((await tab.board())[0].slice(0, 2), ["8", "2"]);
});

const doomed = [[8, 16], [32, 0]];

scenario("a lost game says so, and can be undone", { grid: doomed }, async ({ tab }) => {
  await tab.press("ArrowRight");
  await tab.shows("#over", "Game over");
  assert.match(await tab.text("#announcer"), /Game over/);
  await tab.page.locator("#over").getByRole("button", { name: "Undo" }).click();
  await tab.idle();
  assert.equal(await tab.isVisible("#over"), false);
  assert.deepEqual(await tab.board(), [["8", "16"], ["32", ""]]);
});

scenario("a new game is asked about, and the old one kept", { grid: doomed }, async ({ tab }) => {
  const old = await tab.board();
  await tab.press("n");
  await tab.shows("#asking", "kept under Open");
  await tab.press("ArrowLeft");
  assert.deepEqual([await tab.isVisible("#asking"), await tab.board()], [false, old]);

  await tab.click("New game");
  await tab.press("Enter");
  assert.match((await tab.board()).flat().join(""), /^[24]{2}$/);
  assert.equal(await tab.text("#best-label"), "Best, unaided");

  await tab.click("Open");
  await tab.page.getByRole("button", { name: "Game 2" }).click();
  await tab.idle();
  assert.deepEqual(await tab.board(), old);
  assert.equal(await tab.text("#best-label"), "Best, aided");
});

const huge = boardOf(4, 4, [2 ** 39, 2 ** 39, 8]);

scenario("bases change every number, exactly", { grid: huge }, async ({ tab, page }) => {
  await tab.press("a", "3");
  assert.deepEqual((await tab.board())[0].slice(0, 2), [`${3n ** 40n}`, "27"]);
  assert.equal(await tab.text("#score"), `${3n ** 40n}`);
  await tab.shows("#notes", "Base 3");
  await tab.press("0", "-");
  assert.deepEqual((await tab.board())[0].slice(0, 2), [`${10n ** 40n}`, "-1000"]);
  assert.equal(await page.locator("#base").inputValue(), "-10");
  await page.locator("#base").selectOption("2");
  await tab.idle();
  assert.equal(await tab.text("#score"), `${2 ** 40}`);
  assert.equal(await tab.text("#notes"), "");
});

const square = [[2, 4], [8, 16]];

scenario("resizing is a preview until it is kept", { grid: square }, async ({ tab, page }) => {
  const colour = () =>
    page.locator("#frame").evaluate((it) => getComputedStyle(it).getPropertyValue("--frame"));
  const usual = await colour();
  await tab.press("r", "s", "a");
  assert.deepEqual(await tab.board(), [["8"]]);
  assert.notEqual(await colour(), usual);
  await tab.press("Escape");
  assert.deepEqual(await tab.board(), [["2", "4"], ["8", "16"]]);

  await tab.click("Resize");
  await tab.click("Add a column on the right");
  await tab.click("Remove the top row");
  await tab.click("Keep");
  assert.deepEqual([await tab.board(), await colour()], [[["8", "16", ""]], usual]);
  await tab.press("u");
  assert.equal(await tab.text("#size"), "2 × 2");
});

scenario("the keys are listed, and the list scrolls", {
  viewport: { width: 360, height: 400 },
}, async ({ tab, page }) => {
  await tab.press("?");
  await tab.shows("#help", "resize the board");
  await tab.press("ArrowDown");
  await page.waitForFunction(() => document.getElementById("help").scrollTop > 0);
  await tab.press("Escape");
  assert.deepEqual([await tab.isVisible("#help"), await tab.text("#position")], [false, "0 / 0"]);
});

scenario("quitting ends the server", {
  only: "server",
  expectedErrors: /ERR_CONNECTION/,
}, async ({ tab, page, host }) => {
  await tab.press("q");
  await tab.shows("#quitter");
  await page.keyboard.press("Enter");
  await tab.shows("#connection", "The server has stopped");
  assert.deepEqual(await host.exit, [0, null]);
});
