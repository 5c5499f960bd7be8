// A pupil's own page: practice without reloads, and leaving a shared computer.
import { openOwnPage, test } from "./school.js";
import { awake, button, expect, violations } from "./site.js";

const NAME = "Ли Анна";

/** Sets a homework, and signs Анна in on a computer that she calls shared. */
async function signIn(page, school) {
  const classAddress = page.url().split("?")[0];
  await page.evaluate(async (address) => {
    const fields = { action: "set_homework", skill0: "running-count", count0: "2" };
    const body = new URLSearchParams({ ...fields, deadline: "2099-01-05T08:00" });
    await fetch(address, { method: "POST", body });
  }, classAddress);
  await page.goto(`${classAddress}/dnevnik`);
  const code = await page.locator(".big-code").textContent();

  const pupil = await school.device({ viewport: { width: 360, height: 640 } });
  await openOwnPage(pupil, school.origin, code, school.cards[0]);
  await expect(pupil.getByText(NAME)).toBeVisible();
  return pupil;
}

const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));

/** Leaves an answer in the browser that the server has not had. */
async function answerUnheard(pupil) {
  await button(pupil, "Начать").click();
  await pupil.locator("[data-connected]").waitFor();
  await pupil.route("**/hod", (route) => route.abort());
  await pupil.locator(".answer input").fill("901");
  await pupil.keyboard.press("Enter");
  await expect.poll(async () => (await storedKeys(pupil)).join()).toContain("outbox");
}

test("leaving a shared computer sends what is unsent and leaves nothing of the pupil", async ({
  page,
  school,
}) => {
  const pupil = await signIn(page, school);
  const browser = pupil.context();
  expect(await violations(pupil)).toEqual([]);
  await answerUnheard(pupil);
  const desk = pupil.url();
  await pupil.getByRole("link", { name: "Моя страница" }).click();
  await pupil.unroute("**/hod");
  await pupil.getByRole("link", { name: "Отметки" }).click();
  const otherTab = await browser.newPage();
  await otherTab.goto(`${school.origin}/k/dnevnik/temy`);
  await Promise.all([awake(pupil), awake(otherTab)]);
  expect(await pupil.title()).not.toContain("Анна");
  const expiries = (await browser.cookies()).map((cookie) => cookie.expires);
  expect(expiries, "both cookies end with the browser").toEqual([-1, -1]);

  await button(pupil, "Выйти").click();
  await expect(pupil).toHaveURL(`${school.origin}/k`);
  await expect(otherTab).toHaveURL(`${school.origin}/k`);
  expect(await browser.cookies()).toEqual([]);
  expect(await storedKeys(pupil)).toEqual([]);
  // Back through her marks, her page, the desk, her page again and the form for the card.
  for (let step = 0; step < 5; step += 1) {
    await pupil.goBack();
    await expect(pupil.getByLabel(/Код урока|карточке/)).toHaveValue("");
    await expect(pupil.locator("body")).not.toContainText(NAME);
  }

  await pupil.goto(desk);
  await pupil.getByLabel("Номер на карточке").fill(school.cards[0]);
  await pupil.keyboard.press("Enter");
  await expect(pupil.getByText("«901» — неверно")).toBeVisible();
});

test("an answer that cannot be sent is not dropped unasked, and leaving the desk closes the page", async ({
  page,
  school,
}) => {
  const pupil = await signIn(page, school);
  await answerUnheard(pupil);
  const asked = pupil.waitForEvent("dialog");
  await button(pupil, "Выйти").click();
  const question = await asked;
  expect(question.message()).toContain("ответов: 1.");
  await question.accept();
  await expect(pupil).toHaveURL(`${school.origin}/k`);
  expect(await storedKeys(pupil)).toEqual([]);
  await pupil.goto(`${school.origin}/k/dnevnik`);
  await expect(pupil.getByLabel("Код урока или класса")).toBeVisible();
});

test("practice goes on without reloads, and a lost connection keeps the typed answer", async ({
  page,
  school,
}) => {
  const pupil = await signIn(page, school);
  await pupil.getByRole("button", { name: "Задач ещё" }).click();
  await awake(pupil);
  const field = pupil.getByLabel("Ваш ответ");
  await pupil.context().setOffline(true);
  await field.fill("901");
  await button(pupil, "Проверить").click();
  await expect(pupil.getByText("Нет связи с сервером")).toBeVisible();
  await pupil.context().setOffline(false);
  await button(pupil, "Проверить").click();
  await expect(pupil.getByText("«901» — неверно")).toBeVisible();
  await pupil.getByRole("button", { name: "показать решение" }).click();
  await button(pupil, "Дальше").click();
  await expect(pupil.getByText("2 из 5")).toBeVisible();
  expect(await violations(pupil)).toEqual([]);
});
