// The sheet's rows. An edit names a task by its place, so each row is added, moved or removed at
// once, before the server answers: the next press then counts places as the server will.
import { builder, hideNotices, showNotice } from "./builder-page.js";
import { part, parts } from "./page-parts.js";
import { edit } from "./builder-saving.js";

/** A place past any draft's end. */
const END = 1000;
const UNDO_MS = 15_000;

const list = part(".draft-tasks");
/** The latest last. @type {import("./builder-saving.js").Removed[]} */
const removed = [];
let undoTimer = 0;

export const rows = () => parts(".draft-task", list);
/** @param {Element} inside */
export const rowOf = (inside) => /** @type {HTMLElement} */ (inside.closest(".draft-task"));
/** @param {Element} inside */
export const placeOf = (inside) => rows().indexOf(rowOf(inside));

const announce = () => builder.dispatchEvent(new Event("rows:changed"));

/**
 * @param {object} task
 * @param {{ name?: string, place?: number, isOpen?: boolean }} how
 */
export function insertTask(task, { name = "", place = END, isOpen = false }) {
  const row = document.createElement("li");
  row.className = "draft-task awaited";
  row.dataset.name = name;
  list.insertBefore(row, rows()[place] ?? null);
  if (isOpen) openEditorIn(row);
  edit({ kind: "insert", place, task });
  announce();
  return row;
}

/** One editor is open at a time. @param {HTMLElement | null} opened */
export function openEditorIn(opened) {
  for (const row of rows()) row.toggleAttribute("data-editing", row === opened);
}

/** @param {HTMLElement} row */
export function removeTask(row) {
  const place = placeOf(row);
  row.remove();
  edit({ kind: "remove", place });
  announce();
}

/** Its neighbours move and it does not, so it keeps the focus.
 * @param {HTMLElement} row @param {number} to */
export function shiftRow(row, to) {
  const place = placeOf(row);
  if (to > place) row.before(...rows().slice(place + 1, to + 1));
  else row.after(...rows().slice(to, place));
  announce();
}

/** @param {HTMLElement} row @param {number} step */
export function moveTask(row, step) {
  const place = placeOf(row);
  const to = place + step;
  if (!rows()[to]) return;
  shiftRow(row, to);
  edit({ kind: "move", place, to });
}

export function undoRemoval() {
  const last = removed.pop();
  if (removed.length === 0) hideNotices("removed");
  if (last) insertTask(last.task, { place: last.place }).scrollIntoView({ block: "nearest" });
}

function forgetRemoved() {
  removed.length = 0;
  hideNotices("removed");
}

builder.addEventListener("task:removed", (event) => {
  removed.push(/** @type {CustomEvent} */ (event).detail);
  showNotice("removed");
  clearTimeout(undoTimer);
  undoTimer = window.setTimeout(forgetRemoved, UNDO_MS);
});
builder.addEventListener("draft:begun", () => {
  forgetRemoved();
  list.replaceChildren();
});
builder.addEventListener("sheet:shown", announce);
