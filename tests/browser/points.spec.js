import { test } from "./school.js";
import { button, expect, violations } from "./site.js";

/** Sets a homework of three tasks, and opens its points. */
async function openPoints(page) {
  const work = await page.evaluate(async () => {
    const fields = { action: "set_homework", skill0: "running-count", count0: "3" };
    const body = new URLSearchParams({ ...fields, deadline: "2099-01-05T08:00" });
    return (await fetch(location.pathname, { method: "POST", body })).url;
  });
  await page.goto(`${work}/bally`);
  await page.locator(".scripted").waitFor();
}

const cell = (page, name) => page.getByRole("textbox", { name });
const totals = (page) => page.locator("tbody .points-total");

test("points are typed in a run, outlast a lost network and are approved", async ({
  page,
  school,
  problems,
}) => {
  await openPoints(page);
  expect(page.url()).toContain(school.origin);
  await cell(page, "Ли Анна, задача 1").click();
  await page.keyboard.type("1+-н7");
  await expect(page.getByRole("alert")).toContainText(/Цой Лев, задача 1: .*до\s1/);
  await expect(page.locator("tbody .points-mark")).toHaveText(["4", "н", "", ""]);

  await page.context().setOffline(true);
  await page.keyboard.type("11");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("01");
  await expect(page.locator(".points-saving")).toContainText(/Нет\sсвязи/);
  await page.context().setOffline(false);
  await expect(totals(page)).toHaveText([/^2из/, "", /^2из/, ""]);

  // The browser reports each request that failed while it was offline.
  const others = problems.filter((problem) => !problem.includes("ERR_INTERNET_DISCONNECTED"));
  problems.splice(0, problems.length, ...others);

  await cell(page, "Пак Вера, задача 1").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t1\t1\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await button(page, "Утвердить отметки").click();
  await expect(button(page, "Вернуть на проверку")).toBeVisible();
  await expect(page.locator("tbody .points-mark")).toHaveText(["4", "н", "4", "5"]);
  expect(await violations(page)).toEqual([]);
});
