// A sample school: three classes, one of them with seven weeks of marks.
import { answerTasks, luck, seat, solves } from "./pupils.js";
import { Teacher, dateIn, idOf } from "./teacher.js";
import { COMING_HOMEWORK, ORAL_COLUMNS, PAST_WORKS, PUPILS, TEST_OF_THE_WEEK } from "./works.js";

/** @typedef {import("./teacher.js").Class} Class */
/** @typedef {import("./teacher.js").Pupil} Pupil */
/** @typedef {import("./works.js").Draft} Draft */

const SHARE_ABSENT = 0.04;
const SHARE_ASKED_ALOUD = 0.4;
/** Turns of luck that no task's number takes. */
const ATTENDANCE = 100;
const BEING_ASKED = 101;
/** Places in the class's list. */
const ABSENT_FROM_THE_TEST = 5;
const FIRST_UNMARKED = 16;
const FIRST_WITH_HOMEWORK = 8;

const SIZE_OF_OTHER_CLASSES = 12;
const TASKS_A_LESSON = 6;
const DAYS_FOR_PAST_WORK = 4;
const DAYS_FOR_COMING_WORK = 11;

/** @param {Teacher} teacher @param {string} name
 * @param {Record<string, string>} listing the form that adds its pupils @returns {Promise<Class>} */
async function addClass(teacher, name, listing) {
  const path = await teacher.addClass(name);
  await teacher.post(path, listing);
  const pupils = teacher.pupilsOf(path).map((row, place) => ({ ...PUPILS[place], ...row }));
  return { path, pupils };
}

/** @param {Teacher} teacher @param {string} draft its path @param {Class} to
 * @param {Record<string, string>} terms */
function setToClass(teacher, draft, to, terms) {
  return teacher.setWork(`${draft}/zadat`, { weight: "1", ...terms, [`c${idOf(to.path)}`]: "1" });
}

/** @param {number} daysLeft */
function homeworkTerms(daysLeft) {
  return { way: "homework", attempts: "2", deadline: `${dateIn(daysLeft)}T08:00` };
}

/** @param {number} daysAgo */
function paperTerms(daysAgo) {
  return { way: "paper", variants: "2", date: dateIn(-daysAgo) };
}

/** @param {Teacher} teacher @param {string} work @param {Draft} draft @param {Pupil[]} pupils
 * @param {(pupil: Pupil) => boolean} isAbsent */
function enterPoints(teacher, work, draft, pupils, isAbsent) {
  /** @type {Record<string, string>} */
  const cells = {};
  for (const [place, pupil] of pupils.entries()) {
    if (isAbsent(pupil)) {
      cells[`${pupil.id}.mark`] = "н";
      continue;
    }
    cells[`${pupil.id}.variant`] = String(1 + (place % 2));
    for (const [number, task] of draft.tasks.entries()) {
      const points = solves(work, pupil, number, task) ? task.points : task.points - 1;
      cells[`${pupil.id}.${number}`] = String(points);
    }
  }
  return teacher.post(`${work}/bally`, { action: "save", ...cells });
}

/** @param {Teacher} teacher @param {Class} to @param {Draft} draft @param {number} daysAgo */
async function addPastPaper(teacher, to, draft, daysAgo) {
  const terms = { ...paperTerms(daysAgo), weight: draft.genre === "exam" ? "2" : "1" };
  const work = await setToClass(teacher, await teacher.saveDraft(draft), to, terms);
  const isAbsent = (/** @type {Pupil} */ pupil) => luck(work, pupil, ATTENDANCE) < SHARE_ABSENT;
  await enterPoints(teacher, work, draft, to.pupils, isAbsent);
  await teacher.post(`${work}/bally`, { action: "approve" });
  await teacher.post(`${work}/bally`, { action: "open_keys" });
}

/** @param {Teacher} teacher @param {Class} to @param {Draft} draft @param {number} daysAgo */
async function addPastHomework(teacher, to, draft, daysAgo) {
  const work = await setToClass(
    teacher,
    await teacher.saveDraft(draft),
    to,
    homeworkTerms(DAYS_FOR_PAST_WORK),
  );
  await answerTasks(teacher, work, await seat(teacher, work, to.pupils));
  await teacher.post(`${work}/bally`, { action: "approve" });
  teacher.backdate(work, daysAgo);
}

/** @param {Teacher} teacher @param {Class} to @param {{ daysAgo: number, topic: string }} column */
async function addOralColumn(teacher, to, { daysAgo, topic }) {
  const settings = { title: "Устный ответ", date: dateIn(-daysAgo), weight: "1", topic };
  await teacher.post(`${to.path}/zhurnal/stolbec`, { action: "save", ...settings });
  const work = teacher.newestWork();
  for (const pupil of to.pupils) {
    if (luck(work, pupil, BEING_ASKED) > SHARE_ASKED_ALOUD) continue;
    const mark = Math.round(1 + 4 * pupil.ability);
    await teacher.post(`${work}/otmetka/${pupil.id}`, { action: String(mark) });
  }
}

/** @param {Teacher} teacher @param {Class} to */
async function addTerm(teacher, to) {
  for (const { draft, daysAgo } of PAST_WORKS) {
    const addWork = draft.genre === "homework" ? addPastHomework : addPastPaper;
    await addWork(teacher, to, draft, daysAgo);
  }
  for (const column of ORAL_COLUMNS) await addOralColumn(teacher, to, column);
}

/** @param {Teacher} teacher @param {Class} to */
async function addComingHomework(teacher, to) {
  const draft = await teacher.saveDraft(COMING_HOMEWORK);
  const work = await setToClass(teacher, draft, to, homeworkTerms(DAYS_FOR_COMING_WORK));
  const desks = await seat(teacher, work, to.pupils.slice(FIRST_WITH_HOMEWORK));
  await answerTasks(teacher, work, desks);
}

/** A timed test that has just closed. Nobody has reached its last task, the written one.
 * @param {Teacher} teacher @param {string} draft its path @param {Class} to */
async function addWrittenTest(teacher, draft, to) {
  const minutes = String(TEST_OF_THE_WEEK.minutes);
  const terms = { way: "test", closes: `${dateIn(1)}T12:00`, minutes };
  const work = await setToClass(teacher, draft, to, terms);
  const desks = await seat(teacher, work, to.pupils);
  for (const desk of desks) await desk.client.act(desk.path, { test: "start" });
  await answerTasks(teacher, work, desks, () => TEST_OF_THE_WEEK.tasks.length - 1);
  for (const desk of desks) await desk.client.act(desk.path, { test: "hand_in" });
  await teacher.post(work, { action: "close_test" });
}

/** It is partly marked, set to the second class, and set again to one who missed it.
 * @param {Teacher} teacher @param {Class} main @param {Class} second */
async function addTestOfTheWeek(teacher, main, second) {
  const draft = await teacher.saveDraft(TEST_OF_THE_WEEK);
  const paper = await setToClass(teacher, draft, main, paperTerms(1));
  const absent = main.pupils[ABSENT_FROM_THE_TEST];
  const marked = main.pupils.slice(0, FIRST_UNMARKED);
  await enterPoints(teacher, paper, TEST_OF_THE_WEEK, marked, (pupil) => pupil === absent);
  await teacher.setWork(`${paper}/otrabotka`, {
    ...homeworkTerms(DAYS_FOR_COMING_WORK),
    [`p${absent.id}`]: "1",
  });
  await addWrittenTest(teacher, draft, second);
  return { draft, paper, absent };
}

/** Its pupils stay on the line until they hang up. @param {Teacher} teacher @param {Class} to */
async function startLesson(teacher, to) {
  const start = { action: "start_lesson", source: "/uchitelyu/mediana" };
  const { location: path } = await teacher.post(to.path, start);
  const { text } = await teacher.get(path);
  const stages = [...text.matchAll(/name="stage" value="(\d+)"/g)];
  await teacher.post(path, { action: "go_to", stage: stages.at(-1)?.[1] ?? "" });
  const present = to.pupils.slice(0, -1);
  const desks = await seat(teacher, path, present);
  await answerTasks(teacher, path, desks, (pupil) => TASKS_A_LESSON * pupil.ability);
  for (const desk of desks) await desk.client.watch(desk.path, () => {});
  return { path, desks };
}

/** @param {import("../../bench/support/server.js").Running} server with no teacher yet */
export async function fillSchool(server) {
  const teacher = new Teacher(server);
  await teacher.register();
  const aliases = { action: "deal_aliases", count: String(SIZE_OF_OTHER_CLASSES) };
  const names = PUPILS.map((pupil) => pupil.name).join("\n");
  const seventh = await addClass(teacher, "7А", aliases);
  const second = await addClass(teacher, "8А", aliases);
  const main = await addClass(teacher, "8Б", { action: "add_names", names });
  await addTerm(teacher, main);
  for (const { draft, daysAgo } of PAST_WORKS) await addPastPaper(teacher, second, draft, daysAgo);
  await addComingHomework(teacher, main);
  const test = await addTestOfTheWeek(teacher, main, second);
  const lesson = await startLesson(teacher, seventh);
  // A class gets its code when the teacher first looks at it.
  await teacher.get(`${main.path}/dnevnik`);
  const [[code]] = teacher.sql(`SELECT code FROM classes WHERE id = ${idOf(main.path)}`);
  return { main, seventh, code, test, lesson };
}
