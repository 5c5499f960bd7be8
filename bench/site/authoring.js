// What starting and an author's commands cost, and how that grows with the content.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { BINARY, launchOptions } from "../../tests/support/programs.js";
import { scratchFolder } from "../../tests/support/server.js";
import { median } from "../support/measure.js";
import { Server } from "../support/server.js";
import { CHAPTER, PARTS, publicPaths } from "./pages.js";

/** @typedef {import("../support/report.js").Figures} Figures */

/**
 * A content folder that has every built-in chapter `copies` times.
 * @param {number} copies
 */
function makeContent(copies) {
  const content = join(scratchFolder(), "content");
  execFileSync(BINARY, ["new", content]);
  for (let copy = 1; copy < copies; copy++) {
    for (const part of PARTS) {
      cpSync(join(content, part), join(content, `${part}-${copy}`), { recursive: true });
    }
  }
  return content;
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  await response.arrayBuffer();
}

/**
 * The time to the first chapter, and the peak memory once every page has been served.
 * @param {string} content
 * @param {number} rounds
 */
async function startUp(content, rounds) {
  const times = [];
  const peaks = [];
  for (let round = 0; round < rounds; round++) {
    const began = performance.now();
    const server = await Server.start(["--content", content]);
    await download(server.origin + CHAPTER);
    times.push(performance.now() - began);
    for (const path of await publicPaths(server.origin)) {
      await download(server.origin + path);
    }
    peaks.push(server.peakMegabytes());
    await server.kill();
  }
  return { start_ms: median(times), start_mb: median(peaks) };
}

/** Runs in the page. The time of its first paint, on the clock of `Date.now()`; 0 until then. */
function firstPaintTime() {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return paint ? performance.timeOrigin + paint.startTime : 0;
}

/**
 * From the write of a chapter to the first paint of its reloaded page.
 * @param {string} content
 * @param {number} rounds
 * @param {number} pauseMs before each write, for the claims to be checked after the last
 */
async function saveToScreen(content, rounds, pauseMs) {
  const file = join(content, `${CHAPTER}.md`);
  const text = readFileSync(file, "utf8");
  const server = await Server.start(["--content", content]);
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(server.origin + CHAPTER);

  const times = [];
  for (let round = 0; round < rounds; round++) {
    await sleep(pauseMs);
    const reloaded = page.waitForEvent("load");
    const savedAt = Date.now();
    writeFileSync(file, text.replace(/^title = ".*"/m, `title = "${round}"`));
    await reloaded;
    await page.locator(`h1:text-is("${round}")`).waitFor();
    const paintedAt = await page.waitForFunction(firstPaintTime);
    times.push((await paintedAt.jsonValue()) - savedAt);
  }
  await browser.close();
  await server.kill();
  return median(times);
}

/** @param {string[]} command */
function secondsOf(command) {
  const began = performance.now();
  execFileSync(BINARY, command);
  return (performance.now() - began) / 1000;
}

/**
 * @param {number} copies
 * @param {number} rounds
 * @returns {Promise<Figures>}
 */
async function costs(copies, rounds) {
  const content = makeContent(copies);
  const check_s = secondsOf(["check", content]);
  const export_s = secondsOf(["export", `${content}-export`, "--content", content]);
  const start = await startUp(content, rounds);
  const save_to_screen_ms = await saveToScreen(content, rounds, 1000 * check_s + 1500);
  return { ...start, check_s, export_s, save_to_screen_ms };
}

/** @param {number} rounds */
export async function authoringCosts(rounds) {
  const single = await costs(1, rounds);
  const tenfold = await costs(10, rounds);
  const figures = { ...single };
  for (const name of Object.keys(single)) {
    figures[`tenfold_ratio_of_${name}`] = tenfold[name] / single[name];
  }
  return figures;
}
