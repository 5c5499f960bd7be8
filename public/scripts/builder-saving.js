// Sends the teacher's edits to the server in order, and shows the sheet that comes back.
// An edit is forgotten only when its result has been stored; until then it is sent again as it was.
import { builder, complain, hideNotices, isGuest, showNotice, words } from "./builder-page.js";
import { part } from "./page-parts.js";
import { forget, keep, newKey, recallJson } from "./guest-drafts.js";
import { morph, parse } from "./morph.js";

/**
 * @typedef {{ kind: string, place?: number, [field: string]: unknown }} Edit
 * @typedef {{ place: number, task: object }} Removed
 * @typedef {object} State as `sheet.rs` writes it
 * @property {{ title: string } | null} draft
 * @property {object | null} stored
 * @property {boolean} is_empty
 * @property {Removed[]} removed
 * @property {string | null} complaint
 * @property {string | null} obstacle
 * @property {Record<string, string>} addresses
 */

/** The server takes no more at once. */
const MOST_EDITS = 20;
const PAUSE_IN_TYPING_MS = 400;
const RETRY_MS = 4000;
const PATIENCE_MS = 20_000;
const SIGNED_OUT = 401;
const CONFLICT = 409;
/** What the address of a copy names, until the copy is saved. */
const ORIGINS = ["urok", "chast", "rabota"];

/** Why a save failed: the notice that says so, and its words if it has none of its own. */
class Trouble extends Error {
  /** @param {"conflict" | "signed-out" | "unsaved"} notice @param {string} [text] */
  constructor(notice, text) {
    super(text);
    this.notice = notice;
  }
}

const paper = part(".draft-paper");
/** @param {HTMLElement} sheet @returns {State} */
const stateOf = (sheet) => JSON.parse(sheet.dataset.state ?? "");

export let state = stateOf(paper);
/** A guest's draft in the browser's storage, and what this tab last saw there. */
export let key = newKey();
/** @type {string | null} */
let knownJson = null;

/** @type {Edit[]} */
const waiting = [];
/** Sent, and not yet known to be stored. @type {Edit[] | null} */
let unconfirmed = null;
/** The sheet must be asked for even with no edits. */
let isStale = false;
let isHeld = false;
/** @type {Trouble | null} */
let trouble = null;
/** @type {Promise<void> | null} */
let running = null;
let timer = 0;

const hasEdits = () => waiting.length > 0 || Boolean(unconfirmed?.length);
const hasWork = () => waiting.length > 0 || unconfirmed !== null || isStale;

/** @param {Edit} change */
export function edit(change) {
  waiting.push(change);
  send();
}

/** Each letter replaces the edit of the last. @param {Edit} change */
export function editByTyping(change) {
  const last = waiting.at(-1);
  if (last?.kind === change.kind && last.place === change.place) waiting.pop();
  waiting.push(change);
  if (!trouble) showStatus("saving");
  sendLater(PAUSE_IN_TYPING_MS);
}

export function refresh() {
  isStale = true;
  send();
}

/** While a task is dragged, the sheet must stay as it is. @param {boolean} holds */
export function holdSheet(holds) {
  isHeld = holds;
}

/** Whether everything is now stored. If it is not, a notice says why. */
export async function save() {
  await send();
  return trouble === null;
}

/**
 * Puts another draft on the sheet, unless that would lose edits.
 * @param {State["draft"]} draft `null` for an empty one
 * @param {string} [itsKey] for one that the browser already keeps
 */
export async function begin(draft, itsKey = newKey()) {
  await send();
  if (hasEdits()) return;
  state = { ...state, draft, stored: null };
  key = itsKey;
  knownJson = recallJson(key);
  unconfirmed = null;
  trouble = null;
  builder.dispatchEvent(new Event("draft:begun"));
  refresh();
}

/** After a conflict: this tab's version becomes a draft of its own. */
export function keepAsCopy() {
  state = { ...state, stored: null };
  key = newKey();
  knownJson = null;
  trouble = null;
  refresh();
}

/** After a conflict: this tab's last edits are given up. */
export function takeStored() {
  removeEventListener("beforeunload", warnOfLoss);
  location.reload();
}

/** @param {number} delay */
function sendLater(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(send, delay);
}

function send() {
  clearTimeout(timer);
  if (!running && hasWork() && trouble?.notice !== "conflict") running = sendAll();
  return running;
}

async function sendAll() {
  if (!trouble) showStatus("saving");
  try {
    while (hasWork()) await sendBatch();
  } catch (error) {
    trouble = error instanceof Trouble ? error : new Trouble("unsaved", words.offline);
    sendLater(RETRY_MS);
  }
  running = null;
  showOutcome();
}

async function sendBatch() {
  unconfirmed ??= waiting.splice(0, MOST_EDITS);
  isStale = false;
  const sheet = await ask(unconfirmed);
  const next = stateOf(sheet);
  trouble = isGuest ? keepInBrowser(next) : null;
  state = next;
  unconfirmed = null;
  showAddress();
  if (state.complaint) complain(state.complaint);
  for (const detail of state.removed) {
    builder.dispatchEvent(new CustomEvent("task:removed", { detail }));
  }
  // With more edits to come, this sheet is already behind what she sees.
  if (hasWork() || isHeld) return;
  morph(paper, sheet);
  builder.dispatchEvent(new Event("sheet:shown"));
}

/** @param {Edit[]} edits */
async function ask(edits) {
  const rows = [...part(".draft-tasks").children];
  const place = rows.findIndex((row) => row.matches("[data-editing]"));
  const editing = place < 0 ? null : place;
  const reply = await fetch(builder.dataset.edits ?? "", {
    method: "POST",
    body: JSON.stringify({ draft: state.draft, stored: state.stored, edits, editing }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const text = await reply.text();
  if (reply.ok) return parse(text);
  if (reply.status === CONFLICT) throw new Trouble("conflict");
  if (reply.status === SIGNED_OUT) throw new Trouble("signed-out");
  const hasCause = reply.headers.get("content-type")?.startsWith("text/plain");
  throw new Trouble("unsaved", hasCause ? text : words.failed);
}

/** With no storage she can still work on, and take the draft away as a file. @param {State} next */
function keepInBrowser(next) {
  const stored = recallJson(key);
  if (stored !== null && stored !== knownJson) throw new Trouble("conflict");
  try {
    if (next.is_empty) forget(key);
    else keep(key, JSON.stringify(next.draft));
  } catch {
    return new Trouble("unsaved", words.noStorage);
  }
  knownJson = recallJson(key);
  return null;
}

/** So that a reload opens this same draft. */
function showAddress() {
  const address = new URL(location.href);
  address.pathname = state.addresses.open;
  for (const name of ORIGINS) address.searchParams.delete(name);
  const isShown = address.href === location.href && history.state?.key === key;
  if (!isShown) history.replaceState({ key }, "", address);
}

/** @param {"saving" | "saved" | "unsaved" | ""} status */
function showStatus(status) {
  const label = part(".draft-saved");
  label.dataset.saved = status;
  label.textContent = words[status] ?? "";
}

function showOutcome() {
  const others = ["conflict", "signed-out", "unsaved"].filter((name) => name !== trouble?.notice);
  hideNotices(...others);
  if (trouble) showNotice(trouble.notice, trouble.message);
  // What was refused is still on the screen only if it was typed into an editor.
  const isRefused = state.complaint && paper.querySelector("[data-editing]");
  if (trouble || isRefused) showStatus("unsaved");
  else showStatus(state.is_empty ? "" : "saved");
}

/** @param {BeforeUnloadEvent} event */
function warnOfLoss(event) {
  const isOnlyOnScreen = trouble?.message === words.noStorage;
  if (!hasEdits() && !isOnlyOnScreen) return;
  send();
  event.preventDefault();
  // Chrome 109 asks only if this is set.
  event.returnValue = true;
}

addEventListener("beforeunload", warnOfLoss);
addEventListener("online", send);
// A phone may close a hidden tab without a word.
document.addEventListener("visibilitychange", send);
if (state.stored) showStatus("saved");
if (state.complaint) complain(state.complaint);
