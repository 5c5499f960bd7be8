// Fixtures: every test runs on a plain-HTTP origin, and fails on any console error.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { SCHOOL_HOST } from "../support/programs.js";

export { expect };

export const localOrigin = () => `http://127.0.0.1:${process.env.TOCHKI_PORT}`;

export const test = base.extend({
  host: [SCHOOL_HOST, { option: true }],
  baseURL: ({ host }, use) => use(`http://${host}:${process.env.TOCHKI_PORT}`),
  /** Opens another person's browser. */
  device: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  problems: [
    async ({ page }, use) => {
      const problems = [];
      page.on(
        "console",
        (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()),
      );
      page.on("pageerror", (error) => problems.push(String(error)));
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export const awake = (page) => page.locator("html[data-awake]").waitFor({ state: "attached" });

/** Wakes the islands beyond the screen too, as a reader would by scrolling through. */
export async function wakeAll(page) {
  await awake(page);
  await page.locator("leptos-island").evaluateAll((islands) => {
    for (const island of islands) island.dispatchEvent(new Event("wanted", { bubbles: true }));
  });
  await expect(page.locator("leptos-island:not([data-awake])")).toHaveCount(0);
}

export async function open(page, path) {
  await page.goto(path);
  await wakeAll(page);
  return page.locator(
    /^\/(tochki|nardy|veroyatnost)\/.*#/.test(path) ? `#${path.split("#")[1]}` : "main",
  );
}

/** Closes a player's page once it shows the game: closing in mid-navigation can hang in Chromium. */
export async function closeWhenLoaded(page) {
  await expect(status(page)).toContainText(/Ваш|Ход/);
  await page.waitForLoadState();
  await page.close();
}

/** For a test of a whole chapter rather than of its steps. */
export const showWholeText = (page) =>
  page.addInitScript(() => localStorage.setItem("tochki.whole", "true"));

export async function publicPaths() {
  const sitemap = await (await fetch(`${localOrigin()}/sitemap.xml`)).text();
  return [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map((match) => new URL(match[1]).pathname);
}

export async function centre(target) {
  await target.evaluate((element) => element.closest("svg").scrollIntoView({ block: "nearest" }));
  return target.evaluate((element) => {
    // Two strings between the same coins bow apart, and their boxes have one centre.
    if (element.matches('path[d*="Q"]')) {
      const { x, y } = element
        .getPointAtLength(element.getTotalLength() / 2)
        .matrixTransform(element.getScreenCTM());
      return { x, y };
    }
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** Walks to a target with the arrow keys alone, trying each key from each stop that it has reached. */
async function arrowTo(page, target) {
  const focusedName = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  const wanted = await target.getAttribute("aria-label");
  const goal = await centre(target);
  await target.locator("xpath=..").locator('[tabindex="0"]').focus();
  const visits = new Map();
  for (let name = await focusedName(); name !== wanted; name = await focusedName()) {
    const { x, y } = await centre(page.locator(":focus"));
    const gains = {
      ArrowRight: goal.x - x,
      ArrowLeft: x - goal.x,
      ArrowDown: goal.y - y,
      ArrowUp: y - goal.y,
    };
    const tries = visits.get(name) ?? 0;
    visits.set(name, tries + 1);
    expect(tries, `the arrows cannot reach ${wanted}`).toBeLessThan(8);
    await page.keyboard.press(
      Object.keys(gains).sort((one, other) => gains[other] - gains[one])[tries % 4],
    );
  }
}

/** Each way to press a board's target. */
export const press = {
  mouse: async (page, target) => {
    const { x, y } = await centre(target);
    await page.mouse.click(x, y);
  },
  touch: async (page, target) => {
    const { x, y } = await centre(target);
    await page.touchscreen.tap(x, y);
  },
  keyboard: async (page, target) => {
    await arrowTo(page, target);
    await page.keyboard.press("Enter");
  },
};

export const point = (figure, number) =>
  figure.getByRole("button", { name: new RegExp(`^Пункт ${number}:`) });
export const button = (figure, name) => figure.getByRole("button", { name, exact: true });
export const textbox = (parent, name) => parent.getByRole("textbox", { name, exact: true });

export async function drag(page, from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export const free = (figure) => figure.getByRole("button", { name: /свободна|цела/ });
export const status = (figure) => figure.getByRole("status").first();

/** The usual source is twice as long, and sending it to a page takes as long as the check. */
const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export async function violations(page) {
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** Files that match arrive only after the returned function is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
