import { startServer } from "../support/server.js";
import { answer, enter, test } from "./school.js";
import {
  button,
  drag,
  expect,
  free,
  holdBack,
  open,
  point,
  press,
  status,
  violations,
} from "./site.js";

const pagesOfPdf = async (page) =>
  String(await page.pdf({ format: "A4" })).match(/\/Type\s*\/Page\b/g).length;

test("lesson a: one projector, dice and paper", async ({ page }) => {
  await open(page, "/uchitelyu/kosti");
  expect(await pagesOfPdf(page)).toBe(1);
  await open(page, "/listy/uchitelyu/kosti");
  await button(page, "Мини-проверка").click();
  await expect(page.locator(".leaf-head b")).toHaveText(
    [1, 2, 1, 2].map((number) => `Вариант ${number}`),
  );
  expect(await pagesOfPdf(page)).toBe(1);
  await button(page, "Ответы").click();
  await expect(page.locator(".key")).toHaveCount(2);

  await open(page, "/slaydy/uchitelyu/kosti");
  const stepTo = async (figure) => {
    while (!(await figure.isVisible())) await page.keyboard.press("PageDown");
  };
  const [poll, tally] = [page.locator("#golosovanie"), page.locator("#opyt")];
  await stepTo(poll);
  await poll.getByRole("textbox").nth(1).fill("17");
  await expect(poll).not.toContainText("Верный ответ");
  await stepTo(tally);
  await page.clock.install();
  for (const key of ["b", "t"]) await page.keyboard.press(key);
  await page.clock.runFor(181_000);
  await expect(page.locator("body.blank .timer")).toHaveText("0:00");
  await page.keyboard.press("b");
  await tally.getByLabel("Класс").fill("7б");
  for (const count of ["11", "12", "37"]) {
    await tally.getByLabel("Сколько раз").fill(count);
    await page.keyboard.press("Enter");
  }
  await expect(tally).toContainText("Нужно целое число");
  await tally.getByLabel("Результат пары 2").fill("9");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(tally).toContainText("20 из 72");
  await tally.getByLabel("Класс").fill("7В");
  await tally.getByLabel("Сколько раз").fill("10");
  await page.keyboard.press("Enter");
  await expect(tally).toContainText("10 из 36");
  await button(tally, "Все классы вместе").click();
  await button(tally, "Ещё 10 000 бросков").click();
  await expect(tally).toContainText("из 10108");
});

test("on a wide screen a slide's board follows the mouse, and then leaves the keys to the slides", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, "/slaydy/uchitelyu/kosti#blot");
  const [figure, counter] = [page.locator("#blot"), page.locator(".slide-number")];
  await expect(status(figure)).toContainText(/3\sшага/);
  await drag(page, point(figure, 10), point(figure, 7));
  await expect(status(figure)).toContainText(/6\sшагов/);
  await page.keyboard.press("ArrowRight");
  await expect(counter).toHaveText(/^9 /);

  await page.evaluate(() => (location.hash = "golosovanie"));
  await page.locator("#golosovanie").getByRole("textbox").first().fill("17");
  await page.keyboard.press("Space");
  await expect(counter).toHaveText(/^3 /);
});

test("lesson b: games in pairs, a pause, tasks and the end", async ({ page, school, problems }) => {
  test.setTimeout(180_000);
  await page.getByRole("combobox", { name: "Тема" }).first().selectOption("/uchitelyu/tsepochki");
  await button(page, "Начать урок").click();
  const [projector] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Окно для проектора" }).click(),
  ]);
  const pupils = [];
  for (const card of school.cards.slice(0, 3)) {
    const pupil = await school.device();
    await pupil.goto(school.origin);
    await pupil.getByLabel("Код урока").fill(await projector.locator(".big-code").textContent());
    await pupil.keyboard.press("Enter");
    pupils.push(await enter(pupil, card));
  }
  const [anna, oleg, lev] = pupils;
  await expect(page.locator(".live")).toContainText(/3\sиз\s4.*Пак Вера/);

  await button(page, "Разбить на пары").click();
  await press.mouse(anna, free(anna).first());
  await expect(oleg.getByRole("status").last()).toContainText("Ваш ход");
  await press.mouse(lev, free(lev).first());
  await expect(free(lev)).toHaveCount(22);
  await button(page, "На проектор").first().click();
  await expect(projector.locator("main")).toContainText("ход 1");
  await expect(projector.locator("main")).not.toContainText("Анна");
  await button(page, "Пауза").click();
  await expect(oleg.getByText("Пауза.")).toBeVisible();
  await button(page, "Продолжить").click();
  await expect(free(oleg)).toHaveCount(23);
  expect([
    ...(await violations(page)),
    ...(await violations(oleg)),
    ...(await violations(projector)),
  ]).toEqual([]);

  await button(page, "Опрос 1").click();
  await anna.locator(".ballot button").first().click();
  await expect(projector.locator("main")).toContainText("Ответили: 1");

  await button(page, "Задачи").click();
  await anna.getByRole("textbox").fill("99");
  await anna.reload();
  await expect(anna.getByRole("textbox")).toHaveValue("99");
  await school.server.stop("SIGKILL");
  await answer(anna, "99");
  await expect(anna.locator(".banner")).toContainText("Ждут отправки: 1");
  school.server = await startServer([], school.server.place);
  await expect(anna.locator(".sitting .reply.wrong")).toContainText("Осталось попыток: 2");
  await expect(page.locator(".grid .wrong")).toHaveText("×1");
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("net::ERR")));

  await button(oleg, "Выйти").click();
  await expect(oleg.getByLabel("Код урока")).toBeVisible();
  await oleg.waitForLoadState();
  await oleg.goBack();
  await expect(oleg.getByLabel("Номер на карточке")).toBeVisible();
  await page.getByText("Завершить урок").click();
  await button(page, "Да, завершить").click();
  await expect(lev.getByRole("alert")).toContainText("закончился");
  await expect(page.getByRole("row", { name: /Ли Анна/ })).toContainText("×1");
});

test("lesson c: homework on two devices, a dispute, marks and work on mistakes", async ({
  page,
  school,
}) => {
  await page.getByRole("combobox", { name: "Тема" }).last().selectOption("/uchitelyu/kosti");
  expect(await violations(page)).toEqual([]);
  await button(page, "Задать").click();
  const link = (await page.getByLabel("Строка для электронного журнала").inputValue()).match(
    /http:\S+/,
  )[0];
  const phone = await school.device({ viewport: { width: 360, height: 640 } });
  await phone.goto(link);
  await answer(await enter(phone, school.cards[0]), "1/37");
  await button(phone, "Не согласен с проверкой").click();
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const laptop = await school.device();
  await laptop.goto(link);
  await expect((await enter(laptop, school.cards[0])).getByRole("status").last()).toContainText(
    "Осталось попыток: 1",
  );

  await expect(page.getByRole("row", { name: /Ли Анна/ })).toContainText("спор");
  await page.getByRole("link", { name: "Ли Анна" }).click();
  await button(page, "Засчитать").click();
  await expect(phone.locator(".reply.right")).toBeVisible();
  await page.getByRole("link", { name: "Ким Олег" }).click();
  await page.getByLabel("Баллы за работу на бумаге").fill("6");
  await button(page, "Сохранить").click();
  await expect(page.getByLabel("Отметки одним столбцом")).toHaveValue("2\n4\n\n");
  await page.locator("summary", { hasText: /^Задачи$/ }).click();
  await button(page, "Не учитывать ни у кого").last().click();
  await expect(page.getByLabel("Отметки одним столбцом")).toHaveValue("2\n5\n\n");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Скачать XLSX" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("7Б-zhurnal.xlsx");

  await page.clock.setSystemTime(new Date("2001-01-01"));
  await button(page, "Работа над ошибками").click();
  await expect(page.getByText("Часы этого компьютера")).toBeVisible();
  await phone.goto(
    (await page.getByLabel("Строка для электронного журнала").inputValue()).match(/http:\S+/)[0],
  );
  await expect((await enter(phone, school.cards[0])).locator(".task-tabs button")).toHaveCount(6);
  await button(page, "Попробовать как ученик").click();
  await expect(page.locator(".desk-name")).toHaveText("Пробный ученик");
});

test("an answer given while the desk is still loading reaches the teacher", async ({
  page,
  school,
}) => {
  await page.getByRole("combobox", { name: "Тема" }).last().selectOption("/uchitelyu/kosti");
  await button(page, "Задать").click();
  const line = await page.getByLabel("Строка для электронного журнала").inputValue();
  const pupil = await school.device();
  await pupil.goto(line.match(/http:\S+/)[0]);
  const releaseWasm = await holdBack(pupil, "**/*.wasm");
  const releaseScript = await holdBack(pupil, "**/live.js");
  await pupil.getByLabel("Номер на карточке").fill(school.cards[0]);
  await pupil.keyboard.press("Enter");
  await pupil.locator(".desk").waitFor();
  await answer(pupil, "1/37");

  const scriptIsWanted = pupil.waitForRequest("**/live.js");
  releaseWasm();
  await scriptIsWanted;
  releaseScript();
  await expect(page.getByRole("row", { name: /Ли Анна/ })).toContainText("×1");
});

test("a pupil is told of a ruling, and of an answer that the lesson's end left unsent", async ({
  page,
  school,
}) => {
  await page.getByRole("combobox", { name: "Тема" }).first().selectOption("/uchitelyu/kosti");
  await button(page, "Начать урок").click();
  const code = (await page.locator(".big-code").textContent()).replace(/\D/g, "");
  await button(page, "Задачи").click();
  const pupil = await school.device();
  await pupil.goto(`${school.origin}/k/${code}`);
  await answer(await enter(pupil, school.cards[0]), "1/37");
  await button(pupil, "Не согласен с проверкой").click();
  await expect(page.getByRole("row", { name: /Ли Анна/ })).toContainText("спор");
  await page.getByRole("link", { name: "Ли Анна" }).click();
  await button(page, "Не засчитывать").click();
  await expect(pupil.getByText(/Задача.1: учитель посмотрел/)).toBeVisible();

  await pupil.route("**/hod", (route) => route.abort());
  await answer(pupil, "2/37");
  await page.locator("summary", { hasText: "Завершить урок" }).click();
  await button(page, "Да, завершить").click();
  await expect(pupil.getByText(/Не.дошло ответов: 1/)).toBeVisible();
});
