import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { binary, boardOf, movesOf, scenario } from "./harness.js";

const grid = boardOf(4, 4, [0, 2, 2], [0, 8]);

scenario("a reload and a second tab lose nothing", { grid }, async ({ tab, page, newTab }) => {
  await tab.press("a", "s", "5");
  const board = await tab.board();
  await page.reload();
  await tab.idle();
  assert.deepEqual(await tab.board(), board);

  const other = await newTab();
  assert.deepEqual(await other.board(), board);
  await other.press("u");
  await tab.shows("#position", "1 / 2");
  assert.deepEqual(await tab.board(), await other.board());
});

scenario("a tab that is behind catches up, and does not act", {
  grid,
  expectedErrors: /409/,
}, async ({ tab, page, server, newTab }) => {
  // Its polls are never answered.
  await page.route("**/api/view?*", () => {});
  await page.reload();
  await tab.idle();
  const other = await newTab();
  await other.press("a");

  await tab.press("s");
  await tab.shows("#notes", "That was not done");
  assert.deepEqual(movesOf(await server.record()), ["left"]);
  assert.deepEqual(await tab.board(), await other.board());
  await tab.press("s");
  assert.deepEqual(movesOf(await server.record()), ["left", "down"]);
  assert.equal(await tab.text("#notes"), "");
});

scenario("the page outlives a killed server", {
  grid,
  expectedErrors: /ERR_(CONNECTION|EMPTY_RESPONSE)/,
}, async ({ tab, server }) => {
  await tab.press("a");
  const board = await tab.board();
  await server.kill();
  await tab.shows("#connection", "The server is not answering");
  await server.start();
  await tab.idle();
  assert.deepEqual([await tab.board(), await tab.text("#connection")], [board, ""]);
  await tab.press("s");
  assert.deepEqual(movesOf(await server.record()), ["left", "down"]);
});

scenario("a frozen server is noticed, and so is its return", {
  grid,
  pings: true,
}, async ({ tab, server }) => {
  server.process.kill("SIGSTOP");
  await tab.shows("#connection", "The server is not answering");
  server.process.kill("SIGCONT");
  await tab.page.locator("#connection:empty").waitFor({ state: "attached" });
});

scenario("an unsaved game is admitted to, and saved later", {}, async ({ tab, page, server }) => {
  // A file where the folder should be stops every save, even for root.
  const games = join(server.folder, "games");
  rmSync(games, { recursive: true });
  writeFileSync(games, "");
  await server.load(grid);
  await tab.shows("#notes .warning");
  await tab.press("a", "n");
  await tab.shows("#asking", "could not be saved");
  await tab.press("y", "q");
  await tab.shows("#quitter .warning", "quitting may lose it");

  rmSync(games);
  await page.locator("#quitter .warning").waitFor({ state: "hidden" });
  assert.deepEqual((await server.games()).map((game) => game.moves).sort(), [0, 1]);
});

scenario("Open lists every game, and keeps still", { grid }, async ({ tab, page, server }) => {
  const board = await tab.board();
  for (let count = 0; count < 22; count++) await server.load([[2, 4]]);
  await tab.shows("#size", "2 × 1");
  let answer;
  const isAllowed = new Promise((resolve) => (answer = resolve));
  await page.route("**/api/games*", (route) => isAllowed.then(() => route.continue()));
  await tab.click("Open");
  const before = await tab.middleOf("#start");
  answer();
  await tab.shows("#games [aria-busy=false]");
  assert.deepEqual(await tab.middleOf("#start"), before);
  await page.getByRole("button", { name: /^Game 2 / }).click();
  await tab.idle();
  assert.deepEqual(await tab.board(), board);
});

scenario("a downloaded record replays, and opens again", { grid }, async ({ tab, page }) => {
  await tab.press("a", "s", "d");
  const board = await tab.board();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const path = await (await downloading).path();
  const replayed = JSON.parse(execFileSync(binary, ["2048", "replay", path, "--json"]));
  assert.deepEqual([replayed.moves, replayed.grid], [3, board.map((row) => row.map(Number))]);

  await tab.press("n", "y");
  await tab.click("Open");
  const choosing = page.waitForEvent("filechooser");
  await tab.click("Choose a file");
  await (await choosing).setFiles(path);
  await tab.shows("#position", "3 / 3");
  assert.deepEqual(await tab.board(), board);
});

scenario("a board is pasted and a file dropped; their faults are only text", {
  expectedErrors: /422/,
}, async ({ tab, page }) => {
  const drop = (name, text) =>
    page.evaluate((file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, { name, text });

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "2 4\n8 <b>x</b>");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await tab.click("Start from it");
  await tab.shows("#open-error", "Line 2, column 3");
  await drop("<img src=x>.txt", "3 3");
  await tab.shows("#open-error", "<img src=x>.txt: ");
  assert.equal(await page.locator("#open-error *").count(), 0);

  await page.locator("#pasted").fill("");
  await page.keyboard.type("2 4/8 16");
  await tab.click("Start from it");
  assert.deepEqual(await tab.board(), [["2", "4"], ["8", "16"]]);

  // Two starting tiles, then a move to the left.
  await drop("game.vrs", "2x2-_00000g00i");
  await tab.shows("#position", "1 / 1");
  assert.deepEqual(await tab.board(), [["4", "2"], ["", ""]]);
});
