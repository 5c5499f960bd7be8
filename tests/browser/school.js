// A server of the test's own, with a teacher signed in and a class of four.
import { SCHOOL_HOST } from "../support/programs.js";
import { startServer } from "../support/server.js";
import { button, expect, test as base } from "./site.js";

export const test = base.extend({
  school: async ({ page, device }, use) => {
    const school = { server: await startServer([]), device };
    school.origin = school.server.origin.replace("127.0.0.1", SCHOOL_HOST);
    await page.goto(`${school.origin}/kabinet?kod=${school.server.firstCode}`);
    await page.getByLabel("Имя для входа").fill("Анна Петровна");
    await page.getByLabel("Новый пароль").fill("длинный пароль");
    await button(page, "Создать кабинет").click();
    await page.getByRole("link", { name: "Код сохранён" }).click();
    school.cards = await addClass(page, "7Б", ["Ли Анна", "Ким Олег", "Цой Лев", "Пак Вера"]);
    await use(school);
    await page.goto("about:blank");
    await school.server.stop("SIGKILL");
  },
});

/** Returns the pupils' cards, and leaves the class's page open. */
export async function addClass(page, name, pupils) {
  await page.getByLabel("Название класса").fill(name);
  await button(page, "Создать класс").click();
  const lines = pupils.map((pupil, place) => `${place + 1}. ${pupil}`);
  await page.getByLabel("Вставьте список").fill(lines.join("\n"));
  await button(page, "Проверить список").click();
  await button(page, "Сохранить этот список").click();
  await page.getByRole("link", { name: "Карточки для входа" }).click();
  const cards = page.locator(".cards b");
  await expect(cards).toHaveCount(pupils.length);
  const numbers = await cards.allTextContents();
  await page.goBack();
  return numbers;
}

export async function openOwnPage(page, origin, classCode, card) {
  await page.goto(`${origin}/k`);
  await page.getByLabel("Код урока или класса").fill(classCode);
  await page.keyboard.press("Enter");
  await page.getByLabel("Номер на карточке").fill(card);
  await page.keyboard.press("Enter");
}

export async function answer(pupil, typed) {
  await pupil.getByRole("textbox").fill(typed);
  await pupil.keyboard.press("Enter");
}

export async function enter(page, card) {
  await page.getByLabel("Номер на карточке").fill(card);
  await page.keyboard.press("Enter");
  await page.locator("[data-connected]").waitFor();
  return page;
}
