// Pupils answer on a schedule while their teachers watch the grid.
import { withRetries } from "../support/client.js";
import { p95, sum } from "../support/measure.js";
import { fail } from "../support/report.js";
import { sleepUntil, spread, waitUntil } from "../support/schedule.js";

const BETWEEN_ANSWERS_MS = 5000;
const PATIENCE_FOR_GRID_MS = 30_000;

/** @typedef {import("./school.js").School} School */

/**
 * Each pupil's attempts on the teacher's grid, by id. A row links to its pupil, and a cell has its
 * attempts as a subscript.
 * @param {string} markup
 */
function attemptsOnGrid(markup) {
  /** @type {Map<number, number>} */
  const attempts = new Map();
  for (const row of markup.split("/uchenik/").slice(1)) {
    const cells = row.split("<sub>").slice(1);
    attempts.set(parseInt(row), sum(cells.map((cell) => parseInt(cell))));
  }
  return attempts;
}

/**
 * Returns when each answer first showed on the grid, by pupil's id. The lists go on growing.
 * @param {School} school
 */
export async function watchGrids({ teacher, lessons, pupils }) {
  /** @type {Map<number, number[]>} */
  const shownAt = new Map(pupils.map((pupil) => [pupil.id, []]));
  for (const lesson of lessons) {
    await teacher.watch(lesson.path, (markup) => {
      const now = performance.now();
      for (const [id, attempts] of attemptsOnGrid(markup)) {
        const times = shownAt.get(id) ?? [];
        while (times.length < attempts) times.push(now);
      }
    });
  }
  return shownAt;
}

/**
 * A delay runs from when the answer was due, so one that waits behind a slow one is late too.
 * @param {School} school
 * @param {Map<number, number[]>} shownAt from `watchGrids`
 * @param {number} rounds how many answers each pupil gives
 */
export async function answerOnSchedule({ pupils }, shownAt, rounds) {
  const began = performance.now();
  /**
   * @param {number} index of the pupil
   * @param {number} round
   */
  const dueAt = (index, round) => began + BETWEEN_ANSWERS_MS * (round + spread(index));

  /** @type {number[]} */
  const confirmDelays = [];
  const answering = pupils.map(async (pupil, index) => {
    for (let round = 0; round < rounds; round++) {
      await sleepUntil(dueAt(index, round));
      await withRetries(() => pupil.sendNext());
      confirmDelays.push(performance.now() - dueAt(index, round));
    }
  });
  await Promise.all(answering);

  const isAllShown = () => [...shownAt.values()].every((times) => times.length >= rounds);
  await waitUntil(isAllShown, PATIENCE_FOR_GRID_MS);
  if (!isAllShown()) fail("a confirmed answer never reached the teacher's grid");
  const gridDelays = pupils.flatMap((pupil, index) => {
    const times = shownAt.get(pupil.id) ?? [];
    return times.map((time, round) => time - dueAt(index, round));
  });
  return { confirm_p95_ms: p95(confirmDelays), grid_p95_ms: p95(gridDelays) };
}
