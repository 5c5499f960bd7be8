// A class presses «Начать» in a timed test at the same moment.
import { withRetries } from "../support/client.js";
import { p95 } from "../support/measure.js";
import { waitUntil } from "../support/schedule.js";
import { addAliases, openSchool, seatPupils } from "./school.js";

const PATIENCE_FOR_TASKS_MS = 60_000;
const SKILLS = ["mean", "median", "range", "pick-one"];
const LEVELS = [1, 2];

/** Eight tasks of the school course, with each pupil's own numbers. */
const DRAFT = {
  title: "test",
  genre: "exam",
  minutes: 40,
  variants: 1,
  thresholds: [45, 65, 85],
  tasks: SKILLS.flatMap((skill) =>
    LEVELS.map((level) => ({ points: 1, bank: { skill, level, seed: 1, has_own_numbers: true } })),
  ),
};

/**
 * Returns the work's path.
 * @param {import("../support/client.js").Client} teacher
 * @param {string} classPath
 */
async function setTest(teacher, classPath) {
  const sheet = await teacher.postJson("/kabinet/zadachi/pravka", { draft: DRAFT, edits: [] });
  const form = sheet.text.match(/\/kabinet\/chernovik\/\d+\/zadat/)?.[0];
  if (!form) throw new Error("the builder does not offer to set the draft");
  const formPage = await teacher.get(form);
  const { location } = await teacher.post(form, {
    edition: formPage.text.match(/name="edition" value="(.*?)"/)?.[1] ?? "",
    way: "test",
    closes: "2099-01-05T08:00",
    minutes: String(DRAFT.minutes),
    weight: "1",
    [`c${classPath.split("/").at(-1)}`]: "1",
  });
  return location;
}

/**
 * Times run from the press until a desk's stream brings all its tasks. The teacher is watching.
 * @param {number} size
 */
export async function timeTestStart(size) {
  const { server, teacher } = await openSchool(0, size);
  const { location: classPath } = await teacher.post("/kabinet", { action: "create", name: "8" });
  await addAliases(teacher, classPath, size);
  const path = await setTest(teacher, classPath);
  const pupils = await seatPupils(teacher, classPath, path);
  await teacher.watch(path, () => {});
  await Promise.all(pupils.map((pupil) => pupil.watchDesk()));

  const pressedAt = performance.now();
  const start = { test: "start" };
  await Promise.all(pupils.map((pupil) => withRetries(() => pupil.client.act(pupil.desk, start))));
  await waitUntil(() => pupils.every((pupil) => pupil.hasTasks()), PATIENCE_FOR_TASKS_MS);
  const waits = pupils.map((pupil) => pupil.tasksCameAt - pressedAt);

  teacher.hangUp();
  for (const pupil of pupils) pupil.hangUp();
  await server.kill();
  return {
    test_pupils: pupils.length,
    test_start_p95_ms: p95(waits),
    test_start_last_ms: Math.max(...waits),
  };
}
