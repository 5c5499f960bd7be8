// The invented pupils, and the works that they are set.

/** `ability` is the chance of solving a task. */
export const PUPILS = [
  { name: "Абрамова Вера", ability: 0.95 },
  { name: "Белов Артём", ability: 0.7 },
  { name: "Валиева Алсу", ability: 0.85 },
  { name: "Гусев Матвей", ability: 0.55 },
  { name: "Данилова Ксения", ability: 0.8 },
  { name: "Егоров Тимофей", ability: 0.75 },
  { name: "Жукова Полина", ability: 0.9 },
  { name: "Зайцев Кирилл", ability: 0.5 },
  { name: "Ильина Софья", ability: 0.8 },
  { name: "Ким Даниил", ability: 0.95 },
  { name: "Лебедева Анна", ability: 0.7 },
  { name: "Морозов Иван", ability: 0.65 },
  { name: "Никитина Дарья", ability: 0.85 },
  { name: "Орлов Фёдор", ability: 0.6 },
  { name: "Петросян Мария", ability: 0.9 },
  { name: "Романов Лев", ability: 0.75 },
  { name: "Сафин Тимур", ability: 0.8 },
  { name: "Титова Ева", ability: 0.65 },
  { name: "Фомин Глеб", ability: 0.7 },
  { name: "Шевченко Алиса", ability: 0.9 },
];

/** @typedef {{ title: string, genre: string, tasks: { points: number }[] }} Draft */

/** @param {string} skill @param {number} level @param {number} seed */
function fromBank(skill, level, seed) {
  return { points: 1, bank: { skill, level, seed, has_own_numbers: true } };
}

/** Each skill at the first two levels.
 * @param {string} title @param {string} genre @param {string[]} skills @returns {Draft} */
function draftOf(title, genre, skills) {
  const tasks = [1, 2].flatMap((level) => skills.map((skill) => fromBank(skill, level, 0)));
  return { title, genre, tasks };
}

const SPREAD = ["variance", "standard-deviation", "variance"];
const SETS = ["set-operations", "set-count", "set-count"];
const CHANCES = ["elementary-events", "pick-one", "coins-and-dice"];

export const PAST_WORKS = [
  { daysAgo: 50, draft: draftOf("Среднее и медиана", "quiz", ["mean", "median", "range"]) },
  { daysAgo: 43, draft: draftOf("Дисперсия", "homework", SPREAD) },
  { daysAgo: 36, draft: draftOf("Рассеивание данных", "quiz", SPREAD) },
  { daysAgo: 24, draft: draftOf("Круги Эйлера", "homework", SETS) },
  { daysAgo: 17, draft: draftOf("Множества и рассеивание", "exam", [...SETS, "variance"]) },
  { daysAgo: 8, draft: draftOf("Равные шансы", "homework", CHANCES) },
];

export const ORAL_COLUMNS = [
  { daysAgo: 29, topic: "sets" },
  { daysAgo: 10, topic: "outcomes" },
];

export const COMING_HOMEWORK = draftOf("Монеты и кости", "homework", [
  "coins-and-dice",
  "pick-one",
]);

const OWN_NUMBER = {
  text: "В классе 20 человек, среди них Аня. Двух дежурных выбирают по жребию. Событие $A$ — «Аня дежурит». Найдите $P(A)$.",
  answer: "0,1",
  mistakes: [{ answer: "0,05", why: "Дежурных двое, поэтому Ане подходят два места из двадцати." }],
  section: "outcomes",
};

const OWN_WRITTEN = {
  text: "Петя говорит: «Завтра снег либо пойдёт, либо нет, значит, вероятность снега равна $\\frac{1}{2}$». В чём он ошибается?",
  kind: "written",
  solution: "Эти два исхода не равновозможны.",
  section: "outcomes",
};

/** The work that the guide follows. */
export const TEST_OF_THE_WEEK = {
  title: "Случайный выбор",
  genre: "quiz",
  minutes: 30,
  tasks: [
    fromBank("pick-one", 1, 3),
    fromBank("coins-and-dice", 1, 1),
    fromBank("elementary-events", 1, 1),
    fromBank("pick-one", 2, 1),
    fromBank("coins-and-dice", 2, 1),
    fromBank("random-order", 1, 1),
    { points: 2, own: OWN_NUMBER },
    { points: 2, own: OWN_WRITTEN },
  ],
};
