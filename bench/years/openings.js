// How long the teacher's own pages take to come, with years of work stored.
import { median } from "../support/measure.js";

const ROUNDS = 9;

/**
 * The longest term is the third quarter.
 * @param {import("../classroom/school.js").School} school
 */
export function teachersPages({ lessons }) {
  const journal = `${lessons[0].classPath}/zhurnal`;
  return {
    term: `${journal}?period=ch3`,
    panel: `${journal}?period=ch3&uchenik=${lessons[0].pupils[0].desk.replace(/.*\//, "")}`,
    year: `${journal}?period=god`,
    today: "/kabinet",
  };
}

/**
 * The worst time is usually the first, when the server's own caches are empty.
 * @param {import("../classroom/school.js").School} school
 */
export async function timeOpenings(school) {
  /** @type {import("../support/report.js").Figures} */
  const figures = {};
  for (const [name, address] of Object.entries(teachersPages(school))) {
    const times = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const asked = performance.now();
      await school.teacher.get(address);
      times.push(performance.now() - asked);
    }
    figures[`open_${name}_ms`] = median(times);
    figures[`open_${name}_worst_ms`] = Math.max(...times);
  }
  return figures;
}
