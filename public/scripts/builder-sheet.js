// Turns what the teacher does on the sheet into edits.
import "./builder-drag.js";
import { builder, onPress } from "./builder-page.js";
import { part } from "./page-parts.js";
import {
  insertTask,
  moveTask,
  openEditorIn,
  placeOf,
  removeTask,
  rowOf,
  undoRemoval,
} from "./builder-rows.js";
import { edit, editByTyping, refresh } from "./builder-saving.js";

const MINUTES_STEP = 5;

/** What to do when the sheet that was asked for is shown. @type {(() => void) | null} */
let whenShown = null;

/** @param {HTMLInputElement} field @param {number} number */
function withinLimits(field, number) {
  return Math.min(Math.max(Math.round(number), Number(field.min)), Number(field.max));
}

/** @param {HTMLInputElement} field */
function editNumber(field) {
  const typed = field.value === "" ? field.defaultValue : field.value;
  const value = withinLimits(field, Number(typed));
  const { edit: kind = "", mark } = field.dataset;
  edit(mark ? { kind, value, mark: Number(mark) } : { kind, value });
}

/** @param {HTMLSelectElement} list */
function editChoice(list) {
  const kind = list.dataset.edit ?? "";
  const value = kind === "genre" ? list.value : JSON.parse(list.value);
  edit(rowOf(list) ? { kind, value, place: placeOf(list) } : { kind, value });
}

/** To the next five minutes. @param {1 | -1} direction */
function stepMinutes(direction) {
  const field = /** @type {HTMLInputElement} */ (part('[data-edit="minutes"]'));
  const round = direction > 0 ? Math.floor : Math.ceil;
  const steps = round(Number(field.value) / MINUTES_STEP) + direction;
  field.value = String(withinLimits(field, steps * MINUTES_STEP));
  editNumber(field);
}

function focusEditor() {
  const editor = document.querySelector("[data-editing] [data-own-editor]");
  editor?.querySelector("textarea")?.focus({ preventScroll: true });
  editor?.scrollIntoView({ block: "nearest" });
}

/** The same button of the next task takes the focus. @param {HTMLElement} button */
function remove(button) {
  const row = rowOf(button);
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  const heir = neighbour && part('[data-press="remove"]', neighbour);
  removeTask(row);
  (heir ?? part('[data-press="write"]')).focus({ preventScroll: true });
}

/** @param {HTMLElement} button @param {number} step */
function move(button, step) {
  moveTask(rowOf(button), step);
  button.scrollIntoView({ block: "nearest" });
}

builder.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.edit === "title") {
    editByTyping({ kind: "title", value: target.value });
  }
});
builder.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.edit) return;
  if (target instanceof HTMLSelectElement) editChoice(target);
  if (target instanceof HTMLInputElement && target.type === "number") editNumber(target);
});
builder.addEventListener("own-task:changed", (event) => {
  const { target, detail } = /** @type {CustomEvent} */ (event);
  const place = placeOf(/** @type {Element} */ (target));
  editByTyping({ kind: "rewrite", place, value: detail });
});
builder.addEventListener("own-task:done", ({ target }) => {
  const row = rowOf(/** @type {Element} */ (target));
  openEditorIn(null);
  whenShown = () => part('[data-press="rewrite"]', row)?.focus();
  refresh();
});
builder.addEventListener("sheet:shown", () => {
  whenShown?.();
  whenShown = null;
});

onPress("shorten", () => stepMinutes(-1));
onPress("lengthen", () => stepMinutes(1));
onPress("raise", (button) => move(button, -1));
onPress("lower", (button) => move(button, 1));
onPress("remove", remove);
onPress("undo", undoRemoval);
onPress("redraw", (button) => edit({ kind: "other_numbers", place: placeOf(button) }));
onPress("rewrite", (button) => {
  openEditorIn(rowOf(button));
  whenShown = focusEditor;
  refresh();
});
onPress("write", () => {
  // A second press must not leave a blank task behind.
  if (document.querySelector(".awaited[data-editing]")) return;
  const open = /** @type {HTMLTextAreaElement | null} */ (part("[data-editing] textarea"));
  if (open?.value === "") return focusEditor();
  whenShown = focusEditor;
  insertTask({ points: 1, own: {} }, { isOpen: true });
});
