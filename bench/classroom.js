// Pupils answering every five seconds over real HTTP with durable writes; then a server killed again and again.
// Usage: ./dev bench classroom [--ceiling]
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../tests/support/server.js";
import { inOneLine, p95, peakMegabytes, report } from "./support/measure.js";
import { Client, attemptsOnGrid, startLesson } from "./support/school.js";

const [BETWEEN_ANSWERS_MS, ROUNDS, KILLS, ATTEMPTS_A_TASK, MOST_ANSWERS] = [5000, 4, 50, 3, 24];

/** @typedef {Awaited<ReturnType<typeof startLesson>>["pupils"][number]} Pupil */

/** @param {number} classes @param {number} size */
async function school(classes, size) {
  const server = await startServer([]);
  const teacher = new Client(server.origin);
  await teacher.post("/kabinet/vhod", { action: "register", name: "t", password: "12345678", code: server.firstCode });
  const lessons = await Promise.all(Array.from({ length: classes }, () => startLesson(teacher, size)));
  return { server, teacher, lessons, pupils: lessons.flatMap((lesson) => lesson.pupils) };
}

/** Every answer is new and wrong, so each is one more attempt. @param {Pupil} pupil */
async function answer(pupil) {
  const action = { task: Math.floor(pupil.confirmed / ATTEMPTS_A_TASK), attempt: pupil.confirmed % ATTEMPTS_A_TASK, typed: String(900 + pupil.confirmed) };
  pupil.sent[pupil.confirmed] ??= performance.now();
  await pupil.client.ask(`${pupil.desk}/hod`, JSON.stringify({ answer: action }), "application/json");
  return performance.now() - pupil.sent[pupil.confirmed++];
}

/** @param {number} classes @param {number} size */
async function load(classes, size) {
  const { server, teacher, lessons, pupils } = await school(classes, size);
  const [confirms, grids] = /** @type {number[][]} */ ([[], []]);
  for (const pupil of pupils) await pupil.client.watch(`${pupil.desk}/potok`, () => {});
  for (const lesson of lessons) {
    await teacher.watch(`${lesson.work}/potok`, (event) => {
      const [now, shown] = [performance.now(), attemptsOnGrid(event)];
      for (const pupil of lesson.pupils) while (pupil.shown < (shown.get(pupil.id) ?? 0)) grids.push(now - pupil.sent[pupil.shown++]);
    });
  }
  const began = performance.now();
  await Promise.all(pupils.map(async (pupil, index) => {
    for (let round = 0; round < ROUNDS; round++) {
      await sleep(began + BETWEEN_ANSWERS_MS * (round + ((index * 0.618) % 1)) - performance.now());
      confirms.push(await answer(pupil));
    }
  }));
  await sleep(2000);
  while (grids.length < confirms.length) grids.push(Infinity);
  const figures = { pupils: pupils.length, confirm_p95_ms: p95(confirms), grid_p95_ms: p95(grids), rss_mb: peakMegabytes(server.pid) };
  await server.stop("SIGKILL");
  console.log(`${classes} × ${size}:`, inOneLine(figures));
  return figures;
}

/** After each kill, the restarted server must hold every confirmed answer, and none that was not sent. */
async function kills() {
  let { server, teacher, lessons, pupils } = await school(20, 30);
  const figures = { kills: KILLS, lost: 0, doubled: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    const busy = pupils.filter((_, index) => (index + kill) % 10 === 0);
    const answering = busy.map(async (pupil) => {
      for (let left = 4; left > 0 && pupil.confirmed < MOST_ANSWERS; left--) await answer(pupil);
    });
    const settled = Promise.allSettled(answering);
    await sleep(15 + ((kill * 37) % 60));
    await server.stop("SIGKILL");
    await settled;
    server = await startServer([], server.place);
    teacher.agent.destroy();
    for (const lesson of lessons) {
      const stored = attemptsOnGrid((await teacher.ask(`${lesson.work}/snimok`)).page);
      for (const pupil of lesson.pupils) {
        figures.lost += Math.max(0, pupil.confirmed - Number(stored.get(pupil.id)));
        figures.doubled += Math.max(0, Number(stored.get(pupil.id)) - pupil.sent.length);
      }
    }
  }
  await server.stop();
  console.log(`${pupils.reduce((sum, pupil) => sum + pupil.confirmed, 0)} answers confirmed between ${KILLS} kills`);
  return figures;
}

if (process.argv.includes("--ceiling")) {
  await load(1, 5000);
  for (const size of [45, 60, 90]) {
    const { confirm_p95_ms, grid_p95_ms } = await load(100, size);
    if (confirm_p95_ms > 300 || grid_p95_ms > 1000) break;
  }
} else {
  await load(1, 30);
  await load(10, 30);
  report({ ...(await load(100, 30)), ...(await kills()) });
}
