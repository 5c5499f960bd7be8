import { button, expect, open, test, wakeAll } from "./site.js";

const MATCH = ` 11 point match
 Game 1
 Вера : 0                       Глеб : 0
  1) 31: 8/5 6/5                 42: ???
  2) 61: 13/7 8/7
 Game 2
 Вера : 1                       Глеб : 0
  1) 52: 13/8                    31: 8/5 6/5
  2) 61: 13/7 8/7
`;

test("a faulty file opens with warnings, and a reload keeps it and the place in it", async ({
  page,
}) => {
  const hall = await open(page, "/igra/nardy/razbor");
  await hall
    .locator("input[type=file]")
    .setInputFiles({ name: "club.mat", mimeType: "text/plain", buffer: Buffer.from(MATCH) });
  const warnings = /Строка.4:.*не.записан.*не.разобраны.*Строка.8:.*невозможен/;
  await expect(hall.locator(".complaint")).toContainText(warnings);

  const remark = hall.locator(".nardy-panel .status");
  await hall.getByRole("combobox", { name: /^Партия/ }).selectOption("1");
  await expect(remark).toContainText(/Чёрные.сыграли.3.1/, { timeout: 20_000 });
  await button(hall, "Вперёд").click();
  await expect(page).toHaveURL(/game=1.*move=1/);

  await page.reload();
  await wakeAll(page);
  await expect(remark).toContainText(/Белые.сыграли.6.1/, { timeout: 20_000 });
  await expect(hall.locator(".complaint")).toContainText(warnings);
});

test("the review of a game resigned before its first move says why it is empty", async ({
  page,
}) => {
  const hall = await open(page, "/igra/nardy#position=4HPwATDgc/ABMA&dice=6-5");
  await button(hall, "Сдаться").click();
  await button(hall, "Да, сдаюсь").click();
  await hall.getByRole("link", { name: "Разобрать партию" }).click();
  await expect(page.locator(".nardy-panel .status")).toContainText("нечего разбирать");
});
