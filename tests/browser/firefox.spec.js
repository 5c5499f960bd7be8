// Playwright cannot drive a stock Firefox, so Puppeteer does, over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { pagesOf } from "../support/pdf.js";
import { FIREFOX } from "../support/programs.js";
import { localOrigin } from "./site.js";

test("in Firefox a teacher shows slides, plays the bot and prints sheets", async () => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: { width: 1280, height: 720 },
  });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    const open = async (path) => {
      await page.goto(localOrigin() + path);
      await page.waitForSelector("html.js[data-awake]");
    };

    await open("/slaydy/uchitelyu/niti-i-monety#busy");
    const slide = await page.evaluate(() => ({
      type: parseFloat(getComputedStyle(document.documentElement).fontSize),
      height: document.documentElement.scrollHeight,
    }));
    expect(slide.type).toBeGreaterThan(17);
    expect(slide.height).toBe(720);

    // The bot answers from a worker, and takes what any line here gives away.
    const drawnLines = () => page.$$eval("#busy .line.drawn", (lines) => lines.length);
    const atStart = await drawnLines();
    const { x, y } = await page.$eval("#busy .line:not(.drawn)", (line) => {
      const box = line.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await page.mouse.click(x, y);
    await expect.poll(drawnLines).toBeGreaterThan(atStart + 1);

    await open("/listy/uchitelyu/gonka");
    await page.locator("button::-p-text(Домашнее)").click();
    await page.select("select", "1");
    await expect.poll(() => page.$$eval(".leaf li", (tasks) => tasks.length)).toBe(16);
    const pages = pagesOf(await page.pdf({ format: "A4" }));
    expect(pages).toEqual(Array(2).fill(expect.stringContaining("Домашнее задание")));
    expect(pages.join()).not.toMatch(/Вариантов|Печать|лицензии/);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
