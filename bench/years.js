// How long a pupil waits while others do the heaviest things, with school years in the database.
// A year is 6 classes × 30 pupils × 70 works. The peer is the same pupil on the idle server.
// It also times the journal and the cabinet's first screen.
// Usage: ./dev bench years [--years N] [--works N] [--only LOAD,…]
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { handOutTasks, openSchool } from "./classroom/school.js";
import { wholeNumber } from "./support/options.js";
import { printLine, report } from "./support/report.js";
import { mapAtOnce } from "./support/schedule.js";
import { LOADS } from "./years/loads.js";
import { timeOpenings } from "./years/openings.js";

const CLASSES = 6;
const BETWEEN_ACTIONS_MS = 25;
const MULTIPLY = fileURLToPath(new URL("years/multiply.py", import.meta.url));

const { values: flags } = parseArgs({
  options: {
    years: { type: "string", default: "1" },
    works: { type: "string", default: "70" },
    only: { type: "string", default: Object.keys(LOADS).join() },
  },
});

/**
 * One more class is at its lesson, and has no past.
 * @param {number} years
 * @param {number} worksAYear of each class
 */
async function openOldSchool(years, worksAYear) {
  const school = await openSchool(CLASSES + 1, 30);
  await handOutTasks(school);
  await mapAtOnce(school.pupils, 20, async (pupil) => {
    pupil.hangUp();
    while (!pupil.isDone()) await pupil.sendNext();
    pupil.hangUp();
  });
  school.teacher.hangUp();
  await school.server.kill();
  const database = join(school.server.running.place.data, "tochki.sqlite");
  const works = school.lessons.slice(0, CLASSES).map(({ path }) => path.replace(/.*\//, ""));
  execFileSync("python3", [MULTIPLY, database, String(years), String(worksAYear), ...works]);
  await school.server.restart();
  return { school, database_mb: statSync(database).size / 1e6 };
}

/**
 * The pupil's action is a dispute, which is written to disk each time, as an answer is.
 * @param {import("./classroom/pupil.js").Pupil} pupil
 * @param {() => Promise<unknown>} load
 */
async function longestWait({ client, desk }, load) {
  const began = performance.now();
  let isRunning = true;
  let longest = 0;
  const act = async () => {
    while (isRunning) {
      const sent = performance.now();
      await client.act(desk, { dispute: { task: 0 } });
      longest = Math.max(longest, performance.now() - sent);
      await sleep(BETWEEN_ACTIONS_MS);
    }
  };
  const loading = load().finally(() => {
    isRunning = false;
  });
  await Promise.all([loading, act()]);
  return { wait_ms: longest, load_s: (performance.now() - began) / 1000 };
}

const { school, database_mb } = await openOldSchool(
  wholeNumber(flags.years),
  wholeNumber(flags.works),
);
const openings = await timeOpenings(school);
printLine("openings", openings);
const pupil = school.lessons[CLASSES].pupils[0];
/** @type {Record<string, number>} */
const waits = {};
for (const [name, prepare] of Object.entries(LOADS)) {
  const isChosen = name === "idle" || flags.only.split(",").includes(name);
  if (!isChosen) continue;
  const measured = await longestWait(pupil, await prepare(school));
  waits[`${name}_ms`] = measured.wait_ms;
  printLine(name, { ...measured, ratio_to_idle: measured.wait_ms / waits.idle_ms });
}
pupil.hangUp();
school.teacher.hangUp();
await school.server.kill();
report({ database_mb, ...openings, ...waits });
