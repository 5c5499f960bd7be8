// One slip destroys nothing: a stray tap, a scroll, a reload or a second tab.
import { button, centre, expect, free, open, point, press, status, test } from "./site.js";

test.use({ hasTouch: true });

const scores = (hall) => hall.locator(".seat b");

async function throwByHand(hall, dice) {
  await hall.getByRole("textbox").fill(dice);
  await hall.getByRole("textbox").press("Enter");
  await expect(status(hall)).toContainText(dice);
}

async function beginMatchForTwo(page, format) {
  const hall = await open(page, "/igra/nardy");
  await hall.getByLabel("Соперник").selectOption("Человек");
  await hall.getByLabel("Формат").selectOption(format);
  for (const option of ["Тренер", "Свои кости"]) await button(hall, option).click();
  await throwByHand(hall, "3-1");
  return hall;
}

async function resign(hall) {
  await button(hall, "Сдаться").click();
  await button(hall, "Да, сдаюсь").click();
  await expect(scores(hall)).toHaveText(["0", "3"]);
}

test("a finished match outlives a double tap, a new match and another format", async ({ page }) => {
  const hall = await beginMatchForTwo(page, "Матч до 3 очков");
  await resign(hall);
  await button(hall, "Новый матч").dispatchEvent("click", { detail: 2 });
  await expect(scores(hall)).toHaveText(["0", "3"]);
  for (const slip of [
    () => button(hall, "Новый матч").click(),
    () => hall.getByLabel("Формат").selectOption("Матч до 5 очков"),
  ]) {
    await slip();
    await expect(scores(hall)).toHaveText(["0", "0"]);
    await button(hall, "Вернуться к прежней игре").click();
    await expect(scores(hall)).toHaveText(["0", "3"]);
  }
});

test("a second tab follows the match in play, and sets it aside for a link", async ({
  page,
  context,
}) => {
  const hall = await beginMatchForTwo(page, "Матч до 5 очков");
  const tab = await context.newPage();
  const stale = await open(tab, "/igra/nardy");
  await expect(status(stale)).toContainText("3-1");
  await resign(hall);
  await tab.waitForFunction(() => localStorage.getItem("tochki.nardy").includes("Resign"));
  await button(stale, "Показывать шаги").click();
  await expect(scores(stale)).toHaveText(["0", "3"]);

  await open(tab, "/igra/nardy#position=4HPwATDgc/ABMA&dice=6-5");
  await page.waitForFunction(() => localStorage.getItem("tochki.nardy").includes("6-5"));
  await page.evaluate(() => dispatchEvent(new FocusEvent("focus")));
  await page.reload();
  await expect(scores(hall)).toHaveText(["0", "3"]);
  await button(hall, "Вернуться к прежней игре").click();
  await expect(status(hall)).toContainText("6-5");
});

test("a game of dots outlives a tap on its own size, on another, and a reload", async ({
  page,
}) => {
  const hall = await open(page, "/igra/tochki#board=4x4&seats=human,human&moves=2.9");
  await button(hall, "4×4").click();
  await expect(free(hall)).toHaveCount(38);
  await button(hall, "3×3").click();
  await expect(free(hall)).toHaveCount(24);
  await page.reload();
  await button(hall, "Вернуть прежнюю партию").click();
  await expect(free(hall)).toHaveCount(38);
});

test("a network that is being drawn outlives a reload", async ({ page }) => {
  const hall = await open(page, "/igra/tochki#board=coins:0-1,1-2&seats=human,human");
  await button(hall, "Изменить сеть").click();
  for (const coin of [1, 3]) await press.mouse(page, button(hall, `Монета ${coin}`));
  await page.reload();
  await expect(hall.getByRole("button", { name: /^Убрать нить/ })).toHaveCount(3);
});

test("a hint leaves a moved checker where it is", async ({ page }) => {
  const figure = await open(page, "/nardy/udary#risk-ili-punkt");
  for (const number of [8, 5]) await press.mouse(page, point(figure, number));
  await button(figure, "Подсказка").click();
  await expect(status(figure)).toContainText("Подсказка.");
  await expect(button(figure, "Отменить")).toHaveAttribute("aria-disabled", "false");
});

/** Puts a finger down, rests it for some seconds by the events' own clock, and slides it. */
async function swipe(page, { x, y }, down, rest) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, touchPoints, timestamp) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await touch("touchStart", [{ x, y }], start);
  for (const part of [0.4, 0.7, 1])
    await touch("touchMove", [{ x, y: y + part * down }], start + rest + part / 20);
  await touch("touchEnd", [], start + rest + 0.3);
}

test("a finger on a dot scrolls the page, and draws only after a rest", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const hall = await open(page, "/igra/tochki#board=3x3&seats=human,human");
  const line = (name) => hall.getByRole("button", { name: new RegExp(name) });
  const dot = async (row) => ({
    x: (await centre(line("b1–b2"))).x,
    y: (await centre(line(`a${row}–b${row}`))).y,
  });
  const side = (await dot(2)).y - (await dot(1)).y;
  await swipe(page, await dot(1), side, 0.5);
  await expect(line("b1–b2")).toHaveAccessibleName(/проведена/);

  const start = await dot(3);
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, start, -side, 0);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  await expect(free(hall)).toHaveCount(23);
});

test("the click after copying a link reaches its button", async ({ page }) => {
  const hall = await open(page, "/igra/tochki/analiz#2x2");
  await button(hall, "Ссылка на позицию").click();
  await button(hall, "Скопировать для статьи").click({ delay: 50 });
  await expect(hall.locator("textarea:visible")).toHaveValue(/position = "2x2"/);
});
