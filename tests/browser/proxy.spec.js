import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { freePort, startNginx } from "../support/nginx.js";
import { SCHOOL_HOST, launchOptions } from "../support/programs.js";
import { scratchFolder, startServer } from "../support/server.js";
import { button, closeWhenLoaded, expect, open, status, test } from "./site.js";

const LARGEST_REQUEST = 6 * 1024 * 1024;

// A service worker needs the browser itself to trust the certificate.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] },
});

test(
  "behind the documented nginx, plain HTTP is redirected, cookies are secure, streams flow, the largest request passes and the site is saved for offline use",
  { tag: "@installed" },
  async ({ page, context, device }) => {
    const [folder, port] = [scratchFolder(), await freePort()];
    const plainPort = await freePort();
    const origin = `https://${SCHOOL_HOST}:${port}`;
    chmodSync(folder, 0o755);
    const certificate = [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-subj",
      `/CN=${SCHOOL_HOST}`,
      "-keyout",
      "privkey.pem",
      "-out",
      "fullchain.pem",
    ];
    execFileSync("openssl", certificate, { cwd: folder, stdio: "ignore" });
    const server = await startServer(["--public-url", origin]);
    const documented = readFileSync("deploy/nginx.conf", "utf8");
    const nginx = await startNginx(
      folder,
      port,
      documented
        .replace("listen 443", `listen 127.0.0.1:${port}`)
        .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
        .replaceAll("/etc/ssl/tochki", folder)
        .replace("http://127.0.0.1:3000", server.origin),
    );
    try {
      const plain = await fetch(`http://127.0.0.1:${plainPort}/k?a=1`, { redirect: "manual" });
      expect(plain.status).toBe(301);
      expect(plain.headers.get("location")).toBe("https://127.0.0.1/k?a=1");

      await open(page, `${origin}/onlayn`);
      await button(page, "Создать партию").click();
      await page.locator("html[data-awake] [data-connected]").waitFor();
      expect(await context.cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
      const polls = [];
      await page.route("**/snimok", (route) => polls.push(route.request().url()));
      const friend = await device();
      await friend.goto(page.url());
      await button(friend, "Сесть за доску").click();
      await expect(status(page)).toContainText(/Ваш|Ход[ия]т/);
      expect(polls).toEqual([]);
      await closeWhenLoaded(friend);

      await open(page, `${origin}/`);
      const editStatus = await page.evaluate(async (length) => {
        const body = JSON.stringify({ draft: null, edits: [] }).padEnd(length);
        const headers = { "content-type": "application/json" };
        const reply = await fetch("/zadachi/pravka", { method: "POST", headers, body });
        return reply.status;
      }, LARGEST_REQUEST);
      expect(editStatus).toBe(200);
      expect(await page.evaluate(async () => (await fetch("/sitemap.xml")).text())).toContain(
        `<loc>${origin}/trenazhyor</loc>`,
      );
      await button(page, "Сохранить для работы без сети").click();
      await expect(page.locator(".offline")).toContainText("сохранены", { timeout: 60_000 });
      await server.stop("SIGKILL");
      await open(page, `${origin}/nardy/kub`);
    } finally {
      nginx.kill();
      await server.stop("SIGKILL");
    }
  },
);
