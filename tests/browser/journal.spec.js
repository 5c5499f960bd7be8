// The journal's keys, and what becomes of a mark while the server is out of reach.
import { addColumn, mean, row } from "./cabinet.js";
import { test } from "./school.js";
import { button, expect, violations } from "./site.js";

const CELLS = "**/otmetka/*";

test("marks are typed into the journal, outlast a lost connection and make a term mark", async ({
  page,
  school,
  problems,
}) => {
  await page.goto(`${school.origin}/kabinet/zhurnal`);
  await addColumn(page);
  await addColumn(page);

  await row(page, "Ли Анна").locator("[data-cell]").first().focus();
  for (const key of ["3", "5", "ArrowRight", "4", "ArrowDown", "y", "ArrowDown", "2", "Delete"]) {
    await page.keyboard.press(key);
  }
  await expect(mean(page, "Ли Анна")).toHaveText("4,50");
  await expect(row(page, "Ким Олег").locator(".mark")).toHaveText("н");
  await expect(row(page, "Цой Лев").locator(".mark")).toHaveCount(0);

  await row(page, "Ли Анна").locator("[data-cell]").first().click();
  await expect(page.locator(".journal-history")).toContainText("3 → 5");
  expect(await violations(page)).toEqual([]);
  await page.route(CELLS, (route) => route.abort());
  await button(page, "4").click();
  await expect(page.getByText("пока не сохранены")).toBeVisible();
  page.once("dialog", (question) => question.accept());
  await page.reload();
  await expect(page.locator(".unsaved")).toHaveText("4");
  await page.unroute(CELLS);
  await expect(mean(page, "Ли Анна")).toHaveText("4,00");
  // The browser has told of the requests that were cut off.
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("ERR_FAILED")));

  await page.getByRole("link", { name: "Выставить за четверть" }).click();
  await page.getByRole("radiogroup", { name: "Ким Олег" }).getByLabel("н/а").check();
  await button(page, "Выставить отметки").click();
  await expect(page.locator("tbody .confirmed")).toHaveText(["4", "н/а", "", ""]);
  await page.getByRole("link", { name: "Ли Анна" }).click();
  await expect(page.locator(".pupil-panel")).toContainText("выставлено за четверть");
  expect(await violations(page)).toEqual([]);
});
