import { readFileSync } from "node:fs";

import { button, expect, test, textbox, violations } from "./site.js";

const RELEASED_LINK = readFileSync("app/drafts/tests/released-link.txt", "utf8");

test("an own task is previewed as typed, and reopens as the same text", async ({ page }) => {
  const text = "</textarea><b>Аня</b> и $x^2$";
  await page.goto("/zadachi", { waitUntil: "networkidle" });
  await button(page, "Написать свою задачу").click();
  const editor = page.locator("[data-own-editor]");
  await textbox(editor, "Условие").fill(text);
  await expect(editor.locator(".own-prose")).toContainText("</textarea><b>Аня</b>");
  await expect(editor.locator(".own-prose math")).toBeVisible();
  await expect(editor.locator(".faulty")).toHaveCount(0);

  await button(editor, "Готово").click();
  await expect(editor.locator(".faulty")).toContainText("запишите ответ");
  await textbox(editor, "Ответ").fill("0,1");
  await textbox(editor, "Попробуйте ответить").fill("2/20");
  await expect(editor.locator(".reply")).toContainText("Верно");
  expect(await violations(page)).toEqual([]);

  await button(editor, "Готово").click();
  await expect(page.locator(".own-summary")).toContainText("Ответ: 0,1");
  await page.locator("[data-press=rewrite]").click();
  await expect(textbox(editor, "Условие")).toHaveValue(text);
});

test("a work opens from another server's link, and from its own link and file", async ({
  page,
  problems,
}) => {
  const tasks = page.locator(".own-summary");
  await page.goto("/zadachi", { waitUntil: "networkidle" });
  await page.locator("[data-open-draft]").click();
  const opening = page.getByRole("dialog", { name: "Открыть работу" });
  await opening.getByRole("textbox").fill(RELEASED_LINK.slice(0, 300));
  await button(opening, "Открыть").click();
  await expect(opening.getByRole("alert")).toContainText("Ссылка оборвана");
  await opening.getByRole("textbox").fill(RELEASED_LINK);
  await button(opening, "Открыть").click();
  await expect(tasks).toHaveCount(3);
  expect(problems.splice(0), "the cut link's refusal").toEqual([expect.stringContaining("422")]);

  await button(page, "Поделиться").click();
  const sharing = page.getByRole("dialog", { name: "Поделиться работой" });
  const downloading = page.waitForEvent("download");
  await sharing.getByRole("link", { name: "Скачать файл" }).click();
  const file = await (await downloading).path();
  const link = await sharing.getByRole("textbox").inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto("/healthz");
  await page.goto(link);
  await expect(tasks).toHaveCount(3);

  await page.evaluate(() => localStorage.clear());
  await page.goto("/zadachi", { waitUntil: "networkidle" });
  await expect(tasks).toHaveCount(0);
  await page.locator("[data-dialog=opening] [type=file]").setInputFiles(file);
  await expect(tasks).toHaveCount(3);
});
