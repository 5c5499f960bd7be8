// Statistics, and what Linux knows about a process.
import { readFileSync } from "node:fs";

/** The unit of the times in /proc, on every Linux. */
const TICKS_A_SECOND = 100;

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** @param {number[]} values */
export function mean(values) {
  return sum(values) / values.length;
}

/**
 * Half the width of the 95 % interval of the mean.
 * @param {number[]} values
 */
export function interval95(values) {
  const centre = mean(values);
  const squares = values.map((value) => (value - centre) ** 2);
  const variance = sum(squares) / (values.length - 1);
  return 1.96 * Math.sqrt(variance / values.length);
}

/**
 * @param {number[]} values
 * @param {number} share of the values that lie below the result
 */
function quantile(values, share) {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.floor(share * sorted.length)];
}

/** @param {number[]} values */
export function median(values) {
  return quantile(values, 0.5);
}

/** @param {number[]} values */
export function p95(values) {
  return quantile(values, 0.95);
}

/** @param {number} pid */
export function peakMegabytes(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const kilobytes = Number(status.match(/VmHWM:\s+(\d+)/)?.[1]);
  return kilobytes / 1024;
}

/**
 * Processor time so far, in user and kernel mode together: that of all the process's threads, and
 * that of its children which have ended.
 * @param {number} pid
 */
export function processorSeconds(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fieldsAfterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [user, kernel, childrenUser, childrenKernel] = fieldsAfterName.slice(11, 15).map(Number);
  return {
    own: (user + kernel) / TICKS_A_SECOND,
    children: (childrenUser + childrenKernel) / TICKS_A_SECOND,
  };
}
