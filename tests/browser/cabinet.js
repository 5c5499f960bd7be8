// What several tests do in the builder and in the journal.
import { awake, button, expect } from "./site.js";

export const addFromBank = (page, index) => page.locator(".bank-add").nth(index).click();
export const expectSaved = (page) => expect(page.locator(".draft-saved")).toHaveText("сохранено");

export const row = (page, name) => page.getByRole("row", { name });
export const mean = (page, name) => row(page, name).locator(".mean");

export async function addColumn(page) {
  await page.getByRole("link", { name: "Столбец", exact: true }).click();
  await button(page, "Добавить столбец").click();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await awake(page);
}
