import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY } from "../support/programs.js";
import { scratchFolder, startServer } from "../support/server.js";
import { button, expect, open, test } from "./site.js";

test("a saved chapter reloads itself, an error leaves the last good version up, and a copied board pastes in", async ({
  page,
}) => {
  const folder = join(scratchFolder(), "Моя книга");
  execFileSync(BINARY, ["new", folder]);
  const file = join(folder, "nardy/obrazets.md");
  const sample = readFileSync(file, "utf8");
  const server = await startServer(["--content", folder], { stderr: "ignore" });
  try {
    const directives = [];
    for (const path of ["/laboratoriya", "/igra/tochki/analiz"]) {
      const hall = await open(page, path);
      await button(hall, "Скопировать для статьи").click();
      directives.push(await hall.locator("textarea:visible").inputValue());
    }
    await open(page, `${server.origin}/nardy/obrazets`);
    const [errors, figures] = [
      page.locator(".author-errors"),
      await page.locator("figure").count(),
    ];

    writeFileSync(file, sample.replace("Шашка за порогом", "Гость"));
    await expect(page.locator("#porog")).toContainText("Гость");
    writeFileSync(file, sample.replace("dice =", "<b>dise</b> ="));
    await expect(errors).toContainText(/obrazets\.md:20[^]*<b>dise<\/b>/);
    await expect(page.locator("#porog")).toContainText("Гость");
    writeFileSync(
      file,
      sample.replace("[9](check", "[10](check").replace("Шашка за порогом", "Обсчёт"),
    );
    await expect(errors).toContainText("в тексте 10", { timeout: 30_000 });
    await expect(page.locator("#porog")).toContainText(/Шашка за.порогом|Гость/);
    writeFileSync(file, `\ufeff${[sample, ...directives].join("\n\n")}`.replaceAll("\n", "\r\n"));
    await expect(page.locator("figure")).toHaveCount(figures + 2);
    await expect(errors).toHaveCount(0);
    writeFileSync(file, sample.replace("Шашка за порогом", "[[Порог]] %%тайна%%"));
    await expect(errors).toContainText("ссылка в двойных скобках", { timeout: 30_000 });
    const served = await (await page.request.get(page.url())).text();
    expect(served).toContain("[[Порог]]");
    expect(served).not.toContain("тайна");
    await page.goto("about:blank");
  } finally {
    await server.stop("SIGKILL");
  }
});
