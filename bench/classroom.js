// Live lessons over real HTTP with durable writes: the burst when the tasks are handed out, pupils
// answering every five seconds, a class starting a timed test, and a server killed again and again.
// Usage: ./dev bench classroom [--classes N] [--size N] [--rounds N] [--kills N] [--ceiling]
import { parseArgs } from "node:util";
import { answerOnSchedule, watchGrids } from "./classroom/answering.js";
import { handOutTasks, openSchool } from "./classroom/school.js";
import { TASKS_A_PUPIL } from "./classroom/tasks.js";
import { timeTestStart } from "./classroom/timed-test.js";
import { auditAfterKill, failOnFaults, killRepeatedly } from "./support/kills.js";
import { sum } from "./support/measure.js";
import { wholeNumber } from "./support/options.js";
import { addUp, fail, printLine, report } from "./support/report.js";

const MOST_PUPILS_UNDER_KILLS = 600;
const SLOWEST_CONFIRM_MS = 300;
const SLOWEST_GRID_MS = 1000;

const { values: flags } = parseArgs({
  options: {
    classes: { type: "string", default: "100" },
    size: { type: "string", default: "30" },
    rounds: { type: "string", default: "4" },
    kills: { type: "string", default: "50" },
    ceiling: { type: "boolean", default: false },
  },
});
const rounds = wholeNumber(flags.rounds);
if (rounds > TASKS_A_PUPIL) throw new Error(`there are tasks for ${TASKS_A_PUPIL} rounds at most`);

/**
 * @param {number} classes
 * @param {number} size
 */
async function timeLessons(classes, size) {
  const school = await openSchool(classes, size);
  const { server, teacher, pupils } = school;
  const shownAt = await watchGrids(school);
  const burst = await handOutTasks(school);
  const delays = await answerOnSchedule(school, shownAt, rounds);
  const rss_mb = server.peakMegabytes();

  teacher.hangUp();
  const { faults } = await auditAfterKill(server, pupils);
  await server.kill();
  const { right, wrong } = addUp(pupils.map((pupil) => pupil.verdicts));
  if (right === 0 || wrong === 0) fail(`${right} answers were right and ${wrong} wrong`);
  failOnFaults(faults);

  const figures = { pupils: pupils.length, ...burst, ...delays, rss_mb, right, wrong };
  printLine(`${classes} × ${size}`, { ...figures, ...faults });
  return { figures, faults };
}

/**
 * @param {number} classes
 * @param {number} size
 * @param {number} kills
 */
async function killLessons(classes, size, kills) {
  if (kills === 0) return { figures: { kills }, faults: {} };
  const school = await openSchool(classes, size);
  const { server, pupils } = school;
  await handOutTasks(school);
  for (const pupil of pupils) pupil.hangUp();
  const { counts, faults } = await killRepeatedly(server, pupils, kills);
  await server.kill();
  failOnFaults(faults);
  const confirmed_under_kills = sum(pupils.map((pupil) => pupil.confirmed));
  return { figures: { ...counts, confirmed_under_kills }, faults };
}

async function findCeiling() {
  let last = await timeLessons(1, 5000);
  for (const size of [45, 60, 90]) {
    last = await timeLessons(100, size);
    const { confirm_p95_ms, grid_p95_ms } = last.figures;
    if (confirm_p95_ms > SLOWEST_CONFIRM_MS || grid_p95_ms > SLOWEST_GRID_MS) break;
  }
  report({ ...last.figures, kills: 0, ...last.faults });
}

async function measure() {
  const classes = wholeNumber(flags.classes);
  const size = wholeNumber(flags.size);
  const kills = wholeNumber(flags.kills, 0);

  const runs = [];
  for (const fewer of [1, 10].filter((count) => count < classes)) {
    runs.push(await timeLessons(fewer, size));
  }
  const whole = await timeLessons(classes, size);
  const timedTest = await timeTestStart(size);
  const classesUnderKills = Math.min(classes, Math.ceil(MOST_PUPILS_UNDER_KILLS / size));
  const killed = await killLessons(classesUnderKills, size, kills);
  runs.push(whole, killed);
  report({
    ...whole.figures,
    ...timedTest,
    ...killed.figures,
    ...addUp(runs.map((run) => run.faults)),
  });
}

if (flags.ceiling) {
  await findCeiling();
} else {
  await measure();
}
