// One pupil at a desk.
import { TASKS_A_PUPIL } from "./tasks.js";

/** @typedef {import("./tasks.js").Answer} Answer */
/** @typedef {import("./tasks.js").Task} Task */

/**
 * The tasks on a desk, without the extra ones for those who finish early.
 * @param {any} desk
 * @returns {Task[]}
 */
function tasksOn(desk) {
  return desk.scene.tasks?.tasks.slice(0, TASKS_A_PUPIL) ?? [];
}

/**
 * @param {Answer[]} answers
 * @param {number} number of the task
 */
function answersTo(answers, number) {
  return answers.filter((answer) => answer.task === number);
}

export class Pupil {
  /** @type {Task[]} */
  tasks = [];
  /** When the stream brought all the tasks. */
  tasksCameAt = Infinity;
  /** @type {Answer[]} */
  plan = [];
  sent = 0;
  confirmed = 0;
  /** What the server said of the confirmed answers. */
  verdicts = { right: 0, wrong: 0 };
  /** Confirmations whose verdict or count of attempts was not the planned one. */
  misjudged = 0;

  /**
   * @param {import("../support/client.js").Client} client
   * @param {string} desk the path of the live page, which ends with the pupil's id
   */
  constructor(client, desk) {
    this.client = client;
    this.desk = desk;
    this.id = Number(desk.split("/").at(-1));
  }

  async watchDesk() {
    await this.client.watch(this.desk, (desk) => {
      if (!this.hasTasks() && tasksOn(desk).length === TASKS_A_PUPIL) {
        this.tasks = tasksOn(desk);
        this.tasksCameAt = performance.now();
      }
    });
  }

  hasTasks() {
    return this.tasks.length > 0;
  }

  isDone() {
    return this.confirmed === this.plan.length;
  }

  async sendNext() {
    const { task, attempt, typed, isRight } = this.plan[this.confirmed];
    this.sent = this.confirmed + 1;
    const desk = await this.client.act(this.desk, { answer: { task, attempt, typed } });
    this.confirmed += 1;

    const marked = tasksOn(desk)[task];
    this.verdicts[marked.is_solved ? "right" : "wrong"] += 1;
    if (marked.is_solved !== isRight || marked.used !== attempt + 1) this.misjudged += 1;
  }

  hangUp() {
    this.client.hangUp();
  }

  /** Each task must hold every confirmed attempt, and no more than were sent. */
  async audit() {
    const tasks = tasksOn(await this.client.snapshot(this.desk));
    const confirmed = this.plan.slice(0, this.confirmed);
    const sent = this.plan.slice(0, this.sent);
    const faults = { lost: 0, doubled: 0, misjudged: this.misjudged };
    let stored = 0;
    for (let number = 0; number < TASKS_A_PUPIL; number++) {
      const { used, is_solved } = tasks[number];
      const held = answersTo(sent, number).slice(0, used);
      stored += used;
      faults.lost += Math.max(0, answersTo(confirmed, number).length - used);
      faults.doubled += used - held.length;
      if (is_solved !== held.some((answer) => answer.isRight)) faults.misjudged += 1;
    }
    return { stored, faults };
  }
}
