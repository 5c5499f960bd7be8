import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, startServer } from "../support/server.js";
import { button, expect, holdBack, open, test } from "./site.js";

test("all the chosen variants are made, and only then can they be printed", async ({ page }) => {
  const release = await holdBack(page, "**/thinker.js");
  await open(page, "/listy/uchitelyu/kosti");
  await page.getByLabel("Вариантов").selectOption({ label: "28" });
  await page.getByLabel("Начиная с").selectOption({ label: "29" });
  await expect(button(page, "Печать")).toBeDisabled();
  release();
  await expect(button(page, "Печать")).toBeEnabled();
  await expect(page.locator(".leaf")).toHaveCount(28);
  await expect(page.locator(".leaf-head b").last()).toHaveText("Вариант 56");
});

const block = (kind, keys) => ["```" + kind, keys, "```", ""].join("\n");
const odds = (number) => block("exercise", `id = "shansy-${number}"\nskill = "odds"\nlevel = 3`);

/** The third level of `odds` has 21 tasks, and its worksheet asks for 22. */
const LESSON = `+++
title = "Монеты"
description = "Урок о монетах."

[lesson]
grades = "7"
topic = "Вероятность"
needs = "Монеты."
cut = "Ничего."
goals = ["Считать исходы."]
mistakes = ["Забывают порядок."]

[[lesson.step]]
minutes = 45
screen = 0
class = "Решает."
teacher = "Помогает."
+++

## Задачи {#zadachi .practice}

${Array.from({ length: 22 }, (_, number) => odds(number)).join("\n")}
## На дом {#doma .homework}

${block(
  "question",
  `id = "monety"
text = "Сколько исходов у броска трёх монет?"
kind = "integer"
answer = "8"
check = "2 * 2 * 2"
hint = "Начните с двух."
solution = "Каждая монета **удваивает** их число."`,
)}
${odds(22)}`;

test("an author's question is printed last with its key, and a forced repeat is named", async ({
  page,
}) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "uchitelyu"));
  writeFileSync(join(folder, "uchitelyu", "monety.md"), LESSON);
  const server = await startServer(["--content", folder]);
  try {
    const sheets = await open(page, `${server.origin}/listy/uchitelyu/monety`);
    await expect(sheets).toContainText("задачи повторяются");
    await button(page, "Домашнее задание").click();
    await expect(page.locator(".leaf li")).toContainText(["шансы против", "трёх монет"]);
    await expect(sheets).not.toContainText("задачи повторяются");
    await button(page, "Ответы").click();
    await expect(page.locator(".key li").last()).toHaveText(
      "8 — Каждая монета удваивает их число.",
    );
  } finally {
    await page.goto("about:blank");
    await server.stop();
  }
});
