// The programs that browser tests and benchmarks run.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** The first has no window to draw, and takes the least time. */
const CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const targetFolder = process.env.CARGO_TARGET_DIR ?? "target";

export const BINARY = process.env.TOCHKI ?? resolve(targetFolder, "release/tochki");

/**
 * Unlike localhost, this is a plain-HTTP origin such as a classroom has.
 * It maps to this machine.
 */
export const SCHOOL_HOST = "school.test";

/** The first of these programs that is on the path. @param {string[]} names */
function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  for (const name of names) {
    for (const folder of folders) {
      const program = join(folder, name);
      if (existsSync(program)) return program;
    }
  }
  return undefined;
}

export const FIREFOX = process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"]);

export const launchOptions = {
  // If there is none, Playwright takes its own.
  executablePath: process.env.CHROMIUM ?? findProgram(CHROMIUM_NAMES),
  args: [
    `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`,
    "--no-proxy-server",
    // With no graphics card, Chromium would emulate one, which is slower than going without.
    "--disable-gpu",
  ],
};
