// The binary's line commands, and the Rust benchmarks.
import { execFileSync, spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { BINARY } from "../../tests/support/programs.js";

/**
 * Gives a line command its cases, and returns its answers in their order.
 * @param {string[]} command
 * @param {string[]} cases
 * @returns {Promise<any[]>}
 */
export async function answersOf(command, cases) {
  const child = spawn(BINARY, command, { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.end(cases.map((line) => `${line}\n`).join(""));
  const output = await text(child.stdout);
  const lines = output.split("\n").filter((line) => line !== "");
  if (lines.length !== cases.length) {
    throw new Error(`${command.join(" ")} answered ${lines.length} of ${cases.length} cases`);
  }
  return lines.map((line) => JSON.parse(line));
}

/**
 * Runs `app/CRATE/benches/NAME.rs`, and returns what it prints.
 * @param {string} crate
 * @param {string} name
 * @param {string[]} [words] its arguments
 */
export function cargoBench(crate, name, words = []) {
  const command = ["bench", "--locked", "--quiet", "--package", crate, "--bench", name];
  return execFileSync("cargo", [...command, "--", ...words], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}
