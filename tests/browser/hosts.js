// The two hosts of the game, as tests see them: the real binary, and the site that .ci/site built.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** The path of a file in the repository. */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const binary = process.env.GRIDWORKS_BIN ?? inRepository("target/debug/gridworks");
export const siteFolder = process.env.GRIDWORKS_SITE ?? inRepository("target/site");

class Host {
  async record() {
    return (await this.recordText()).trim().split("\n").map(JSON.parse);
  }

  /** Starts a game from `grid` with a fixed seed, so that its spawns are always the same. */
  load(grid) {
    return this.open(JSON.stringify({ format: "gridworks-2048", version: 1, seed: 7, grid }));
  }
}

/** `gridworks 2048 serve`, with a data folder of its own. */
export class Server extends Host {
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

  async end() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async view() {
    return (await fetch(`${this.url}api/view`)).json();
  }

  async games() {
    return (await fetch(`${this.url}api/games`)).json();
  }

  async recordText() {
    return (await fetch(`${this.url}api/record`)).text();
  }

  async open(body) {
    const { stamp } = await this.view();
    const response = await fetch(`${this.url}api/open?stamp=${stamp}`, { method: "POST", body });
    assert.equal(response.status, 200, await response.text());
  }
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The static site in a folder of a plain file server. Its game is reached through `page`. */
export class Site extends Host {
  static BASE = "/some/folder/";
  root = siteFolder;
  /** The path of each request, and the bytes that it got. */
  served = [];
  /** Requests for paths that match this fail. */
  refused = /^$/;

  async start() {
    this.files = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, this.url);
      const path = pathname.slice(Site.BASE.length) || "index.html";
      if (this.refused.test(path)) return response.destroy();
      const body = await readFile(join(this.root, path)).catch(() => undefined);
      if (!body || !pathname.startsWith(Site.BASE)) return response.writeHead(404).end();
      this.served.push({ path, body });
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
    });
    await once(this.files.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.files.address().port}${Site.BASE}`;
  }

  end() {
    this.files.close();
    this.files.closeAllConnections();
  }

  /** Runs `task` in the page, with the page's client. */
  async #withClient(task, value) {
    const client = await this.page.evaluateHandle(async () => {
      return (await import(document.querySelector("script[src$='main.js']").src)).client;
    });
    return client.evaluate(task, value);
  }

  view() {
    return this.#withClient((client) => client.view);
  }

  games() {
    return this.#withClient((client) => client.host.games(0, 1000));
  }

  recordText() {
    return this.#withClient(async (client) => (await client.host.record()).text());
  }

  async open(body) {
    const open = (client, bytes) => client.open(new Blob([new Uint8Array(bytes)]), {});
    assert.equal((await this.#withClient(open, [...Buffer.from(body)])).error, undefined);
  }
}
