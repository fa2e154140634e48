// A real Chromium on each host. Tests wait for what they expect, and never for a set time.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch } from "./chromium.js";
import { Server, Site } from "./hosts.js";

const HOSTS = { server: Server, site: Site };
const PATIENCE_MS = 60_000;

const browser = await launch();
after(() => browser.close());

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

  /** Which of the elements that match `selector` are not wholly in the window. */
  cutOff(selector) {
    return this.page.locator(selector).evaluateAll((all) => {
      if (all.length === 0) throw new Error("nothing matches");
      const isCutOff = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      };
      return all.filter(isCutOff).map((it) => it.outerHTML.slice(0, 80));
    });
  }

  /** Pastes `text` from the real clipboard, wherever the focus is. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Drops a file on the page. */
  drop(name, contents) {
    return this.page.evaluate(([named, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], named));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, [name, [...Buffer.from(contents)]]);
  }

  isVisible(selector) {
    return this.page.locator(selector).isVisible();
  }
}

/**
 * A test on each host, or on `only` one, with a tab at `path`. It fails on any error in the console
 * but those that match `expectedErrors`. Chromium logs every refused request there.
 */
export function scenario(name, { only, ...options }, body) {
  for (const kind of only ? [only] : Object.keys(HOSTS)) {
    test(`${kind}: ${name}`, { timeout: 3 * PATIENCE_MS }, (t) => run(t, kind, options, body));
  }
}

async function run(t, kind, { grid, path = "", expectedErrors, pings, before, ...options }, body) {
  const host = new HOSTS[kind]();
  const defaults = { viewport: { width: 1100, height: 760 }, serviceWorkers: "block" };
  const context = await browser.newContext({ ...defaults, ...options });
  t.after(async () => {
    await context.close();
    await host.end();
  });
  await host.start();

  const errors = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  context.on("request", (request) => {
    if (!request.url().includes(host.url.slice(0, -1))) errors.push(`asked ${request.url()}`);
  });
  // A stall on a busy machine must not count as a silent server, unless that is the subject.
  if (!pings) await context.addInitScript(() => (AbortSignal.timeout = () => undefined));
  await before?.(context);
  async function newTab(address = path) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(host.url + address);
    if (!address.startsWith("display")) await tab.idle();
    return tab;
  }
  if (grid && kind === "server") await host.load(grid);
  const tab = await newTab();
  host.page = tab.page;
  if (grid && kind === "site") await host.load(grid);
  await body({ tab, page: tab.page, host, newTab });
  assert.deepEqual(errors.filter((error) => !expectedErrors?.test(error)), []);
}

/** A board of empty cells, but for `rows` at its top left. */
export const boardOf = (columns, height, ...rows) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: columns }, (__, x) => rows[y]?.[x] ?? 0),
  );

/** The directions of the moves in a record. */
export const movesOf = (record) => record.flatMap((event) => event.move ?? []);
