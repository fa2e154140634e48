import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { boardOf, movesOf, scenario } from "./harness.js";
import { binary } from "./hosts.js";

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
  only: "server",
  grid,
  expectedErrors: /409/,
}, async ({ tab, page, host, newTab }) => {
  // Its polls are never answered.
  await page.route("**/api/view?*", () => {});
  await page.reload();
  await tab.idle();
  const other = await newTab();
  await other.press("a");

  await tab.press("s");
  await tab.shows("#notes", "That was not done");
  assert.deepEqual(movesOf(await host.record()), ["left"]);
  assert.deepEqual(await tab.board(), await other.board());
  await tab.press("s");
  assert.deepEqual(movesOf(await host.record()), ["left", "down"]);
  assert.equal(await tab.text("#notes"), "");
});

scenario("the page outlives a killed server", {
  only: "server",
  grid,
  expectedErrors: /ERR_(CONNECTION|EMPTY_RESPONSE)/,
}, async ({ tab, host }) => {
  await tab.press("a");
  const board = await tab.board();
  await host.kill();
  await tab.shows("#connection", "The server is not answering");
  await host.start();
  await tab.idle();
  assert.deepEqual([await tab.board(), await tab.text("#connection")], [board, ""]);
  await tab.press("s");
  assert.deepEqual(movesOf(await host.record()), ["left", "down"]);
});

scenario("a frozen server is noticed, and so is its return", {
  only: "server",
  grid,
  pings: true,
}, async ({ tab, host }) => {
  host.process.kill("SIGSTOP");
  await tab.shows("#connection", "The server is not answering");
  host.process.kill("SIGCONT");
  await tab.page.locator("#connection:empty").waitFor({ state: "attached" });
});

scenario("an unsaved game is admitted to, and saved later", {
  only: "server",
}, async ({ tab, page, host }) => {
  // A file where the folder should be stops every save, even for root.
  const games = join(host.folder, "games");
  rmSync(games, { recursive: true });
  writeFileSync(games, "");
  await host.load(grid);
  await tab.shows("#notes .warning");
  await tab.press("a", "n");
  await tab.shows("#asking", "could not be saved");
  await tab.press("y", "q");
  await tab.shows("#quitter .warning", "quitting may lose it");

  rmSync(games);
  await page.locator("#quitter .warning").waitFor({ state: "hidden" });
  assert.deepEqual((await host.games()).map((game) => game.moves).filter(Boolean), [1]);
});

scenario("Open lists every game, and keeps still", { grid }, async ({ tab, page, host }) => {
  const board = await tab.board();
  for (let count = 0; count < 22; count++) await host.load([[2, 4]]);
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
