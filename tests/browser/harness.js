// The real binary and a real Chromium. Tests wait for what they expect, and never for a set time.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const binary =
  process.env.GRIDWORKS_BIN ??
  fileURLToPath(new URL("../../target/debug/gridworks", import.meta.url));
const PATIENCE_MS = 60_000;

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("chromium is not on PATH"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** `gridworks 2048 serve`, with a data folder of its own. */
class Server {
  folder = mkdtempSync(join(tmpdir(), "gridworks-"));
  url = "http://127.0.0.1:0/";

  /** Starts it, on the same port as before if it has run before. */
  async start() {
    this.process = spawn(binary, ["2048", "serve", "--port", new URL(this.url).port], {
      env: { ...process.env, GRIDWORKS_DATA_DIR: this.folder },
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.exit = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) return (this.url = line);
    assert.fail("the server did not start");
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
  }

  async view() {
    return (await fetch(`${this.url}api/view`)).json();
  }

  async games() {
    return (await fetch(`${this.url}api/games`)).json();
  }

  async record() {
    const text = await (await fetch(`${this.url}api/record`)).text();
    return text.trim().split("\n").map(JSON.parse);
  }

  /** Starts a game from `grid` with a fixed seed, so that its spawns are always the same. */
  load(grid) {
    return this.open(JSON.stringify({ format: "gridworks-2048", version: 1, seed: 7, grid }));
  }

  async open(body) {
    const { stamp } = await this.view();
    const response = await fetch(`${this.url}api/open?stamp=${stamp}`, { method: "POST", body });
    assert.equal(response.status, 200, await response.text());
  }
}

/** One tab of the game. */
class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Waits until every action has been answered and drawn. */
  async idle() {
    const ready = "main:not([inert]) #board[aria-busy=false]";
    await this.page.waitForFunction((it) => document.querySelector(it) !== null, ready);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.idle();
  }

  async click(name) {
    await this.page.getByRole("button", { name, exact: true }).last().click();
    await this.idle();
  }

  /**
   * Drags a finger from `from` by `dx` and `dy`, and waits until the page has seen it lifted.
   * `meanwhile` runs once the finger is down.
   */
  async swipe(from, dx, dy, meanwhile) {
    this.screen ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.page.evaluate(() => {
      // Unlike touchend, these arrive even when a redraw has removed the touched cell.
      window.lift = new Promise((resolve) => {
        for (const type of ["pointerup", "pointercancel"]) {
          addEventListener(type, () => resolve(), true);
        }
      });
    });
    await touch("touchStart", from);
    await meanwhile?.();
    for (const share of [0.5, 1]) {
      await touch("touchMove", { x: from.x + dx * share, y: from.y + dy * share });
    }
    await touch("touchEnd");
    await this.page.evaluate(() => window.lift);
  }

  async middleOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The numbers on the board as a screen reader gets them, with "" for an empty cell. */
  board() {
    return this.page.locator("#board [role=row]").evaluateAll((rows) => {
      const number = (cell) => cell.querySelector(":scope > .tile")?.textContent ?? "";
      return rows.map((row) => [...row.children].map(number));
    });
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  /** Waits until an element that matches `selector` is visible and holds `text`. */
  async shows(selector, text = "") {
    await this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  isVisible(selector) {
    return this.page.locator(selector).isVisible();
  }
}

/**
 * A test with its own server and one tab, which fails on any error in the console but those that
 * match `expectedErrors`. Chromium logs every refused request there.
 */
export function scenario(name, { grid, expectedErrors, pings, ...options }, body) {
  test(name, { timeout: 3 * PATIENCE_MS }, async (t) => {
    const server = new Server();
    const viewport = { width: 1100, height: 760 };
    const context = await browser.newContext({ viewport, ...options });
    t.after(async () => {
      await context.close();
      await server.kill();
      rmSync(server.folder, { recursive: true });
    });
    await server.start();
    if (grid) await server.load(grid);

    const errors = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    // A stall on a busy machine must not count as a silent server, unless that is the subject.
    if (!pings) await context.addInitScript(() => (AbortSignal.timeout = () => undefined));
    async function newTab() {
      const tab = new Tab(await context.newPage());
      await tab.page.goto(server.url);
      await tab.idle();
      return tab;
    }
    const tab = await newTab();
    await body({ tab, page: tab.page, server, newTab });
    assert.deepEqual(errors.filter((error) => !expectedErrors?.test(error)), []);
  });
}

/** A board of empty cells, but for `rows` at its top left. */
export const boardOf = (columns, height, ...rows) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: columns }, (__, x) => rows[y]?.[x] ?? 0),
  );

/** The directions of the moves in a record. */
export const movesOf = (record) => record.flatMap((event) => event.move ?? []);
