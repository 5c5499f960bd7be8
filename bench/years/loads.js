// The heaviest things that others can do while a pupil is working.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { addAliases, seatPupils } from "../classroom/school.js";
import { range, waitUntil } from "../support/schedule.js";
import { teachersPages } from "./openings.js";

/** @typedef {import("../classroom/school.js").School} School */

const LARGE_CLASS = 5800;
const JOURNAL_ROUNDS = 10;
const CUBE_TASKS = 20;
const COUNT_UNERASED = `import sqlite3, sys
print(sqlite3.connect(sys.argv[1]).execute("SELECT count(*) FROM classes WHERE is_erased").fetchone()[0])`;

const run = promisify(execFile);

/**
 * Each gets ready, and returns the part that is measured.
 * @type {Record<string, (school: School) => Promise<() => Promise<unknown>>>}
 */
export const LOADS = {
  async idle() {
    return () => sleep(3000);
  },

  async journal(school) {
    const pages = Object.values(teachersPages(school));
    return async () => {
      for (const page of range(JOURNAL_ROUNDS).flatMap(() => pages)) await school.teacher.get(page);
    };
  },

  async spreadsheet({ teacher, lessons }) {
    return () => teacher.get(`${lessons[0].classPath}/zhurnal.xlsx`);
  },

  async names({ teacher }) {
    const { location } = await teacher.post("/kabinet", { action: "create", name: "8" });
    await addAliases(teacher, location, LARGE_CLASS);
    const names = range(200).map((number) => `Константинопольская Александра ${number}`);
    return () => teacher.post(location, { action: "add_names", names: names.join("\n") });
  },

  async abandoned({ server }) {
    /** @param {number} answer */
    const askAndLeave = (answer) => {
      const address = `${server.origin}/nardy/kub?question=prinimat-li&answer=${answer}`;
      return fetch(address, { signal: AbortSignal.timeout(100) }).catch(() => {});
    };
    return () => Promise.all([...range(60).map(askAndLeave), sleep(3000)]);
  },

  async cube({ teacher, lessons }) {
    const { classPath } = lessons[1];
    const form = { action: "start_lesson", skill0: "double", skill1: "take" };
    const sizes = { level0: "3", level1: "3", count0: "10", count1: "10" };
    const { location: path } = await teacher.post(classPath, { ...form, ...sizes });
    const pupils = await seatPupils(teacher, classPath, path);
    return async () => {
      await teacher.post(path, { action: "go_to", stage: "1" });
      const served = new Set();
      for (const { client, desk } of pupils) {
        client.watch(desk, ({ scene }) => {
          if (scene.tasks.tasks.length === CUBE_TASKS) served.add(desk);
        });
      }
      await waitUntil(() => served.size === pupils.length, 300_000);
      for (const pupil of pupils) pupil.hangUp();
      if (served.size < pupils.length) throw new Error("some desks never got all their tasks");
    };
  },

  async copy({ teacher }) {
    return async () => {
      await teacher.download("/kabinet/kopiya");
      // The disk frees the copy's room once it has been sent.
      await sleep(5000);
    };
  },

  async erasure({ server, teacher, lessons }) {
    const database = join(server.running.place.data, "tochki.sqlite");
    const isErased = async () => {
      const { stdout } = await run("python3", ["-c", COUNT_UNERASED, database]);
      return stdout.trim() === "0";
    };
    return async () => {
      await teacher.post(lessons[0].classPath, { action: "erase" });
      // It goes on after the request is answered.
      while (!(await isErased())) await sleep(500);
    };
  },
};
