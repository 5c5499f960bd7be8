// The site keeps to what Chrome 109, Firefox 115 and Safari 16.4 have, and tells older ones so.
import { ESLint } from "eslint";
import stylelint from "stylelint";
import loadWabt from "wabt";
import { button, expect, localOrigin, open, status, test } from "./site.js";

/** What the oldest browsers have of the features that came after wasm 1.0. */
const WASM_FEATURES = {
  bulk_memory: true,
  multi_value: true,
  mutable_globals: true,
  reference_types: true,
  sat_float_to_int: true,
  sign_extension: true,
  simd: true,
};

/** The addresses of the site's files that match. The service worker lists them all. */
async function siteFiles(pattern) {
  const worker = await (await fetch(`${localOrigin()}/offline.js`)).text();
  const names = worker.match(/assets\/[^"]+/g).filter((name) => pattern.test(name));
  return [...new Set(names)].map((name) => `${localOrigin()}/${name}`);
}

/** What the linter says against running `code` in the oldest browsers. */
async function scriptFaults(code) {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: "public/scripts/any.js" });
  const isOfAge = ({ fatal, ruleId }) => fatal || /compat|baseline|restricted/.test(ruleId);
  return messages.filter(isOfAge).map(({ message }) => message);
}

test("the linter refuses styles that the oldest browsers drop", async () => {
  const isRefused = async (code) => (await stylelint.lint({ code })).errored;
  expect(await isRefused("a { text-decoration: underline; }")).toBe(false);
  for (const code of [
    "a:has(b) { color: red; }",
    "a { text-decoration: underline dotted 1.5px red; }",
    "a { color: oklch(50% 0.1 20deg); }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { & b { color: red; } }",
    "a { user-select: none; }",
  ]) {
    expect.soft(await isRefused(code), code).toBe(true);
  }
});

test("the linter refuses scripts that the oldest browsers cannot run", async () => {
  for (const code of [
    "[2, 1].toSorted();",
    "Promise.withResolvers();",
    'URL.canParse("/");',
    "/a/v.test('');",
    'document.body.ariaLabel = "";',
  ]) {
    expect.soft(await scriptFaults(code), code).not.toEqual([]);
  }
});

test("the scripts that the build makes run in the oldest browsers", async () => {
  const scripts = await siteFiles(/\/(client|island-list|worker-\w+)\.js$/);
  expect(scripts.length).toBeGreaterThan(5);
  for (const address of scripts) {
    const code = await (await fetch(address)).text();
    // wasm-bindgen asks whether the browser has this before it uses it.
    const unguarded = code.replaceAll(/^if \(Symbol\.dispose\) .*;$/gm, "");
    expect.soft(await scriptFaults(unguarded), address).toEqual([]);
  }
});

test("the wasm needs no feature that the oldest browsers lack", async () => {
  const wabt = await loadWabt();
  const check = (bytes) => wabt.readWasm(bytes, { check: true, ...WASM_FEATURES }).destroy();
  const tailCall = wabt.parseWat("", "(module (func return_call 0))", { tail_call: true });
  expect(() => check(tailCall.toBinary({}).buffer)).toThrow();

  const modules = await siteFiles(/\.wasm$/);
  expect(modules.length).toBeGreaterThan(5);
  for (const address of modules) {
    const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
    expect.soft(() => check(bytes), address).not.toThrow();
  }
});

for (const [lack, takeAway] of [
  ["WebAssembly", () => delete window.WebAssembly],
  ["SIMD", () => (WebAssembly.validate = () => false)],
  ["module workers", () => (window.Worker = class {})],
  ["AbortSignal.timeout", () => delete AbortSignal.timeout],
]) {
  test(`a browser without ${lack} is told why the boards sleep, and can still answer`, async ({
    page,
  }) => {
    await page.addInitScript(takeAway);
    await page.goto("/nardy/kub");
    await expect(page.getByText("Этот браузер устарел")).toBeInViewport();
    await expect(page.locator(".asleep").first()).toContainText("В этом браузере");
    const question = page.locator("#sto-partiy");
    await question.getByRole("textbox").fill("140");
    await button(question, "Проверить").click();
    await expect(status(question)).toContainText("только поражения");
  });
}

test("an old browser keeps a lesson's links and all its slides", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/uchitelyu/kosti");
  await page.getByRole("link", { name: "Показать" }).click();
  await expect(page.locator(".slide").last()).toBeVisible();
});

for (const path of ["/tochki/istoriya", "/listy/uchitelyu/kosti"]) {
  test(`a script error on ${path} is not blamed on the reader`, async ({ page, problems }) => {
    await page.route("**/client.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "throw new Error('broken')" }),
    );
    await page.goto(path);
    await expect(page.locator(".asleep:visible").first()).toContainText("не запустилась");
    await expect(page.locator(".old-browser")).toBeHidden();
    await page.goto("about:blank");
    expect(problems.splice(0)).not.toEqual([]);
  });
}

test("a script error on a live page is not shown as a lost connection", async ({
  page,
  problems,
}) => {
  await open(page, "/onlayn");
  await page.route("**/potok", (route) => route.abort());
  await page.addInitScript(() => {
    window.dispatchEvent = () => {
      throw new Error("broken");
    };
  });
  await button(page, "Создать партию").click();
  await expect.poll(() => problems).toContain("Error: broken");
  expect(await page.locator(".banner").isHidden()).toBe(true);
  await page.goto("about:blank");
  problems.splice(0);
});
