// How the invented pupils do. Luck is drawn from ids, so it is the same in every run.
import { draw } from "../../bench/support/chance.js";
import { Client } from "../../bench/support/client.js";
import { idOf } from "./teacher.js";

/** @typedef {import("./teacher.js").Pupil} Pupil */
/** @typedef {import("./teacher.js").Teacher} Teacher */

/** Pupils find these harder, so that the journal has a weak topic to show. */
const HARD_SKILLS = /variance|deviation/;
const HARDNESS = 0.15;

/** From 0 to 1. @param {string} work its path @param {Pupil} pupil @param {number} turn */
export function luck(work, pupil, turn) {
  return draw(idOf(work), pupil.id * 1000 + turn) / 2 ** 32;
}

/** @param {string} work @param {Pupil} pupil @param {number} number @param {unknown} task */
export function solves(work, pupil, number, task) {
  const hardness = HARD_SKILLS.test(JSON.stringify(task)) ? HARDNESS : 0;
  return luck(work, pupil, number) < pupil.ability - hardness;
}

/** A pupil's tasks are made when his desk is first shown.
 * @param {Teacher} teacher @param {string} work @param {Pupil[]} pupils */
export function seat(teacher, work, pupils) {
  const [[code]] = teacher.sql(`SELECT code FROM works WHERE id = ${idOf(work)}`);
  const desks = pupils.map(async (pupil) => {
    const client = new Client(teacher.origin);
    const path = `/k/${code}/${pupil.id}`;
    await client.post(`/k/${code}`, { card: pupil.card });
    await client.snapshot(path);
    return { pupil, client, path };
  });
  return Promise.all(desks);
}

/**
 * Each pupil tries a task once, and a wrong answer is the task's first known slip.
 * @param {Teacher} teacher
 * @param {string} work
 * @param {{ pupil: Pupil, client: Client, path: string }[]} desks
 * @param {(pupil: Pupil) => number} countTried
 */
export async function answerTasks(teacher, work, desks, countTried = () => Infinity) {
  const tasks = teacher.sql(`SELECT pupil, number, task FROM tasks WHERE work = ${idOf(work)}`);
  for (const { pupil, client, path } of desks) {
    for (const [owner, number, stored] of tasks) {
      if (owner !== pupil.id || number >= countTried(pupil)) continue;
      const { solution } = JSON.parse(stored);
      const wrong = solution.slips[0]?.answer ?? "0";
      const typed = solves(work, pupil, number, stored) ? solution.answer : wrong;
      await client.act(path, { answer: { task: number, attempt: 0, typed } });
    }
  }
}
