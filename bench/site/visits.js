// A first visit to each chapter on a slow line and a slow computer: its bytes, and the wait for its
// first board. The origin is plain HTTP, where browsers take gzip and not brotli.
import { chromium } from "@playwright/test";
import { SCHOOL_HOST, launchOptions } from "../../tests/support/programs.js";
import { median, sum } from "../support/measure.js";
import { printLine } from "../support/report.js";
import { Server } from "../support/server.js";
import { chapterPaths } from "./pages.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ hasBoard: boolean, islandMs?: number, pageMs?: number }} Waking */

const BYTES_A_MEGABIT = 125_000;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6 * BYTES_A_MEGABIT,
  uploadThroughput: 0.75 * BYTES_A_MEGABIT,
};
const PROCESSOR_SLOWDOWN = 4;
const QUIET_MS = 500;

/**
 * Runs in the page, before its own scripts. Holds the first board in view, or the first figure if
 * there is no board, and notes in `window.waking` when its island and the page say they are awake.
 */
function watchFirstBoard() {
  /** @type {Waking} */
  const waking = { hasBoard: false };
  Object.assign(window, { waking });

  /** @param {string} selector */
  function firstShown(selector) {
    return [...document.querySelectorAll(selector)].find((found) => found.checkVisibility());
  }

  function lookAtFrame() {
    const board = firstShown('leptos-island svg[role="group"]');
    const figure = board ?? firstShown("leptos-island > *");
    figure?.scrollIntoView({ block: "center", behavior: "instant" });
    waking.hasBoard = board !== undefined;
    if (document.documentElement?.hasAttribute("data-awake")) {
      waking.pageMs ??= performance.now();
    }
    if (figure?.closest("leptos-island")?.hasAttribute("data-awake")) {
      waking.islandMs ??= performance.now();
    }
    requestAnimationFrame(lookAtFrame);
  }
  requestAnimationFrame(lookAtFrame);
}

/** Runs in the page or a worker. What came over the network, and not from the cache. */
function listDownloads() {
  const entries = performance.getEntries().map((entry) => entry.toJSON());
  return entries
    .filter((entry) => entry.transferSize > 0)
    .map((entry) => ({ url: String(entry.name), kb: entry.encodedBodySize / 1000 }));
}

/**
 * Returns once no request has been open for a while.
 * @param {Page} page
 * @param {Set<unknown>} open
 */
async function waitForQuiet(page, open) {
  let quietSince = performance.now();
  while (performance.now() - quietSince < QUIET_MS) {
    await page.waitForTimeout(20);
    if (open.size > 0) quietSince = performance.now();
  }
}

/**
 * @param {Page} page
 * @param {string} url
 */
async function visit(page, url) {
  const open = new Set();
  page.on("request", (request) => open.add(request));
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  await page.goto(url);
  await page.locator("html[data-awake]").waitFor({ state: "attached" });
  await waitForQuiet(page, open);
  const failed = await page.locator("leptos-island[data-failed]").count();
  if (failed > 0) throw new Error(`${url}: ${failed} islands did not wake`);

  const downloads = await page.evaluate(listDownloads);
  for (const worker of page.workers()) {
    downloads.push(...(await worker.evaluate(listDownloads)));
  }
  /** @type {Waking} */
  const waking = await page.evaluate(() => Reflect.get(window, "waking"));
  // Where islands wake one by one, the page's mark may come before or after this island's.
  const awakeMs = waking.islandMs ?? waking.pageMs ?? NaN;
  return { downloads, boardMs: waking.hasBoard ? awakeMs : undefined };
}

/**
 * Opens a chapter with an empty cache, and then another.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string} nextUrl
 */
async function firstVisit(browser, url, nextUrl) {
  const page = await browser.newPage();
  await page.addInitScript(watchFirstBoard);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
  const first = await visit(page, url);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const second = await visit(page, nextUrl);
  await page.close();

  const scripts = first.downloads.filter((file) => /\.(js|wasm)$/.test(file.url));
  return {
    boardMs: first.boardMs,
    totalKb: sum(first.downloads.map((file) => file.kb)),
    scriptsKb: sum(scripts.map((file) => file.kb)),
    secondRequests: second.downloads.length,
  };
}

/** @param {number} mostChapters */
export async function firstVisits(mostChapters) {
  const server = await Server.start();
  const chapters = await chapterPaths(server.origin);
  // A page is rendered for its first reader only, and that wait is not the one measured here.
  for (const path of chapters) {
    const response = await fetch(server.origin + path);
    await response.arrayBuffer();
  }

  const origin = server.origin.replace("127.0.0.1", SCHOOL_HOST);
  const browser = await chromium.launch(launchOptions);
  const visits = [];
  for (const [index, path] of chapters.slice(0, mostChapters).entries()) {
    const next = chapters[(index + 1) % chapters.length];
    const found = await firstVisit(browser, origin + path, origin + next);
    const wait = found.boardMs === undefined ? undefined : { first_board_ms: found.boardMs };
    printLine(path, { kb: found.totalKb, scripts_kb: found.scriptsKb, ...wait });
    visits.push(found);
  }
  await browser.close();
  const rss_mb = server.peakMegabytes();
  await server.kill();

  const waits = visits.flatMap((found) => found.boardMs ?? []);
  if (waits.length === 0) throw new Error("none of these chapters has a board to play on");
  return {
    first_visit_kb: Math.max(...visits.map((found) => found.totalKb)),
    scripts_kb: Math.max(...visits.map((found) => found.scriptsKb)),
    second_chapter_requests: Math.max(...visits.map((found) => found.secondRequests)),
    first_board_ms: median(waits),
    slowest_first_board_ms: Math.max(...waits),
    rss_mb,
  };
}
