import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { scenario } from "./harness.js";
import { binary, inRepository } from "./hosts.js";

const options = { only: "site", path: "display.html" };
const sample = (name) => readFileSync(inRepository(`inputs/display/${name}.txt`), "utf8");

/** The canvas, as rows of `#` and `.`. */
const picture = (page, columns, rows) =>
  page.locator("#screen").evaluate((canvas, size) => {
    const pen = canvas.getContext("2d");
    const red = (x, y) =>
      pen.getImageData((x * canvas.width) / size[0], (y * canvas.height) / size[1], 1, 1).data[0];
    const row = (_, y) =>
      Array.from({ length: size[0] }, (__, x) => (red(x + 0.5, y + 0.5) > 128 ? "#" : "."));
    return Array.from({ length: size[1] }, row).map((it) => it.join(""));
  }, [columns, rows]);

scenario("a pasted or dropped input gives its count and letters", options, async ({ tab }) => {
  await tab.paste("rect 50x6\nrect 1x1");
  await tab.shows("#lit", "300");
  await tab.page.locator("#source").click();
  await tab.paste(sample("hello"));
  await tab.shows("#letters", "HELLO");
  assert.equal(await tab.text("#lit"), "58");

  // As PowerShell saves it.
  await tab.drop("input.txt", Buffer.from("\ufeffrect 3x2\r\n", "utf16le"));
  await tab.shows("#notes", "There are no letters");
  assert.deepEqual([await tab.text("#lit"), await tab.text("#letters")], ["6", "–"]);
});

scenario("the slider and Play go through the run", options, async ({ tab, page }) => {
  await page.getByLabel("Screen", { exact: true }).fill("7x3");
  await page.locator("#source").fill(sample("example"));
  await tab.shows("#position", "4 / 4");
  await page.getByRole("slider").fill("2");
  await tab.shows("#instruction", "Line 2: rotate column x=1 by 1");
  assert.deepEqual(await picture(page, 7, 3), ["#.#....", "###....", ".#....."]);
  await page.locator("#play").click();
  await tab.shows("#instruction", "Line 4");
  assert.deepEqual(await picture(page, 7, 3), [".#..#.#", "#.#....", ".#....."]);
});

scenario("a bad line is pointed at, and gives no answer", options, async ({ tab, page }) => {
  await tab.paste(sample("hello"));
  await tab.shows("#letters", "HELLO");
  await tab.paste("rect 3x2\nrotate <b>row</b> y=0 by 1\nrect 1x1");
  await tab.shows("#fault", "Line 2, column 8");
  assert.deepEqual([await tab.text("#lit"), await page.locator("#fault b").count()], ["–", 0]);
  await page.locator("#fault-show").click();
  const selected = (it) => it.value.slice(it.selectionStart, it.selectionEnd);
  assert.equal(await page.locator("#source").evaluate(selected), "rotate <b>row</b> y=0 by 1");
});

scenario("a picture is read, and a word written", options, async ({ tab, page }) => {
  await tab.paste(sample("hello-picture"));
  await tab.shows("#letters", "HELLO");
  await page.locator("#word").fill("a?");
  await page.keyboard.press("Enter");
  await tab.shows("#word-fault", "no glyph for '?'");
  await page.locator("#word").fill("hi");
  await page.keyboard.press("Enter");
  await tab.shows("#letters", "HI");
  const input = await page.locator("#source").inputValue();
  assert.equal(String(execFileSync(binary, ["display", "--part", "2"], { input })), "HI\n");
});
