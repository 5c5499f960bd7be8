// Sends changed cells one request at a time, so that they are saved in order, and shows the
// totals and marks that come back. Only what was changed here is sent, so tabs do not clash.
import { absentSign, cellsIn, complain, isMark, isVariant, root, rowOf } from "./points-cells.js";

const RETRY_MS = 2000;
/** Longer than the server's own limit, so that a request never overtakes an earlier one. */
const TIMEOUT_MS = 20_000;
const SIGNED_OUT = 401;
const GONE = 404;
const ARCHIVED = 409;

/**
 * @typedef {object} Update
 * @property {Record<string, {value: string, placeholder: string}>} cells
 * @property {Record<string, string>} pieces
 * @property {string[]} complaints
 */

const status = /** @type {HTMLElement} */ (root.querySelector(".points-saving"));
/** Each cell's value as it was last entered, here or elsewhere. @type {Map<string, string>} */
const entered = new Map(cellsIn(root).map((cell) => [cell.name, cell.defaultValue]));
/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Map<string, string>} */
const shownPieces = new Map();
/** @type {Promise<void> | null} */
let sending = null;
let retryTimer = 0;

export const hasUnsaved = () => unsaved.size > 0;

/** @param {string} name */
export const enteredValue = (name) => entered.get(name) ?? "";

/** @param {"saved" | "saving" | "offline" | "signedOut" | "gone" | "archived"} state */
function showState(state) {
  status.dataset.state = state;
  status.textContent = status.dataset[state] ?? "";
}

/** A written answer's cell stands both by its text and in the table. @param {string} name */
const cellsNamed = (name) =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name));

/** @param {HTMLInputElement} cell */
function shareIn(cell) {
  if (cell.value === "" || isMark(cell) || isVariant(cell)) return "";
  if (cell.value === "0") return "none";
  return cell.value === cell.dataset.most ? "all" : "part";
}

/** @param {HTMLInputElement} cell @param {string} value */
function showValue(cell, value) {
  if (cell.value !== value) {
    cell.value = value;
    if (cell === document.activeElement) cell.select();
  }
  cell.dataset.share = shareIn(cell);
  if (isMark(cell)) rowOf(cell).classList.toggle("was-absent", value === absentSign);
  for (const button of cell.parentElement?.querySelectorAll("[data-points]") ?? []) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-points") === value));
  }
}

/** @param {string} name @param {string} value */
export function enter(name, value) {
  entered.set(name, value);
  unsaved.set(name, value);
  for (const cell of cellsNamed(name)) {
    cell.removeAttribute("aria-invalid");
    showValue(cell, value);
  }
  if (retryTimer === 0) showState("saving");
  // All the cells of one keystroke or paste go together.
  queueMicrotask(save);
}

/** @param {Update} update */
function show({ cells, pieces, complaints }) {
  for (const cell of cellsIn(root)) {
    const stored = cells[cell.name];
    if (!stored || unsaved.has(cell.name)) continue;
    entered.set(cell.name, stored.value);
    cell.placeholder = stored.placeholder;
    if (!("halfTyped" in cell.dataset)) showValue(cell, stored.value);
  }
  for (const piece of root.querySelectorAll("[data-piece]")) {
    const name = piece.getAttribute("data-piece") ?? "";
    if (!(name in pieces) || shownPieces.get(name) === pieces[name]) continue;
    shownPieces.set(name, pieces[name]);
    piece.innerHTML = pieces[name];
  }
  if (complaints.length > 0) complain(status, complaints[0]);
}

/** @returns {Promise<"offline" | "signedOut" | "gone" | "archived" | null>} what went wrong */
async function sendUnsaved() {
  const sent = new Map(unsaved);
  try {
    const response = await fetch(root.dataset.entry ?? "", {
      method: "POST",
      body: new URLSearchParams([["action", "save"], ...sent]),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === SIGNED_OUT) return "signedOut";
    if (response.status === GONE) return "gone";
    if (response.status === ARCHIVED) return "archived";
    if (!response.ok) return "offline";
    const update = await response.json();
    for (const [name, value] of sent) {
      if (unsaved.get(name) === value) unsaved.delete(name);
    }
    show(update);
    return null;
  } catch {
    return "offline";
  }
}

async function sendUntilSaved() {
  let failure = await sendUnsaved();
  while (!failure && hasUnsaved()) failure = await sendUnsaved();
  sending = null;
  clearTimeout(retryTimer);
  retryTimer = 0;
  if (!hasUnsaved()) {
    if (status.dataset.state) showState("saved");
  } else if (failure) {
    showState(failure);
    retryTimer = window.setTimeout(save, RETRY_MS);
  }
}

/** With nothing to send, it fetches what other tabs have entered. */
export function save() {
  sending ??= sendUntilSaved();
  return sending;
}

for (const cell of cellsIn(root)) {
  const isAsServed = cell.value === cell.defaultValue && !cell.hasAttribute("aria-invalid");
  if (isAsServed) showValue(cell, cell.value);
}
addEventListener("online", save);
addEventListener("focus", save);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) save();
});
