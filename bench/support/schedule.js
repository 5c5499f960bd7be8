// When work is done: at a set time, or so much at once.
import { setTimeout as sleep } from "node:timers/promises";

const GOLDEN_SECTION = 0.618034;

/** @param {number} time on the clock of `performance.now()` */
export async function sleepUntil(time) {
  // A timer can fire a millisecond early, which would be taken off the delay that is measured.
  while (performance.now() < time) {
    await sleep(time - performance.now());
  }
}

/**
 * A share from 0 to 1, such that any run of indices is spread evenly.
 * @param {number} index
 */
export function spread(index) {
  return (index * GOLDEN_SECTION) % 1;
}

/**
 * Returns once `isMet` holds or the patience runs out.
 * @param {() => boolean} isMet
 * @param {number} patienceMs
 */
export async function waitUntil(isMet, patienceMs) {
  const deadline = performance.now() + patienceMs;
  while (!isMet() && performance.now() < deadline) {
    await sleep(50);
  }
}

/**
 * Like `map`, with up to `atOnce` items in hand. The results keep the items' order.
 * @template Item, Result
 * @param {Item[]} items
 * @param {number} atOnce
 * @param {(item: Item, worker: number) => Promise<Result>} work
 */
export async function mapAtOnce(items, atOnce, work) {
  /** @type {Result[]} */
  const results = [];
  const waiting = items.entries();
  const workers = range(atOnce).map(async (worker) => {
    for (const [index, item] of waiting) {
      results[index] = await work(item, worker);
    }
  });
  await Promise.all(workers);
  return results;
}

/**
 * The numbers from 0, up to but without `count`.
 * @param {number} count
 */
export function range(count) {
  return [...Array(count).keys()];
}
