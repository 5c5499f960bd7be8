// The drafts that a browser keeps for somebody with no account, and their way into an account.
import { parse } from "./morph.js";

const PREFIX = "tochki.draft.";
const LAST_OPENED = "tochki.last-draft";
const SIGNED_IN = "/kabinet/zadachi/kto";
const SAVING = "/kabinet/zadachi/pravka";
const PATIENCE_MS = 20_000;

/** Keys sort by the time at which they were made. */
export function newKey() {
  const [salt] = crypto.getRandomValues(new Uint16Array(1));
  return Date.now().toString(36) + salt.toString(36);
}

/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    // Storage is switched off.
    return null;
  }
}

/** @param {string} key */
export const recallJson = (key) => recall(PREFIX + key);
export const lastKey = () => recall(LAST_OPENED);

/** Throws if storage is full or switched off. @param {string} key @param {string} json */
export function keep(key, json) {
  localStorage.setItem(PREFIX + key, json);
  localStorage.setItem(LAST_OPENED, key);
}

/** @param {string} key */
export function forget(key) {
  if (recallJson(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @typedef {{ title: string, tasks: { own?: object }[] }} Draft */

/** `null` if there is none that can be read. @param {string} key @returns {Draft | null} */
export function recallDraft(key) {
  try {
    const draft = JSON.parse(recallJson(key) ?? "");
    return Array.isArray(draft.tasks) ? draft : null;
  } catch {
    return null;
  }
}

/** The newest first. */
export function allDrafts() {
  const drafts = [];
  for (const name of storedNames().sort().reverse()) {
    const key = name.slice(PREFIX.length);
    const draft = name.startsWith(PREFIX) && recallDraft(key);
    if (draft) drafts.push({ key, draft });
  }
  return drafts;
}

function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export async function isSignedIn() {
  try {
    const reply = await fetch(SIGNED_IN, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return (await reply.json()) === true;
  } catch {
    return false;
  }
}

/**
 * A draft leaves the browser only once the account has it.
 * @returns {Promise<Map<string, Record<string, string>>>} the addresses of each, by its former key
 */
export async function moveToAccount() {
  const moved = new Map();
  for (const { key, draft } of allDrafts().reverse()) {
    const body = JSON.stringify({ draft, edits: [] });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(SAVING, { method: "POST", body, signal }).catch(() => null);
    if (!reply?.ok) continue;
    const state = JSON.parse(parse(await reply.text()).dataset.state ?? "");
    moved.set(key, state.addresses);
    forget(key);
  }
  return moved;
}
