// A timed test at a pupil's desk.
import { enter, test } from "./school.js";
import { button, expect, violations } from "./site.js";

const END = "2099-01-05T08:00";
const OPTIONS = [{ text: "Да" }, { text: "<b>нет</b>", is_right: true }];
const DRAFT = {
  title: "Проверочная",
  genre: "quiz",
  minutes: 20,
  variants: 1,
  thresholds: [45, 65, 85],
  tasks: [
    { points: 1, own: { text: "Сколько будет $2^2$?", answer: "4" } },
    { points: 1, own: { text: "Верно ли это?", kind: "choice", options: OPTIONS } },
    { points: 3, own: { text: "Объясните, почему.", kind: "written" } },
  ],
};

/** Sets the draft to the class whose page is open, and opens its console. */
async function setDraft(page, way) {
  const post = (address, body) =>
    page.evaluate(
      async ([address, body]) => {
        const form = typeof body === "string" ? body : new URLSearchParams(body);
        const reply = await fetch(address, { method: "POST", body: form });
        return { url: reply.url, text: await reply.text() };
      },
      [address, body],
    );
  const tick = `c${page.url().match(/klass\/(\d+)/)[1]}`;
  const sheet = await post("/kabinet/zadachi/pravka", JSON.stringify({ draft: DRAFT, edits: [] }));
  const form = sheet.text.match(/\/kabinet\/chernovik\/\d+\/zadat/)[0];
  await page.goto(new URL(form, page.url()).href);
  const edition = await page.locator("[name=edition]").inputValue();
  const terms = { way, closes: END, deadline: END, attempts: "2", minutes: "20", weight: "1" };
  await page.goto((await post(form, { edition, ...terms, [tick]: "1" })).url);
}

test("a pupil with a wrong clock writes a test, and the bell sends what he has typed", async ({
  page,
  school,
}) => {
  await setDraft(page, "test");
  const code = (await page.locator(".big-code").textContent()).replace(/\D/g, "");
  const pupil = await school.device({ viewport: { width: 360, height: 640 } });
  await pupil.clock.setSystemTime(new Date("2001-01-01"));
  await pupil.goto(`${school.origin}/k/${code}`);
  await enter(pupil, school.cards[0]);
  await button(pupil, "Начать").click();
  await expect(pupil.getByRole("timer")).toHaveText(/19:\d\d/);

  await pupil.getByRole("textbox").fill("4");
  await button(pupil, "Задача 2").click();
  await button(pupil, "Да").click();
  await expect(pupil.locator(".exercise .reply:visible")).toContainText("«Да»");
  await button(pupil, "<b>нет</b>").click();
  await expect(pupil.locator(".exercise .reply:visible")).toContainText("«<b>нет</b>»");
  await pupil.reload();
  await pupil.locator("[data-connected]").waitFor();
  await expect(button(pupil, "<b>нет</b>")).toHaveAttribute("aria-pressed", "true");
  await button(page, "+5 мин: Ли Анна").click();
  await expect(pupil.getByRole("timer")).toHaveText(/24:\d\d/);

  await button(pupil, "Задача 3").click();
  await pupil.getByLabel("Решение и ответ").fill("Потому что\nтак.");
  expect([...(await violations(pupil)), ...(await violations(page))]).toEqual([]);
  await page.getByText("Закрыть сейчас").click();
  await button(page, "Да, закрыть работу").click();
  await expect(pupil.locator("[data-bell]")).toBeVisible();
  await expect(page.getByRole("row", { name: /Ли Анна/ })).toContainText("+1+1?");
});

test("a homework's written answer is saved when the pupil goes on to another task", async ({
  page,
  school,
}) => {
  await setDraft(page, "homework");
  const line = await page.getByLabel("Строка для электронного журнала").inputValue();
  const pupil = await school.device();
  await pupil.goto(line.match(/http:\S+/)[0]);
  await enter(pupil, school.cards[0]);
  await button(pupil, "Задача 3").click();
  await pupil.getByLabel("Решение и ответ").fill("Потому что.");
  await button(pupil, "Следующая задача").click();
  await expect(page.getByRole("row", { name: /Ли Анна/ })).toContainText("?");
});
