// What every benchmark needs: a server's memory, and the report.
import { readFileSync } from "node:fs";

/** @param {number} pid */
export const peakMegabytes = (pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) / 1024;

/** @param {number[]} values */
export const median = (values) => [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];

/** @param {number[]} values */
export const p95 = (values) => [...values].sort((one, other) => one - other)[Math.floor(0.95 * values.length)];

/** One run's figures on one line. @param {Record<string, number>} figures */
export const inOneLine = (figures) => Object.entries(figures).map(([name, value]) => `${name} ${value.toFixed(0)}`).join(", ");

/** A table for people, then one line of JSON. @param {Record<string, number>} figures */
export function report(figures) {
  const rounded = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))]));
  console.table(rounded);
  console.log(JSON.stringify(rounded));
}
