import { expect, test, wakeAll } from "./site.js";

test.use({ viewport: { width: 360, height: 480 } });

test("a result opens with the found word marked and on screen", async ({ page }) => {
  await page.goto("/poisk?q=пограничные");
  await page.locator('.hits a[href^="/nardy/kub"]').first().click();
  await expect(page.locator("main section mark").first()).toBeInViewport();
  await expect(page.locator("main h2:target")).not.toBeInViewport();
  await expect(page).toHaveURL(/\/nardy\/kub#/);
});

test("a task whose text is marked still works", async ({ page }) => {
  await page.goto("/nardy/kub?found=доигрывать#sto-partiy");
  const task = page.locator("#sto-partiy");
  await expect(task.locator("mark")).toBeInViewport();
  await wakeAll(page);
  await task.getByRole("textbox").fill("80");
  await page.keyboard.press("Enter");
  await expect(task.locator(".reply.right")).toBeVisible();
});
