// What only the static site has: its size, its storage, its fetched data and its life offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { boardOf, scenario } from "./harness.js";
import { binary } from "./hosts.js";

const only = "site";
const grid = boardOf(4, 4, [0, 2, 2], [0, 8]);
/** The default player looks this one up in its book. */
const late = [[0, 0, 2, 0], [2, 4, 8, 2], [2048, 1024, 64, 16], [16384, 8192, 4096, 256]];
const run = (...words) => execFileSync(binary, ["2048", ...words]);
const movesByGame = async (host) => (await host.games()).map((it) => [it.moves, it.from]);

scenario("the first move needs less than 700 kB, gzipped", { only }, async ({ host }) => {
  const files = new Map(host.served.map(({ path, body }) => [path, gzipSync(body).length]));
  const bytes = [...files.values()].reduce((sum, it) => sum + it);
  assert.ok([...files.keys()].some((path) => path.endsWith(".wasm")));
  assert.ok(bytes < 700_000, `${bytes} bytes`);
});

scenario("a missing part is said to be, and then the hint is the binary's", {
  only,
  grid: late,
  expectedErrors: /ERR_EMPTY_RESPONSE/,
}, async ({ tab, host }) => {
  host.refused = /data\//;
  for (const key of ["p", "i"]) {
    await tab.press(key);
    await tab.shows("#notes", ".bin is missing");
    const { autoplay, moves, hint } = await host.view();
    assert.deepEqual([autoplay, moves, hint], [false, 0, null]);
  }

  host.refused = /^$/;
  await tab.press("i");
  await tab.shows("#chances li");
  const expected = JSON.parse(run("hint", "--grid", late.join("/"), "--chances", "--json"));
  const { hint, page } = await host.view();
  assert.equal(hint.move, expected.move);
  assert.deepEqual(Object.fromEntries(page.chances.moves), expected.chances);
});

scenario("a seed gives the binary's game", { only, grid: late }, async ({ tab, page, host }) => {
  await tab.press(..."]]]]]", "p");
  await page.waitForFunction(() => document.getElementById("step").valueAsNumber > 40);
  await tab.press("p");
  const { moves, score } = await host.view();
  const start = ["--grid", JSON.stringify(late), "--seed", "7", "--max-moves", `${moves}`];
  const played = JSON.parse(String(run("auto", ...start, "--each", "--json")).split("\n")[0]);
  assert.deepEqual([played.moves, played.score], [moves, Number(score)]);
});

scenario("two tabs that move at once lose no move", {
  only,
  grid,
  // Neither hears of the other's move in time.
  before: (context) => context.addInitScript(() => (BroadcastChannel.prototype.postMessage = Date)),
}, async ({ tab, host, newTab }) => {
  const other = await newTab();
  await tab.press("a", "s");
  await other.press("d");
  await other.shows("#notes", "copy of game 2");
  await other.press("s", "a");
  assert.deepEqual(await movesByGame(host), [[3, 2], [2, null], [0, null]]);
});

scenario("a record of many pages is stored whole", { only }, async ({ tab, page, host }) => {
  await host.load(boardOf(8, 8, [2]));
  await tab.press("o", ..."]]]]]", "p");
  await page.waitForFunction(() => document.getElementById("step").valueAsNumber > 600);
  await tab.press("p");
  const record = await host.record();
  await page.reload();
  await tab.idle();
  assert.deepEqual(await host.record(), record);
});

scenario("refused storage is told, and the game can be downloaded", {
  only,
  grid,
  before: (context) =>
    context.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("no", "SecurityError");
      };
    }),
}, async ({ tab, page, host }) => {
  await tab.press("a", "s");
  await tab.shows("#notes .warning", "is not being saved");
  const downloading = page.waitForEvent("download");
  await tab.click("Download this game");
  assert.equal(JSON.parse(run("replay", await (await downloading).path(), "--json")).moves, 2);

  await page.goto(`${host.url}#board=2,2/0,0`);
  await tab.shows("#open-error", "could not be saved");
  assert.equal(await tab.text("#position"), "2 / 2");
});

scenario("full storage is told, and games are saved once there is room", {
  only,
  grid,
}, async ({ tab, page, host }) => {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
  });
  await tab.press("a", "s");
  await tab.shows("#notes .warning", "storage is full");
  await tab.press("n", "y");
  await page.evaluate(() => void window.makeRoom());
  await page.locator("#notes .warning").waitFor({ state: "hidden" });
  assert.deepEqual(await movesByGame(host), [[0, null], [2, null], [0, null]]);
});

/** A copy of the site in `root`, as a later build would be: another folder and another title. */
function laterVersion(root) {
  const copy = fs.mkdtempSync(join(tmpdir(), "gridworks-"));
  const folder = fs.readdirSync(root).find((name) => name.startsWith("page-"));
  fs.symlinkSync(join(root, folder), join(copy, "page-later"));
  for (const name of ["index.html", "display.html", "offline-worker.js"]) {
    const text = fs.readFileSync(join(root, name), "utf8").replaceAll(folder, "page-later");
    fs.writeFileSync(join(copy, name), text.replace("<title>", "<title>Later "));
  }
  return copy;
}

scenario("one visit is enough to go offline, and a new version replaces the old whole", {
  only,
  grid,
  serviceWorkers: "allow",
  expectedErrors: /ERR_EMPTY_RESPONSE|fetching the script/,
}, async ({ tab, page, host, newTab }) => {
  const reload = () => page.reload().then(() => tab.idle());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.refused = /./;
  await reload();
  await tab.press("a", "i");
  await tab.shows("#chances li");
  const solver = await newTab("display.html");
  await solver.paste("rect 3x2");
  await solver.shows("#lit", "6");

  [host.root, host.refused] = [laterVersion(host.root), /^$/];
  const replaced = solver.page.evaluate(
    () => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve())),
  );
  await reload();
  await replaced;
  fs.rmSync(host.root, { recursive: true });
  host.refused = /./;
  await reload();
  const loaded = await page.evaluate(() => performance.getEntries().map((it) => it.name));
  const folders = new Set(loaded.flatMap((url) => url.match(/page-\w+/) ?? []));
  assert.deepEqual([await page.title(), [...folders]], ["Later 2048 · gridworks", ["page-later"]]);
  assert.equal(await tab.text("#position"), "1 / 1");
});
