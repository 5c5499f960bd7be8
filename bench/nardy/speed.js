// Building the one-sided table, judging long races and evaluating, beside GNU Backgammon.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { cargoBench } from "../support/commands.js";
import { mean } from "../support/measure.js";
import { GNUBG_ENV, GNUBG_FLAGS } from "./players.js";

/**
 * @param {string} output
 * @param {string} label
 */
function numberAfter(output, label) {
  return Number(output.match(new RegExp(`${label} ([\\d.]+)`))?.[1]);
}

/** @param {string} output of the Rust benchmark `races` */
function tableBuilding(output) {
  const table_s = numberAfter(output, "table_s");
  const file = join(GNUBG_ENV.HOME, "one-sided.bd");
  const began = performance.now();
  execFileSync("makebearoff", ["-o", "6", "-g", "-f", file], { stdio: "ignore" });
  const makebearoff_s = (performance.now() - began) / 1000;
  return { table_s, makebearoff_s, table_ratio: makebearoff_s / table_s };
}

/** @param {string} output of the Rust benchmark `races` */
function longRaces(output) {
  const race_ms = numberAfter(output, "race_ms");
  const lines = [...output.matchAll(/^race (\S+) (\S+)/gm)];
  const races = lines.map(([, position, win]) => ({ position, win: Number(win) }));

  const peerOutput = execFileSync("gnubg", [...GNUBG_FLAGS, "-p", "bench/peers/gnubg_races.py"], {
    env: { ...GNUBG_ENV, RACES: races.map((race) => race.position).join(" ") },
    encoding: "utf8",
  });
  /** @type {{ ms: number, wins: number[] }} */
  const peer = JSON.parse(peerOutput.match(/^\{.*/m)?.[0] ?? "");
  const gaps = races.map((race, index) => Math.abs(race.win - peer.wins[index]));
  return {
    race_ms,
    gnubg_race_ms: peer.ms,
    race_ratio: peer.ms / race_ms,
    mean_win_gap: mean(gaps),
    largest_win_gap: Math.max(...gaps),
  };
}

function evaluations() {
  const ours = numberAfter(cargoBench("evaluator", "speed"), "evaluations_per_s");
  const calibration = execFileSync("gnubg", GNUBG_FLAGS, {
    env: GNUBG_ENV,
    input: "set threads 1\ncalibrate 500\n",
    encoding: "utf8",
  });
  const theirs = numberAfter(calibration, "Calibration result:");
  return {
    evaluations_per_s: ours,
    gnubg_evaluations_per_s: theirs,
    evaluation_ratio: ours / theirs,
  };
}

export async function speed() {
  const output = cargoBench("nardy", "races");
  return { ...tableBuilding(output), ...longRaces(output), ...evaluations() };
}
