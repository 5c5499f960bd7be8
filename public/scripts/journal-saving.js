// Sends the journal's marks one at a time, in order, and then fetches the board afresh.
// What has not reached the server is sent again, even after a reload.
import { ask, describe, replaceBoard, stopAt } from "./journal-board.js";
import { pageOf, part, parts } from "./page-parts.js";

/** @typedef {{ stop: string, address: string, action: string }} Change */

const RETRY_MS = 3000;
const SAVED_SHOWN_MS = 2000;
const SIGNED_OUT = 401;
const FIRST_SERVER_ERROR = 500;
const STORAGE_KEY = `tochki.unsaved.${location.pathname}`;

const unsent = recall();
let boardAddress = firstBoardAddress();
let isStale = false;
let isWorking = false;
let retry = 0;
let savedTimer = 0;
/** @type {(() => void) | undefined} */
let whenShown;

/** The term is named outright, since a saved mark may change which one opens by itself. */
function firstBoardAddress() {
  const address = new URL(part(".journal").dataset.address ?? "", location.href);
  const pupil = new URLSearchParams(location.search).get("uchenik");
  if (pupil) address.searchParams.set("uchenik", pupil);
  return address.href;
}

/** @returns {Change[]} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
  } catch {
    return [];
  }
}

function remember() {
  try {
    if (unsent.length > 0) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(unsent));
    else sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // The changes then last as long as the page, which asks before it closes.
  }
}

function paintUnsent() {
  for (const { stop, action } of unsent) {
    const cell = stopAt(stop);
    const face = part(`[data-cell-popup] [value="${action}"]`).querySelector(".mark");
    cell?.replaceChildren(face?.cloneNode(true) ?? "");
    cell?.setAttribute("class", "unsaved");
  }
}

/** @param {string} [kind] nothing when all is well */
function showTrouble(kind) {
  for (const note of parts("[data-trouble]")) note.hidden = note.dataset.trouble !== kind;
  part(".journal").classList.toggle("troubled", kind !== undefined);
}

function showSaved() {
  const status = part("[data-saved]");
  status.textContent = status.dataset.saved ?? "";
  clearTimeout(savedTimer);
  savedTimer = window.setTimeout(() => status.replaceChildren(), SAVED_SHOWN_MS);
}

/** @param {Change} change @param {Document} page */
function showRefusal({ stop }, page) {
  const complaint = page.querySelector("main .reply.wrong") ?? page.querySelector("main p");
  const line = document.createElement("li");
  const cell = stopAt(stop);
  if (cell) {
    const { pupil, work } = describe(cell);
    line.append(Object.assign(document.createElement("b"), { textContent: `${pupil} · ${work}` }));
  }
  line.append(complaint?.textContent ?? "");
  const refusals = part("[data-refusals]");
  const isTold = parts("li", refusals).some((told) => told.isEqualNode(line));
  if (!isTold) part("ul", refusals).append(line);
  refusals.hidden = false;
}

/** Returns the kind of trouble, if the change has to be sent again. @param {Change} change */
async function send(change) {
  const body = new URLSearchParams({ action: change.action });
  const response = await ask(change.address, { method: "POST", body, redirect: "manual" });
  if (response.status === SIGNED_OUT) return "signed-out";
  if (response.status >= FIRST_SERVER_ERROR) return "unreachable";
  if (response.type === "opaqueredirect") showSaved();
  else showRefusal(change, await pageOf(response));
  stopAt(change.stop)?.classList.remove("unsaved");
  unsent.shift();
  remember();
  isStale = true;
  return undefined;
}

/** Returns the kind of trouble, if the board is still stale. */
async function refresh() {
  const address = boardAddress;
  const response = await ask(address);
  if (response.status === SIGNED_OUT) return "signed-out";
  if (!response.ok) return "stale";
  const page = await pageOf(response);
  if (address !== boardAddress) return undefined;
  isStale = false;
  replaceBoard(page);
  paintUnsent();
  whenShown?.();
  whenShown = undefined;
  return undefined;
}

/** Only one request is under way at a time, so an older board never covers a newer mark. */
async function work() {
  if (isWorking) return;
  isWorking = true;
  clearTimeout(retry);
  let trouble;
  while (!trouble && (unsent.length > 0 || isStale)) {
    if (unsent.length > 0) trouble = await send(unsent[0]).catch(() => "unreachable");
    else trouble = await refresh().catch(() => "stale");
  }
  showTrouble(trouble);
  if (trouble) retry = window.setTimeout(work, RETRY_MS);
  isWorking = false;
}

/** @param {HTMLElement} cell @param {string} action */
export function enter(cell, action) {
  const address = cell.getAttribute("href") ?? "";
  unsent.push({ stop: cell.dataset.stop ?? "", address, action });
  remember();
  paintUnsent();
  work();
}

/** Opens or closes a pupil's panel. @param {string} address @param {() => void} then */
export function showBoard(address, then) {
  boardAddress = address;
  whenShown = then;
  isStale = true;
  history.replaceState(null, "", address);
  work();
}

export function startSaving() {
  const refusals = part("[data-refusals]");
  part("button", refusals).addEventListener("click", () => {
    part("ul", refusals).replaceChildren();
    refusals.hidden = true;
    parts('tbody [tabindex="0"]')[0]?.focus();
  });
  addEventListener("online", work);
  addEventListener("beforeunload", (event) => {
    if (unsent.length === 0) return;
    event.preventDefault();
    // Chrome 109 asks only if this is set.
    event.returnValue = true;
  });
  paintUnsent();
  work();
}
