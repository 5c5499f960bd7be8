// A server with classes in live lessons.
import { Client, withRetries } from "../support/client.js";
import { p95 } from "../support/measure.js";
import { mapAtOnce, range, waitUntil } from "../support/schedule.js";
import { Server } from "../support/server.js";
import { Pupil } from "./pupil.js";
import { LESSON_FORM, findKeys, planAnswers } from "./tasks.js";

const MOST_NAMES_AT_A_TIME = 200;
const AT_ONCE = 20;
const TASKS_STAGE = "1";
const PATIENCE_FOR_TASKS_MS = 600_000;

/** @typedef {{ path: string, classPath: string, pupils: Pupil[] }} Lesson */
/** @typedef {{ server: Server, teacher: Client, lessons: Lesson[], pupils: Pupil[] }} School */

/**
 * Every pupil has joined and holds a stream, and no lesson has reached its tasks.
 * @param {number} classes
 * @param {number} size
 * @returns {Promise<School>}
 */
export async function openSchool(classes, size) {
  const server = await Server.start();
  const teacher = new Client(server.origin);
  await teacher.post("/kabinet/vhod", {
    action: "register",
    name: "teacher",
    password: "12345678",
    code: server.running.firstCode,
  });
  const lessons = await mapAtOnce(range(classes), AT_ONCE, () => startLesson(teacher, size));
  const pupils = lessons.flatMap((lesson) => lesson.pupils);
  await mapAtOnce(pupils, AT_ONCE, (pupil) => pupil.watchDesk());
  return { server, teacher, lessons, pupils };
}

/**
 * @param {Client} teacher
 * @param {number} size
 * @returns {Promise<Lesson>}
 */
async function startLesson(teacher, size) {
  const { location: classPath } = await teacher.post("/kabinet", { action: "create", name: "7" });
  await addAliases(teacher, classPath, size);
  const { location: path } = await teacher.post(classPath, LESSON_FORM);
  const pupils = await seatPupils(teacher, classPath, path);
  if (pupils.length !== size) throw new Error(`${classPath} has ${pupils.length} of ${size} cards`);
  return { path, classPath, pupils };
}

/**
 * @param {Client} teacher
 * @param {string} classPath
 * @param {number} size
 */
export async function addAliases(teacher, classPath, size) {
  for (let left = size; left > 0; left -= MOST_NAMES_AT_A_TIME) {
    const count = Math.min(left, MOST_NAMES_AT_A_TIME);
    await teacher.post(classPath, { action: "deal_aliases", count: String(count) });
  }
}

/**
 * Signs the whole class in to a lesson.
 * @param {Client} teacher
 * @param {string} classPath
 * @param {string} path the lesson's
 */
export async function seatPupils(teacher, classPath, path) {
  const lessonPage = await teacher.get(path);
  const code = lessonPage.text.match(/big-code[^>]*>(\d+\D\d+)/)?.[1];
  if (!code) throw new Error(`${path} shows no code`);
  const cardsPage = await teacher.get(`${classPath}/kartochki`);
  const cards = [...cardsPage.text.matchAll(/<b>(\d{4}\D\d{4})/g)].map((match) => match[1]);

  const pupils = [];
  for (const card of cards) {
    pupils.push(await join(teacher.origin, onlyDigits(code), onlyDigits(card)));
  }
  return pupils;
}

/** @param {string} text */
function onlyDigits(text) {
  return text.replace(/\D/g, "");
}

/**
 * @param {string} origin
 * @param {string} code
 * @param {string} card
 */
async function join(origin, code, card) {
  const client = new Client(origin);
  await client.post(`/k/${code}`, { card });
  const page = await withRetries(() => client.get(`/k/${code}`));
  const desk = page.text.match(/data-live="(.*?)"/)?.[1];
  if (!desk) throw new Error(`/k/${code} shows no desk`);
  return new Pupil(client, desk);
}

/**
 * «Задачи» is pressed in every lesson at the same moment. Times run from then until a desk's
 * stream brings its tasks. Afterwards every pupil has a plan of answers.
 * @param {School} school
 */
export async function handOutTasks({ teacher, lessons, pupils }) {
  const pressedAt = performance.now();
  const press = { action: "go_to", stage: TASKS_STAGE };
  await Promise.all(lessons.map((lesson) => withRetries(() => teacher.post(lesson.path, press))));
  await waitUntil(() => pupils.every((pupil) => pupil.hasTasks()), PATIENCE_FOR_TASKS_MS);
  const empty = pupils.filter((pupil) => !pupil.hasTasks());
  if (empty.length > 0) throw new Error(`${empty.length} desks never got their tasks`);

  const keys = await findKeys(pupils.flatMap((pupil) => pupil.tasks));
  for (const [index, pupil] of pupils.entries()) {
    pupil.plan = planAnswers(pupil.tasks, keys, index);
  }
  const waits = pupils.map((pupil) => pupil.tasksCameAt - pressedAt);
  return { tasks_p95_ms: p95(waits), tasks_last_ms: Math.max(...waits) };
}
