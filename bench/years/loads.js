// The heaviest things that others can do while a pupil is working.
import { setTimeout as sleep } from "node:timers/promises";
import { addAliases, seatPupils } from "../classroom/school.js";
import { range, waitUntil } from "../support/schedule.js";

/** @typedef {import("../classroom/school.js").School} School */

const LARGE_CLASS = 5800;
const CUBE_TASKS = 20;
/** Longer than the erasure of ten years takes, which goes on after its request is answered. */
const TIME_TO_ERASE_MS = 30_000;

/**
 * Each gets ready, and returns the part that is measured.
 * @type {Record<string, (school: School) => Promise<() => Promise<unknown>>>}
 */
export const LOADS = {
  async idle() {
    return () => sleep(3000);
  },

  async journal({ teacher, lessons }) {
    return async () => {
      await teacher.get(`${lessons[0].classPath}/zhurnal`);
      await teacher.get(`${lessons[0].classPath}/zhurnal.xlsx`);
    };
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
    return () => teacher.download("/kabinet/kopiya");
  },

  async erasure({ teacher, lessons }) {
    const erase = () => teacher.post(lessons[0].classPath, { action: "erase" });
    return () => Promise.all([erase(), sleep(TIME_TO_ERASE_MS)]);
  },
};
