// What a benchmark prints, and when it fails.

/** @typedef {Record<string, number>} Figures */

/**
 * Counts stay exact; anything else keeps three digits.
 * @param {Figures} figures
 */
function rounded(figures) {
  /** @type {Figures} */
  const result = {};
  for (const [name, value] of Object.entries(figures)) {
    result[name] = Number.isInteger(value) ? value : Number(value.toPrecision(3));
  }
  return result;
}

/**
 * One run's figures on one line.
 * @param {string} title
 * @param {Figures} figures
 */
export function printLine(title, figures) {
  const parts = Object.entries(rounded(figures)).map(([name, value]) => `${name} ${value}`);
  console.log(`${title}: ${parts.join(", ")}`);
}

/**
 * A table for people, then one line of JSON. A figure that could not be measured fails the command.
 * @param {Figures} figures
 */
export function report(figures) {
  for (const [name, value] of Object.entries(figures)) {
    if (!Number.isFinite(value)) fail(`${name} is ${value}`);
  }
  console.table(rounded(figures));
  console.log(JSON.stringify(rounded(figures)));
}

/**
 * The benchmark goes on to its report, and then exits with 1.
 * @param {string} cause
 */
export function fail(cause) {
  console.error(`FAILED: ${cause}`);
  process.exitCode = 1;
}

/**
 * Adds up counts of the same name.
 * @param {Figures[]} all
 */
export function addUp(all) {
  /** @type {Figures} */
  const totals = {};
  for (const counts of all) {
    for (const [name, count] of Object.entries(counts)) {
      totals[name] = (totals[name] ?? 0) + count;
    }
  }
  return totals;
}
