import { addFromBank, expectSaved } from "./cabinet.js";
import { test } from "./school.js";
import { button, expect, holdBack, open, violations } from "./site.js";

const names = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.dataset.name));

test("quick presses and typing on a slow network lose nothing", async ({ page }) => {
  await open(page, "/zadachi?tema=outcomes");
  const cards = await names(page, ".bank-add");
  for (const index of [0, 1, 2, 3]) await addFromBank(page, index);
  await expectSaved(page);

  const release = await holdBack(page, "**/pravka");
  await button(page, "Убрать задачу 1").click();
  await button(page, "Поднять задачу 4").click();
  await page.getByLabel("Название работы").pressSequentially("Случайный");
  release();
  await expectSaved(page);
  await page.keyboard.type(" выбор");
  await button(page, "Вернуть").click();
  await expectSaved(page);

  await page.reload();
  await expect(page.getByLabel("Название работы")).toHaveValue("Случайный выбор");
  expect(await names(page, ".draft-task")).toEqual([0, 1, 3, 2].map((index) => cards[index]));
  await expect(page.locator(".bank-add").nth(2)).toContainText("В работе, № 4");
  expect(await violations(page)).toEqual([]);
});

test("a guest who signs in to set a work keeps it, and a stale tab is stopped", async ({
  school,
}) => {
  const page = await school.device();
  await open(page, `${school.origin}/zadachi`);
  await addFromBank(page, 0);
  await button(page, "Написать свою задачу").click();
  await page.getByLabel("Условие", { exact: true }).fill("Сколько граней у кубика?");
  await page.getByLabel("Ответ", { exact: true }).fill("6");
  await button(page, "Задать").click();
  await button(page, "Войти").click();
  await page.getByLabel("Имя для входа").first().fill("Анна Петровна");
  await page.getByLabel("Пароль", { exact: true }).fill("длинный пароль");
  await page.keyboard.press("Enter");
  await page.waitForURL(/chernovik\/\d+\/zadat$/);

  const address = page.url().replace("/zadat", "");
  const other = await page.context().newPage();
  for (const tab of [page, other]) await open(tab, address);
  await expect(page.locator(".draft-task").nth(1)).toContainText("Сколько граней у кубика?");
  await addFromBank(page, 1);
  await expectSaved(page);
  await addFromBank(other, 2);
  await button(other, "Сохранить мою версию отдельно").click();
  await expectSaved(other);
  expect(other.url()).not.toBe(page.url());
});
