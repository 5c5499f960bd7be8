// One chapter's rate beside nginx's. Each server has one core, and wrk has another.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { freePort } from "../../tests/support/nginx.js";
import { scratchFolder } from "../../tests/support/server.js";
import { Client, withRetries } from "../support/client.js";
import { median, processorSeconds } from "../support/measure.js";
import { range } from "../support/schedule.js";
import { Server } from "../support/server.js";
import { CHAPTER } from "./pages.js";

/** A process that uses this much of its core is taken to be the limit. */
const SATURATED = 0.9;
const COPIED_HEADERS = [
  "content-encoding",
  "cache-control",
  "vary",
  "content-security-policy",
  "x-content-type-options",
  "referrer-policy",
];

/** @typedef {{ url: string, pid: number }} Target */
/** @typedef {ReturnType<typeof runWrk>} Run */

/** The cores that this process may use. Linux lists them like `0-3,6`. */
function allowedCores() {
  const status = readFileSync("/proc/self/status", "utf8");
  const list = status.match(/Cpus_allowed_list:\s+(\S+)/)?.[1] ?? "";
  return list.split(",").flatMap((span) => {
    const [first, last = first] = span.split("-").map(Number);
    return range(last - first + 1).map((offset) => first + offset);
  });
}

/**
 * Whatever `start` spawns is bound to `core` from its first instruction, and so sizes its pools of
 * threads for one core.
 * @template Result
 * @param {number} core
 * @param {() => Promise<Result>} start
 */
async function startOnCore(core, start) {
  /** @param {number[]} cores */
  const bindSelf = (cores) => execFileSync("taskset", ["-pc", cores.join(","), `${process.pid}`]);
  const before = allowedCores();
  bindSelf([core]);
  try {
    return await start();
  } finally {
    bindSelf(before);
  }
}

/**
 * One nginx process that serves the same gzipped bytes and headers as `url`.
 * @param {string} url
 */
async function startNginxLike(url) {
  const folder = scratchFolder();
  const [response] = await once(get(url, { headers: { "accept-encoding": "gzip" } }), "response");
  writeFileSync(join(folder, "chapter"), await buffer(response));

  const port = await freePort();
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const headers = COPIED_HEADERS.map((name) => `add_header ${name} "${response.headers[name]}";`);
  const settings = `
    daemon off;
    master_process off;
    pid ${folder}/nginx.pid;
    events {}
    http {
      access_log off;
      sendfile on;
      tcp_nopush on;
      keepalive_requests 10000000;
      open_file_cache max=10;
      default_type text/html;
      ${spools.map((kind) => `${kind}_temp_path ${folder}/${kind};`).join("\n")}
      server {
        listen 127.0.0.1:${port};
        root ${folder};
        ${headers.join("\n")}
      }
    }`;
  const settingsFile = join(folder, "nginx.conf");
  writeFileSync(settingsFile, settings);

  const nginx = spawn("nginx", ["-e", "stderr", "-c", settingsFile], { stdio: "inherit" });
  process.once("exit", () => nginx.kill());
  const probe = new Client(`http://127.0.0.1:${port}`);
  await withRetries(() => probe.get("/chapter"));
  probe.hangUp();
  return { url: `${probe.origin}/chapter`, pid: Number(nginx.pid), stop: () => nginx.kill() };
}

/**
 * @param {Target} target
 * @param {number} core
 * @param {number} seconds
 */
function runWrk(target, core, seconds) {
  const wrk = ["wrk", "-t1", "-c64", `-d${seconds}s`, "-H", "Accept-Encoding: gzip", target.url];
  const serverBefore = processorSeconds(target.pid).own;
  const wrkBefore = processorSeconds(process.pid).children;
  const output = execFileSync("taskset", ["-c", `${core}`, ...wrk], { encoding: "utf8" });
  const serverSeconds = processorSeconds(target.pid).own - serverBefore;
  const wrkSeconds = processorSeconds(process.pid).children - wrkBefore;
  if (/Non-2xx|Socket errors/.test(output)) throw new Error(output);

  const requests = Number(output.match(/(\d+) requests in/)?.[1]);
  const rate = Number(output.match(/Requests\/sec:\s+([\d.]+)/)?.[1]);
  const elapsed = requests / rate;
  return {
    rate,
    microsecondsARequest: (1e6 * serverSeconds) / requests,
    serverShare: serverSeconds / elapsed,
    wrkShare: wrkSeconds / elapsed,
  };
}

/**
 * The medians of one server's runs. Says in words what limited them.
 * @param {string} name
 * @param {Run[]} runs
 */
function summarise(name, runs) {
  const serverShare = median(runs.map((run) => run.serverShare));
  const wrkShare = median(runs.map((run) => run.wrkShare));
  let limit = "the server is the limit";
  if (wrkShare >= SATURATED) {
    limit = "wrk is saturated, so the rate is only a lower bound; go by nginx_cpu_ratio";
  } else if (serverShare < SATURATED) {
    limit = "neither had a whole core, so the rate says little; is the machine busy?";
  }
  /** @param {number} share */
  const percent = (share) => `${Math.round(100 * share)} %`;
  console.log(`${name} used ${percent(serverShare)} of a core, wrk ${percent(wrkShare)}: ${limit}`);
  return {
    rate: median(runs.map((run) => run.rate)),
    microsecondsARequest: median(runs.map((run) => run.microsecondsARequest)),
    serverShare,
    wrkShare,
  };
}

/**
 * @param {number} rounds
 * @param {number} seconds of each run of wrk
 */
export async function rateBesideNginx(rounds, seconds) {
  const cores = allowedCores();
  if (cores.length < 2) throw new Error("the server and wrk need a core each");
  const serverCore = cores[0];
  const wrkCore = cores[cores.length - 1];

  const server = await startOnCore(serverCore, () => Server.start());
  const tochki = { url: server.origin + CHAPTER, pid: server.running.pid };
  const nginx = await startOnCore(serverCore, () => startNginxLike(tochki.url));
  const pairs = range(rounds).map(() => ({
    ours: runWrk(tochki, wrkCore, seconds),
    theirs: runWrk(nginx, wrkCore, seconds),
  }));
  nginx.stop();
  await server.kill();

  const ourRuns = pairs.map((pair) => pair.ours);
  const theirRuns = pairs.map((pair) => pair.theirs);
  const ours = summarise("tochki", ourRuns);
  const theirs = summarise("nginx", theirRuns);
  const rateRatios = pairs.map((pair) => pair.ours.rate / pair.theirs.rate);
  const cpuRatios = pairs.map(
    (pair) => pair.theirs.microsecondsARequest / pair.ours.microsecondsARequest,
  );
  return {
    requests_per_s: ours.rate,
    nginx_requests_per_s: theirs.rate,
    nginx_ratio: median(rateRatios),
    cpu_us_a_request: ours.microsecondsARequest,
    nginx_cpu_us_a_request: theirs.microsecondsARequest,
    nginx_cpu_ratio: median(cpuRatios),
    cpu_share: ours.serverShare,
    nginx_cpu_share: theirs.serverShare,
    wrk_cpu_share: ours.wrkShare,
    nginx_wrk_cpu_share: theirs.wrkShare,
    wrk_saturated: Number(Math.max(ours.wrkShare, theirs.wrkShare) >= SATURATED),
  };
}
