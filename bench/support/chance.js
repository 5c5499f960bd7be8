import { createHash } from "node:crypto";

/**
 * A number below 2³² that looks random, and is the same in every run.
 * @param {number} seed
 * @param {number} index
 */
export function draw(seed, index) {
  return createHash("sha256").update(`${seed} ${index}`).digest().readUInt32LE();
}
