import { button, expect, test, violations } from "./site.js";

const bank = (skill) => ({ points: 2, bank: { skill, level: 1, seed: 7, has_own_numbers: true } });

/** Five slow tasks in two variants do not fit in one request, and the second sheet is cut. */
const DRAFT = {
  title: "Бежать или стоять",
  genre: "quiz",
  minutes: 15,
  variants: 2,
  thresholds: [45, 65, 85],
  tasks: [bank("pick-one"), ...Array(5).fill(bank("hold-or-run"))],
};

test.beforeEach(({ page }) =>
  page.addInitScript((draft) => {
    localStorage.setItem("tochki.draft.abc", JSON.stringify(draft));
  }, DRAFT),
);

test("a guest's sheets are put together from batches, and outlast a reload", async ({ page }) => {
  await page.goto("/zadachi/pechat#abc");
  await expect(button(page, "Печать")).toBeEnabled();
  await expect(page.locator(".leaf")).toHaveCount(2);
  await expect(page.locator(".leaf").last().locator("li")).toHaveCount(6);
  await expect(page.locator(".key-row")).toHaveCount(2);
  await page.getByLabel("Что печатать").selectOption("Только ответы");
  await page.getByLabel("С решениями").check();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Решения" })).toBeVisible();
  await expect(page.locator(".leaf").first()).toBeHidden();
  expect(await violations(page)).toEqual([]);
});

test("the projector shows an answer on request, and hides it with its slide", async ({ page }) => {
  await page.goto("/zadachi/proektor#abc");
  await expect(page.locator(".slide-number")).toHaveText("1 / 7");
  await page.keyboard.press("Space");
  await page.getByRole("link", { name: "Два варианта" }).click();
  await expect(page.getByRole("link", { name: "Один вариант" })).toBeVisible();
  await expect(page.locator(".slide-number")).toHaveText("2 / 7");
  const answers = page.locator("[data-reveals=answer][open]");
  await expect(answers).toHaveCount(0);
  await page.keyboard.press("a");
  await expect(answers).toHaveCount(2);
  await page.keyboard.press("ArrowRight");
  await expect(answers).toHaveCount(0);
});
