// Every slide of every deck fits a projector, with all that it can show.
import { expect, holdBack, open, publicPaths, test } from "./site.js";

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

/** Runs in the page: opens each hint, solution and answer. */
async function showEveryStep() {
  const pause = () => new Promise((done) => setTimeout(done));
  for (const name of ["Подсказка", "Решение", "Ответ", "Показать ответ"]) {
    for (const control of document.querySelectorAll(".slide :is(button, summary)")) {
      const isOffered = control.textContent.trim() === name && !control.closest(".absent");
      // In a game, a hint is only a mark on the board.
      const isInGame = control.closest('[data-component^="DotsGame"], [data-component^="Coins"]');
      if (isOffered && !isInGame) control.click();
    }
    await pause();
  }
}

/** Runs in the page: turns through the deck, and names the slides that do not fit. */
function slidesThatOverflow() {
  const faults = [];
  const toolbar = document.querySelector(".slide-tools");
  for (const [index, slide] of [...document.querySelectorAll(".slide")].entries()) {
    history.replaceState(null, "", `#${index + 1}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
    const box = slide.getBoundingClientRect();
    const hidden = Math.round(box.bottom - toolbar.getBoundingClientRect().top);
    if (!slide.matches(".current")) faults.push(`${index + 1}: not shown`);
    if (hidden > 1) faults.push(`${index + 1}: ${hidden} px under the toolbar`);
    const boards = [...slide.querySelectorAll(".board, .dots-board")];
    const isSqueezed = (board) => board.checkVisibility() && board.clientHeight < 50;
    if (boards.some(isSqueezed)) faults.push(`${index + 1}: a board is squeezed out`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push(`${index + 1}: too wide`);
  }
  return faults;
}

test("every slide fits both projectors with its hints and answers open", async ({ page }) => {
  test.setTimeout(300_000);
  const decks = (await publicPaths()).filter((path) => path.startsWith("/slaydy/"));
  expect(decks.length).toBeGreaterThan(10);
  for (const deck of decks) {
    await open(page, deck);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    await page.evaluate(showEveryStep);
    for (const screen of PROJECTORS) {
      await page.setViewportSize(screen);
      expect.soft(await page.evaluate(slidesThatOverflow), `${deck} ${screen.width}`).toEqual([]);
    }
    await expect.soft(page.getByRole("heading", { level: 1 }), deck).toHaveCount(1);
  }
});

test("a slide that a solution makes too tall shrinks while it is shown", async ({ page }) => {
  await page.setViewportSize(PROJECTORS[1]);
  await open(page, "/slaydy/nardy/kub#chetyre-protiv-odnoy");
  const task = page.locator("#chetyre-protiv-odnoy");
  await task.getByText("Подсказка").click();
  await task.getByText("Решение").click();
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("a deck shows its title while its figures load", async ({ page }) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto("/slaydy/uchitelyu/niti-i-monety", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport({ ratio: 1 });
  release();
  await page.locator("html[data-awake]").waitFor({ state: "attached" });
});
