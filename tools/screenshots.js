// Takes the cabinet's pictures for the teacher's guide, into docs/images, from an invented school.
// Run it after a change to the cabinet's look: node tools/screenshots.js. It needs a built program,
// pngquant and python3. The journal is full only when the present term is at least seven weeks old.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Server } from "../bench/support/server.js";
import { launchOptions } from "../tests/support/programs.js";
import { fillSchool } from "./screenshots/school.js";
import { ACCOUNT } from "./screenshots/teacher.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof fillSchool>>} School */

const OUT = new URL("../docs/images/", import.meta.url);
const LAPTOP = { width: 1280, height: 860 };
/** Some panes scroll inside a window that is too low for them. */
const TALL = { ...LAPTOP, height: 2000 };
const PHONE = { width: 360, height: 680 };
const MARGIN = 8;
const COLOURS = "128";

/** @param {string} name @param {Buffer} png */
function keep(name, png) {
  const small = execFileSync("pngquant", ["--nofs", "--strip", COLOURS, "-"], { input: png });
  writeFileSync(new URL(`${name}.png`, OUT), small);
  console.log(`${name}.png: ${small.length} bytes`);
}

/** @param {Page} page @param {string} path */
async function open(page, path) {
  await page.goto(path);
  await page.locator("html[data-awake]").waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
}

/** From the top of one element to the bottom of another, as wide as `main`.
 * @param {Page} page @param {string} first @param {string} last */
async function stretch(page, first, last) {
  const selectors = ["main", first, last];
  const boxes = selectors.map((selector) => page.locator(selector).first().boundingBox());
  const [main, top, bottom] = await Promise.all(boxes);
  if (!main || !top || !bottom) throw new Error(`${page.url()} lacks ${first} or ${last}`);
  const y = Math.max(0, top.y - MARGIN);
  const height = bottom.y + bottom.height + MARGIN - y;
  return page.screenshot({ clip: { x: main.x, y, width: main.width, height } });
}

/** @param {Page} page @param {School} school */
async function shootFirstLesson(page, { seventh, lesson }) {
  await open(page, seventh.path);
  const cards = page.getByRole("link", { name: "Карточки для входа" });
  keep("class", await page.locator("section", { has: cards }).screenshot());
  await open(page, lesson.path);
  keep("console", await stretch(page, "button:has-text('Сбор')", ".live"));
}

/** @param {Page} page @param {School} school */
async function shootBuilder(page, { test }) {
  await open(page, `${test.draft}?razdel=8&tema=outcomes`);
  await page.setViewportSize(LAPTOP);
  keep("builder", await page.screenshot());
  await page.setViewportSize(TALL);

  await page.locator("[data-press=rewrite]").first().click();
  await page.getByLabel("Попробуйте ответить").fill("1/20");
  await page.locator("[data-own-editor] .reply").waitFor();
  keep("own-task", await page.locator("[data-editing]").screenshot());
}

/** @param {Page} page @param {School} school */
async function shootWeek(page, { main, test }) {
  await open(page, "/kabinet");
  keep("today", await stretch(page, "body", "main"));

  await open(page, `${test.paper}/bally`);
  await page.locator(".points-cell").nth(1).focus();
  keep("points", await stretch(page, "main", ".points-table"));

  await open(page, `${main.path}/zhurnal`);
  keep("journal", await page.locator("main").screenshot());
}

/** Three screens of the absent pupil's phone, side by side.
 * @param {Page} page @param {School} school */
async function shootPhone(page, { code, test }) {
  await open(page, "/k");
  await page.getByLabel("Код урока или класса").fill(code);
  await page.keyboard.press("Enter");
  await page.getByLabel("Номер на карточке").fill(test.absent.card);
  await page.keyboard.press("Enter");
  const pictures = [];
  for (const name of ["Задано", "Отметки", "Тренировка"]) {
    const tab = page.getByRole("link", { name, exact: true });
    await open(page, (await tab.getAttribute("href")) ?? "");
    const png = await page.screenshot();
    pictures.push(`<img src="data:image/png;base64,${png.toString("base64")}">`);
  }
  await page.goto("about:blank");
  await page.setViewportSize(LAPTOP);
  await page.setContent(`<style>
    div { display: inline-flex; gap: 24px; padding: 24px; background: #e4dfd2 }
    img { border-radius: 16px }
  </style><div>${pictures.join("")}</div>`);
  keep("pupil", await page.locator("div").screenshot());
}

const server = await Server.start();
const school = await fillSchool(server.running);
const args = [...launchOptions.args, "--disable-lcd-text", "--lang=ru"];
const browser = await chromium.launch({ ...launchOptions, args });
try {
  const laptop = await browser.newPage({ baseURL: server.origin, viewport: TALL, locale: "ru" });
  await laptop.request.post("/kabinet/vhod", { form: ACCOUNT });
  await shootFirstLesson(laptop, school);
  await shootWeek(laptop, school);
  await shootBuilder(laptop, school);
  await shootPhone(await browser.newPage({ baseURL: server.origin, viewport: PHONE }), school);
} finally {
  await browser.close();
  for (const desk of school.lesson.desks) desk.client.hangUp();
  await server.kill();
}
