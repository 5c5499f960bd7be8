// The cabinet's first screen and its bar.
import { enter, test } from "./school.js";
import { button, expect, violations } from "./site.js";

test("the first screen follows a running lesson with no reload", async ({ page, school }) => {
  await button(page, "Начать урок").click();
  await page.getByRole("link", { name: "Сегодня" }).click();
  const card = page.locator(".running");
  await expect(card).toContainText("Вошли 0 из 4");
  expect(await violations(page)).toEqual([]);
  const back = card.getByRole("link", { name: "Вернуться к уроку" });
  await back.focus();

  const code = (await card.locator(".running-code b").textContent()).replace(/\D/g, "");
  const pupil = await school.device();
  await pupil.goto(`${school.origin}/k/${code}`);
  await enter(pupil, school.cards[0]);
  await expect(card).toContainText("Вошли 1 из 4");
  await expect(back).toBeFocused();

  await page.locator(".own-menu summary").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Выйти")).toBeHidden();
});

test("a lesson started in another tab is on the first screen when she comes back", async ({
  page,
  school,
}) => {
  const first = await page.context().newPage();
  await first.goto(`${school.origin}/kabinet`, { waitUntil: "networkidle" });
  await button(page, "Начать урок").click();
  await expect(page.locator(".big-code")).toBeVisible();
  await first.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(first.locator(".running")).toContainText("Вошли 0 из 4");
});
