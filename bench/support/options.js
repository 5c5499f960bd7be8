// A benchmark's command line.

/**
 * @param {string} text an option's value
 * @param {number} [least]
 */
export function wholeNumber(text, least = 1) {
  const number = Number(text);
  if (!Number.isInteger(number) || number < least) {
    throw new Error(`expected a whole number from ${least} up, not "${text}"`);
  }
  return number;
}

/**
 * Runs the parts that `--only` names, or all of them, and joins their figures.
 * @param {Record<string, () => Promise<import("./report.js").Figures>>} parts
 * @param {string | undefined} only names with commas between them
 */
export async function runParts(parts, only) {
  const known = Object.keys(parts);
  const chosen = only?.split(",") ?? known;
  for (const name of chosen) {
    if (!known.includes(name)) throw new Error(`the parts are ${known.join(", ")}, not "${name}"`);
  }
  /** @type {import("./report.js").Figures} */
  const figures = {};
  for (const name of chosen) {
    Object.assign(figures, await parts[name]());
  }
  return figures;
}
