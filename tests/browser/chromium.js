// The Chromium that is installed: the one that CHROMIUM names, or else the one on PATH.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("chromium is not on PATH"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
