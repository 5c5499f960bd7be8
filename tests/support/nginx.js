// An nginx of one's own, with everything that it writes in one folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const SPOOL_KINDS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
const MOST_TRIES = 100;
const BETWEEN_TRIES_MS = 50;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  probe.close();
  await once(probe, "close");
  return port;
}

/** @param {number} port */
async function isListening(port) {
  const probe = connect(port, "127.0.0.1");
  try {
    await once(probe, "connect");
  } catch {
    return false;
  }
  probe.destroy();
  return true;
}

/** @param {string} folder @param {string} http */
function settings(folder, http) {
  const spools = SPOOL_KINDS.map((kind) => `${kind}_temp_path ${folder}/${kind};`);
  return `
    daemon off;
    worker_processes auto;
    pid ${folder}/nginx.pid;
    events {}
    http {
      access_log off;
      ${spools.join(" ")}
      ${http}
    }`;
}

/**
 * `http` goes inside that block, and listens on `port`.
 * @param {string} folder
 * @param {number} port
 * @param {string} http
 */
export async function startNginx(folder, port, http) {
  const settingsFile = join(folder, "nginx.conf");
  writeFileSync(settingsFile, settings(folder, http));
  const nginx = spawn("nginx", ["-e", "stderr", "-c", settingsFile], { stdio: "inherit" });
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (await isListening(port)) return nginx;
    await sleep(BETWEEN_TRIES_MS);
  }
  nginx.kill();
  throw new Error("nginx did not start");
}
