// The solver beside a plain full-table one, each on one thread; then matches between the bots.
// Usage: ./dev bench dots [--only solver,bots] [--positions FILE] [--first N] [--games N]
// A file has one position a line, in its first column.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BINARY } from "../tests/support/programs.js";
import { scratchFolder } from "../tests/support/server.js";
import { cargoBench } from "./support/commands.js";
import { sum } from "./support/measure.js";
import { runParts, wholeNumber } from "./support/options.js";
import { fail, printLine, report } from "./support/report.js";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string" },
    positions: { type: "string", default: "bench/dots-positions.txt" },
    first: { type: "string" },
    games: { type: "string", default: "200" },
  },
});

function readPositions() {
  const positions = readFileSync(flags.positions, "utf8").match(/^(\d+x\d+|coins:)\S*/gm);
  if (!positions) throw new Error(`${flags.positions} has no positions`);
  return flags.first ? positions.slice(0, wholeNumber(flags.first)) : positions;
}

function buildPeer() {
  const peer = join(scratchFolder(), "full_table");
  const options = ["-C", "opt-level=3", "--edition=2021", "-o", peer];
  execFileSync("rustc", [...options, "bench/peers/full_table.rs"]);
  return peer;
}

/**
 * Solves in a fresh process, whose start counts too.
 * @param {string[]} command
 */
function timeSolving(command) {
  const began = performance.now();
  const run = spawnSync("/usr/bin/time", ["-f", "%M %U %S", ...command], { encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  if (run.status !== 0) throw run.error ?? new Error(run.stdout + run.stderr);
  const usage = run.stderr.trim().split("\n").at(-1) ?? "";
  const [kilobytes, userSeconds, kernelSeconds] = usage.split(" ").map(Number);
  return {
    value: JSON.parse(run.stdout).value,
    seconds,
    processorSeconds: userSeconds + kernelSeconds,
    megabytes: kilobytes / 1024,
  };
}

/** @param {string} position */
function solveOnOneThread(position) {
  return timeSolving([BINARY, "dots", "solve", "--threads", "1", position]);
}

async function solverBesideFullTable() {
  const peer = buildPeer();
  const runs = [];
  for (const position of readPositions()) {
    const ours = solveOnOneThread(position);
    const theirs = timeSolving([peer, position]);
    if (ours.value !== theirs.value) {
      fail(`${position} is worth ${ours.value}, but the full table says ${theirs.value}`);
    }
    printLine(position, { solver_s: ours.seconds, full_table_s: theirs.seconds });
    runs.push({ ours, theirs });
  }

  const solver_s = sum(runs.map((run) => run.ours.seconds));
  const full_table_s = sum(runs.map((run) => run.theirs.seconds));
  return {
    positions: runs.length,
    solver_s,
    full_table_s,
    ratio: full_table_s / solver_s,
    solver_cpu_s: sum(runs.map((run) => run.ours.processorSeconds)),
    full_table_cpu_s: sum(runs.map((run) => run.theirs.processorSeconds)),
    solver_mb: Math.max(...runs.map((run) => run.ours.megabytes)),
    empty_3x3_s: solveOnOneThread("3x3").seconds,
    empty_3x4_s: solveOnOneThread("3x4").seconds,
  };
}

async function botMatches() {
  /** @type {import("./support/report.js").Figures} */
  const shares = {};
  if (wholeNumber(flags.games, 0) === 0) return shares;
  const output = cargoBench("dots", "matches", [flags.games]);
  for (const [, name, share] of output.matchAll(/^(\S+) ([\d.]+)$/gm)) {
    shares[name] = Number(share);
  }
  return shares;
}

report(await runParts({ solver: solverBesideFullTable, bots: botMatches }, flags.only));
