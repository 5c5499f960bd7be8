// Prints the licence of every crate that goes into the binary or its wasm, on any system.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source null for the project's own crates
 * @property {string} license
 * @property {string[]} authors
 * @property {string | null} repository
 * @property {string} manifest_path
 */

const TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "wasm32-unknown-unknown"];
const LONGEST_OUTPUT = 64 * 1024 * 1024;
const LICENCE_FILE = /^(un)?licen[cs]e|^copy(ing|right)|^notice/i;
const RULE = "=".repeat(79);
const PREFACE =
  "The program holds the Rust standard library (MIT OR Apache-2.0), " +
  "SQLite (public domain) and these crates.";
const NO_TEXT = "The crate ships no licence text; the standard text of the licence named applies.";

/** @param {string[]} words */
function cargo(words) {
  return execFileSync("cargo", [...words, "--locked", "--all-features"], {
    encoding: "utf8",
    maxBuffer: LONGEST_OUTPUT,
  });
}

/** Each as `name v1.2.3`. */
function usedCrates() {
  const words = ["tree", "--workspace", "--edges", "normal", "--prefix", "none"];
  for (const target of TARGETS) {
    words.push("--target", target);
  }
  return new Set(cargo(words).match(/^\S+ v\S+/gm));
}

/** @returns {Crate[]} */
function allCrates() {
  const metadata = JSON.parse(cargo(["metadata", "--format-version", "1"]));
  return metadata.packages;
}

/** @param {Crate} crate */
function heading(crate) {
  const lines = [`${crate.name} ${crate.version}`, `Licence: ${crate.license}`];
  if (crate.repository) lines.push(crate.repository);
  if (crate.authors.length > 0) lines.push(`Authors: ${crate.authors.join(", ")}`);
  return lines.join("\n");
}

/** Each text comes once, however many files hold it. @param {Crate} crate */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  /** @type {Set<string>} */
  const texts = new Set();
  for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (file.isFile() && LICENCE_FILE.test(file.name)) {
      texts.add(readFileSync(join(file.parentPath, file.name), "utf8").trim());
    }
  }
  return texts.size > 0 ? [...texts] : [NO_TEXT];
}

const used = usedCrates();
const crates = allCrates();
console.log(`${PREFACE}\n`);
for (const crate of crates) {
  if (crate.source && used.has(`${crate.name} v${crate.version}`)) {
    const notice = [RULE, heading(crate), ...licenceTexts(crate)].join("\n\n");
    console.log(`${notice}\n`);
  }
}
