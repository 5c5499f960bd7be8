// The lesson's eight tasks, and what a pupil will answer to them.
import { answersOf } from "../support/commands.js";

export const TASKS_A_PUPIL = 8;

/**
 * The teacher's form: six tasks on shots, and two on the cube, as many as the built-in lesson on
 * races has. Cube tasks are by far the slowest to make.
 */
export const LESSON_FORM = {
  action: "start_lesson",
  skill0: "double",
  count0: "1",
  skill1: "take",
  count1: "1",
  skill2: "shots-direct",
  count2: "3",
  skill3: "shots-blocked",
  count3: "3",
};

/**
 * A task as a desk gets it, without its key.
 * @typedef {object} Task
 * @property {number} number
 * @property {number} used attempts
 * @property {number} allowed attempts
 * @property {boolean} is_solved
 * @property {{ options: [string, unknown][], nardy: { position: string } }} prompt
 */

/** @typedef {{ task: number, attempt: number, typed: string, isRight: boolean }} Answer */

/** @param {Task} task */
function optionsOf(task) {
  return task.prompt.options.map(([value]) => value);
}

/** @param {Task} task */
function positionOf(task) {
  return task.prompt.nardy.position;
}

/**
 * @param {Task} task
 * @param {string} action the engine's, for a centred cube
 */
function cubeKey(task, action) {
  if (optionsOf(task).includes("take")) {
    return action === "double_pass" ? "pass" : "take";
  }
  return action === "no_double" ? "wait" : "double";
}

/**
 * Works out the right answers from the boards, with the binary's line commands.
 * @param {Task[]} tasks
 */
export async function findKeys(tasks) {
  const shotTasks = tasks.filter((task) => optionsOf(task).length === 0);
  const cubeTasks = tasks.filter((task) => optionsOf(task).length > 0);
  const shots = await answersOf(["nardy", "shots"], shotTasks.map(positionOf));
  const races = await answersOf(["nardy", "race"], cubeTasks.map(positionOf));

  /** @type {Map<Task, string>} */
  const keys = new Map();
  for (const [index, task] of shotTasks.entries()) {
    keys.set(task, String(shots[index].hits));
  }
  for (const [index, task] of cubeTasks.entries()) {
    keys.set(task, cubeKey(task, races[index].cube.centered));
  }
  return keys;
}

/**
 * Each attempt's is different, since the same answer twice is not counted.
 * @param {Task} task
 * @param {string} key
 * @param {number} attempt
 */
function wrongAnswer(task, key, attempt) {
  const otherOption = optionsOf(task).find((option) => option !== key);
  return otherOption ?? String(Number(key) + 1 + attempt);
}

/**
 * Pupils begin at different tasks. One is right at once, the next after a miss, and so on, up to
 * one who misses with every attempt.
 * @param {Task[]} tasks
 * @param {Map<Task, string>} keys
 * @param {number} pupilIndex
 */
export function planAnswers(tasks, keys, pupilIndex) {
  const first = pupilIndex % tasks.length;
  const group = Math.floor(pupilIndex / tasks.length);
  /** @type {Answer[]} */
  const answers = [];
  for (const task of [...tasks.slice(first), ...tasks.slice(0, first)]) {
    const key = keys.get(task) ?? "";
    const misses = (group + task.number) % (task.allowed + 1);
    for (let attempt = 0; attempt <= misses && attempt < task.allowed; attempt++) {
      const isRight = attempt === misses;
      const typed = isRight ? key : wrongAnswer(task, key, attempt);
      answers.push({ task: task.number, attempt, typed, isRight });
    }
  }
  return answers;
}
