// A teacher's week, from an empty sheet to term marks, by the pages alone.
import { addColumn, addFromBank, expectSaved, row } from "./cabinet.js";
import { addClass, answer, enter, openOwnPage, test } from "./school.js";
import { awake, button, expect, textbox } from "./site.js";

const TITLE = "Случайный выбор";
const BANK_TASKS = 6;
const OWN_NUMBER = "Из 20 учеников по жребию выбирают двух дежурных.";
const WHY_WRONG = "Дежурных двое, а не один.";
const OWN_WRITTEN = "Почему жребий с двумя монетами нечестен?";
const WRITTEN_ANSWER = "Орёл с решкой выпадают двумя способами.";
/** Twelve in all, so the usual scale gives «3» from 6, «4» from 8 and «5» from 11. */
const POINTS = [1, 1, 1, 1, 1, 2, 2, 3];
const PHONE = { viewport: { width: 360, height: 640 } };

// A class takes its zone from the browser. In this one midnight, and so the end of a term, is at
// least nine hours away.
test.use({ timezoneId: new Date().getUTCHours() < 12 ? "Europe/Moscow" : "Asia/Kamchatka" });

async function follow(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await awake(page);
}

async function addBankTasks(page) {
  await follow(page, "Задачи и работы");
  await follow(page, /Новая работа/);
  const bank = page.getByRole("region", { name: "Банк задач" });
  await bank.getByRole("link", { name: "8 класс" }).click();
  await bank.getByRole("link", { name: "Вероятность" }).click();
  await bank.getByLabel("Вид задач").selectOption("Случайный выбор");
  await expect(bank.locator(".bank-skill").first()).toHaveText("Случайный выбор");
  for (let index = 0; index < BANK_TASKS; index += 1) await addFromBank(page, index);
  await page.getByLabel("Числа в задаче 1", { exact: true }).selectOption("как есть");
  await expect(page.locator(".draft-task").first()).toContainText("любой может найти");
}

async function writeOwnTasks(page) {
  const editor = page.locator("[data-own-editor]");
  await button(page, "Написать свою задачу").click();
  await textbox(editor, "Условие").fill(`${OWN_NUMBER} Найдите $P(A)$, если $A$ — «дежурит Аня».`);
  await textbox(editor, "Ответ").fill("0,1");
  await editor.getByRole("button", { name: "Частая ошибка" }).click();
  await textbox(editor, "Неверный ответ").fill("0,05");
  await textbox(editor, "Объяснение ошибки").fill(WHY_WRONG);
  await button(editor, "Готово").click();
  await expect(editor).toHaveCount(0);

  await button(page, "Написать свою задачу").click();
  await textbox(editor, "Условие").fill(OWN_WRITTEN);
  await button(editor, "Развёрнутый").click();
  await button(editor, "Готово").click();
  await expect(editor).toHaveCount(0);
}

async function nameAndSetPoints(page) {
  await page.getByLabel("Название работы").fill(TITLE);
  for (const [place, points] of POINTS.entries()) {
    await page.getByLabel(`Баллы за задачу ${place + 1}`).selectOption(String(points));
  }
  await expect(page.locator(".draft-total")).toHaveText(/^12\sбаллов$/);
  await expectSaved(page);
}

/** Returns the first variant's answers. */
async function printTwoVariants(page) {
  await button(page, "Напечатать").click();
  await expect(button(page, "Печать")).toBeEnabled();
  await expect(page.locator(".leaf-head b")).toHaveText(["Вариант 1", "Вариант 2"]);
  const variants = [];
  for (const leaf of await page.locator(".leaf").all()) {
    const tasks = leaf.locator("ol > li");
    await expect(tasks).toHaveCount(POINTS.length);
    await expect(tasks.nth(6)).toContainText(OWN_NUMBER);
    await expect(tasks.nth(6).locator("math").first()).toBeVisible();
    await expect(tasks.nth(7)).toContainText(OWN_WRITTEN);
    variants.push(await tasks.allTextContents());
  }
  const [first, second] = variants;
  const isSameInBoth = first.map((task, place) => task === second[place]);
  expect(isSameInBoth).toEqual([true, false, false, false, false, false, true, true]);

  const keys = page.locator(".key-row");
  await expect(keys.locator("li:nth-child(7) b")).toHaveText(["0,1", "0,1"]);
  const answers = await keys.first().locator("li b").allTextContents();
  await page.goBack();
  await awake(page);
  return answers;
}

const chooseWay = (page, way) => page.locator(".way-card", { hasText: way }).click();

async function setOnPaper(page) {
  await button(page, "Задать").click();
  await chooseWay(page, "На бумаге");
  await page.getByRole("checkbox", { name: "7Б" }).check();
  await page.getByLabel("Вес отметки").selectOption("двойной");
  await expect(page.getByText("Задача 1 взята из банка как есть")).toBeVisible();
  await button(page, "Задать на бумаге").click();
  await expect(page.getByText("Работа задана.")).toBeVisible();
}

/** Leaves the test's console open. */
async function setAsTimedTest(page, draftAddress) {
  await page.goto(draftAddress);
  await awake(page);
  await button(page, "Задать").click();
  await chooseWay(page, "Работа на время");
  await page.getByRole("checkbox", { name: "7А" }).check();
  await button(page, "Задать на время").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(TITLE);
}

const turnTo = (pupil, number) =>
  pupil.getByRole("button", { name: new RegExp(`^Задача ${number}`) }).click();
const reply = (pupil) => pupil.locator(".exercise .reply:visible");

async function answerInWords(pupil) {
  await turnTo(pupil, 8);
  await pupil.getByLabel("Решение и ответ").fill(WRITTEN_ANSWER);
  await button(pupil, "Сохранить").click();
  await expect(reply(pupil)).toContainText("его проверит учитель");
}

/** The task that is set as it stands has the answer of the printed key. */
async function writeTimedTest(pupil, firstAnswer) {
  await button(pupil, "Начать").click();
  await answer(pupil, firstAnswer);
  await expect(reply(pupil)).toContainText("Сохранён ответ");
  await turnTo(pupil, 7);
  await answer(pupil, "1/10");
  await expect(reply(pupil)).toContainText("Сохранён ответ «1/10»");
  await answerInWords(pupil);
  await pupil.getByText("Сдать работу", { exact: true }).click();
  await button(pupil, "Да, сдать").click();
  await expect(pupil.getByText("Работа сдана")).toBeVisible();
}

async function markWrittenAnswer(page, points) {
  await follow(page, "Проверить ответы");
  const task = page.locator(".written-task");
  await expect(task).toContainText(WRITTEN_ANSWER);
  await page.locator(".scripted").waitFor();
  await button(task, String(points)).click();
  await expect(task).toContainText("Всё проверено");
}

async function approve(page) {
  await button(page, "Утвердить отметки").click();
  await expect(page.getByText("Отметки утверждены")).toBeVisible();
}

async function enterPaperResults(page) {
  await follow(page, "Сегодня");
  await follow(page, "Внести баллы");
  await page.locator(".scripted").waitFor();
  await textbox(page, "Ли Анна, вариант").click();
  // The variant, then the eight tasks. A plus is full points.
  for (const keys of ["1+++++++2", "2111--221", "н", "210010201"]) await page.keyboard.type(keys);
  await expect(page.locator("tbody .points-total b")).toHaveText(["11", "8", "5"]);
  await expect(page.locator("tbody .points-mark")).toHaveText(["5", "4", "н", "2"]);
}

/** Returns the answers to the pupil's own numbers, from the key to his named sheet. */
async function setCatchUp(page) {
  await follow(page, "Задать отработку");
  await expect(page.locator(".pupil-choices label:has(:checked)")).toHaveText([/Цой Лев/]);
  await chooseWay(page, "Домашнее задание");
  await button(page, "Задать на дом").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`Отработка: ${TITLE}`);
  const workAddress = page.url();
  await follow(page, "Именные листы для печати");
  await expect(page.locator(".key-row h3")).toHaveText([/Цой Лев/]);
  const answers = await page.locator(".key-row li b").allTextContents();
  await page.goto(workAddress);
  return answers;
}

/** He solves the first five tasks, leaves the sixth, and gets the seventh at the second try. */
async function catchUp(pupil, answers) {
  await expect(pupil.getByText("Сначала прочитайте")).toBeVisible();
  await button(pupil, "Начать").click();
  await pupil.locator("[data-connected]").waitFor();
  for (const [place, typed] of answers.slice(0, 5).entries()) {
    await turnTo(pupil, place + 1);
    await answer(pupil, typed);
    await expect(reply(pupil)).toContainText("Верно");
  }
  await turnTo(pupil, 7);
  await answer(pupil, "0,05");
  await expect(reply(pupil)).toContainText(WHY_WRONG);
  await answer(pupil, "0,1");
  await expect(reply(pupil)).toContainText("Верно");
  await answerInWords(pupil);
}

async function giveOralMarks(page, marks) {
  await addColumn(page);
  await row(page, "Ли Анна").locator("[data-cell]").last().focus();
  for (const mark of marks) {
    await page.keyboard.press(mark);
    await page.keyboard.press("ArrowDown");
  }
}

test("a teacher makes a test, sets it three ways, marks it and gives term marks", async ({
  page,
  school,
}) => {
  test.setTimeout(180_000);
  const classAddress = page.url().split("?")[0];
  await follow(page, "Страницы учеников");
  const classCode = await page.locator(".big-code").textContent();
  await follow(page, "Классы");
  const [secondClassCard] = await addClass(page, "7А", ["Юн Мария", "Хан Пётр"]);

  await test.step("the test is made", async () => {
    await addBankTasks(page);
    await writeOwnTasks(page);
    await nameAndSetPoints(page);
  });
  const draftAddress = page.url();
  const printedKey = await test.step("two variants are printed", () => printTwoVariants(page));
  await test.step("it is set on paper", () => setOnPaper(page));

  await test.step("the second class writes it against the clock", async () => {
    await setAsTimedTest(page, draftAddress);
    const code = (await page.locator(".big-code").textContent()).replace(/\D/g, "");
    const maria = await school.device(PHONE);
    await maria.goto(`${school.origin}/k/${code}`);
    await enter(maria, secondClassCard);
    await writeTimedTest(maria, printedKey[0]);
    await markWrittenAnswer(page, 3);
    await approve(page);
    // 1 + 2 + 3 points.
    await expect(maria.getByText("6 баллов из 12")).toBeVisible();
    await expect(maria.getByText("3 отметка")).toBeVisible();
  });

  await test.step("paper results are typed in", async () => {
    await enterPaperResults(page);
    await approve(page);
  });

  const lev = await school.device(PHONE);
  await test.step("the absent pupil catches up", async () => {
    const answers = await setCatchUp(page);
    await openOwnPage(lev, school.origin, classCode, school.cards[2]);
    await catchUp(lev, answers);
    await markWrittenAnswer(page, 2);
    // 5 + 2 + 2 points.
    await expect(row(page, "Цой Лев").locator(".points-total b")).toHaveText("9");
    // He left a task untried, so his mark would otherwise wait for the deadline.
    await approve(page);
  });

  await test.step("the journal counts the test twice and an oral mark once", async () => {
    await page.goto(classAddress);
    await follow(page, "Все отметки");
    await expect(page.locator("tbody [data-cell] .mark")).toHaveText(["5", "4", "4", "2"]);
    await giveOralMarks(page, ["4", "3", "5", "4"]);
    // 14/3, 11/3, 13/3 and 8/3.
    await expect(page.locator("tbody .mean")).toHaveText(["4,67", "3,67", "4,33", "2,67"]);
    await expect(page.locator("tbody .proposed .mark")).toHaveText(["5", "4", "4", "3"]);
  });

  await test.step("term marks are given, one of them above the proposed", async () => {
    await page.getByRole("link", { name: "Выставить за четверть" }).click();
    await page.getByRole("radiogroup", { name: "Цой Лев" }).getByLabel("5").check();
    await button(page, "Выставить отметки").click();
    await expect(page.locator("tbody .confirmed")).toHaveText(["5", "4", "5", "3"]);
    await follow(lev, /Моя страница/);
    await follow(lev, "Отметки");
    await expect(lev.locator("main")).toContainText(/5\s*итоговая отметка/);
  });
});
