// Typing points into the table as fast as sheets can be turned.
import {
  absentSign,
  cellsIn,
  columnsOf,
  complain,
  isCell,
  isMark,
  isVariant,
  meaning,
  noPupilComplaint,
  rangeComplaint,
  root,
  rowOf,
  rowsFrom,
  rowsNamed,
  tableRowOf,
} from "./points-cells.js";
import { showKeyFor } from "./points-key.js";
import { BadBlock, readBlock } from "./points-paste.js";
import { enter, enteredValue, hasUnsaved, save } from "./points-saving.js";

/** @typedef {HTMLInputElement} Cell */
/** @typedef {{cell: Cell, value: string}} Entry */

/** The absence sign's key in the Latin layout, its sound there, and a key of the numeric pad. */
const OTHER_ABSENT_KEYS = ["y", "n", "*"];

const finder = /** @type {HTMLInputElement} */ (root.querySelector("[type=search]"));
/** For each change, what it replaced. @type {Entry[][]} */
const undoable = [];
/** @type {Cell | undefined} */
let lastFocused;

/** @param {Cell | undefined} cell */
function goTo(cell) {
  cell?.focus({ preventScroll: true });
  cell?.select();
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Typing passes over the teacher's own mark, which is seldom needed. @param {Element} row */
const typedCells = (row) => cellsIn(row).filter((cell) => !isMark(cell));

/** @param {Cell} cell @param {number} direction */
function aboveOrBelow(cell, direction) {
  const column = columnsOf(rowOf(cell)).indexOf(cell);
  const row = rowsFrom(cell, direction).find((other) => columnsOf(other)[column]);
  return row && columnsOf(row)[column];
}

/** @param {Cell} cell @param {number} direction */
function beside(cell, direction) {
  const cells = cellsIn(rowOf(cell));
  return cells[cells.indexOf(cell) + direction];
}

/** Where the next pupil (1) begins, or the one before (-1).
 * @param {Cell} cell @param {number} direction */
function otherPupil(cell, direction) {
  if (isMark(cell)) return aboveOrBelow(cell, direction);
  return rowsFrom(cell, direction).flatMap(typedCells).at(0);
}

/** @param {Cell} cell */
function following(cell) {
  const next = beside(cell, 1);
  return next && !isMark(next) ? next : otherPupil(cell, 1);
}

/** @param {Cell} cell */
function preceding(cell) {
  const [above] = rowsFrom(cell, -1);
  return beside(cell, -1) ?? (above && typedCells(above).at(-1));
}

/** An absence and points exclude each other. @param {Entry} entry @returns {Entry[]} */
function withConsequences({ cell, value }) {
  const cells = cellsIn(tableRowOf(cell));
  const mark = /** @type {Cell} */ (cells.find(isMark));
  if (value === absentSign) {
    const tasks = cells.filter((other) => other !== mark && !isVariant(other));
    return [...tasks.map((task) => ({ cell: task, value: "" })), { cell: mark, value }];
  }
  const endsAbsence = value !== "" && cell !== mark && enteredValue(mark.name) === absentSign;
  return endsAbsence
    ? [
        { cell, value },
        { cell: mark, value: "" },
      ]
    : [{ cell, value }];
}

/** Enters all of these as one step of undoing, or refuses them all. @param {Entry[]} entries */
function change(entries) {
  for (const { cell, value } of entries) {
    const { wasPresent } = tableRowOf(cell).dataset;
    if (value === absentSign && wasPresent) return refuse(cell, wasPresent);
  }
  /** @type {Entry[]} */
  const replaced = [];
  for (const { cell, value } of entries.flatMap(withConsequences)) {
    const before = enteredValue(cell.name);
    cell.value = before;
    if (before === value) continue;
    replaced.push({ cell, value: before });
    enter(cell.name, value);
  }
  if (replaced.length > 0) undoable.push(replaced);
  return true;
}

/** @param {Cell} cell @param {string} words */
function refuse(cell, words) {
  cell.value = enteredValue(cell.name);
  cell.setAttribute("aria-invalid", "true");
  cell.select();
  complain(cell, words);
  return false;
}

function undo() {
  const replaced = undoable.pop() ?? [];
  for (const { cell, value } of replaced) enter(cell.name, value);
  goTo(replaced[0]?.cell);
}

/** @param {Cell} cell */
function takeFirstDigit(cell) {
  const digit = cell.dataset.halfTyped ?? "";
  delete cell.dataset.halfTyped;
  return digit;
}

/** A first digit that gets no second one is the whole number. @param {Cell} cell */
function finishTyping(cell) {
  const digit = takeFirstDigit(cell);
  if (digit) change([{ cell, value: digit }]);
}

/** @param {Cell} cell @param {string} typed */
function type(cell, typed) {
  const isAbsence = OTHER_ABSENT_KEYS.includes(typed.toLowerCase());
  const value = isAbsence ? absentSign : meaning(cell, typed);
  if (value === null) {
    refuse(cell, rangeComplaint(cell));
    return;
  }
  const mayGrow = /^[1-9]$/.test(typed) && meaning(cell, `${typed}0`) !== null;
  if (mayGrow) {
    cell.dataset.halfTyped = typed;
    cell.value = typed;
    return;
  }
  if (value === absentSign) cell.value = enteredValue(cell.name);
  if (!change([{ cell, value }]) || value === "") return;
  cell.removeAttribute("aria-invalid");
  const next = value === absentSign ? otherPupil(cell, 1) : following(cell);
  goTo(next ?? cell);
}

/** @param {Cell} cell */
function rubOut(cell) {
  if (takeFirstDigit(cell)) {
    change([{ cell, value: "" }]);
    return;
  }
  const mark = cellsIn(rowOf(cell)).find(isMark);
  if (mark?.value === absentSign) {
    change([{ cell: mark, value: "" }]);
    return;
  }
  const target = cell.value === "" ? preceding(cell) : cell;
  if (target) change([{ cell: target, value: "" }]);
  goTo(target);
}

/** What the key does, if it is one of ours. @param {Cell} cell @param {KeyboardEvent} event */
function actionOf(cell, { key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey) return code === "KeyZ" && !shiftKey ? undo : undefined;
  if (altKey) return undefined;
  if (code === "Slash" || key === "/") return () => finder.focus();
  const isHalfTyped = "halfTyped" in cell.dataset;
  /** @param {Cell | undefined} target */
  const moveTo = (target) => () => {
    finishTyping(cell);
    goTo(target ?? cell);
  };
  switch (key) {
    case "ArrowLeft":
      return moveTo(beside(cell, -1));
    case "ArrowRight":
      return moveTo(beside(cell, 1));
    case "ArrowUp":
      return moveTo(aboveOrBelow(cell, -1));
    case "ArrowDown":
      return moveTo(aboveOrBelow(cell, 1));
    case " ":
      return moveTo(following(cell));
    case "Enter":
      return moveTo(isHalfTyped ? following(cell) : otherPupil(cell, shiftKey ? -1 : 1));
    case "Backspace":
      return () => rubOut(cell);
    case "Delete":
      return () => {
        takeFirstDigit(cell);
        change([{ cell, value: "" }]);
      };
    default:
      return undefined;
  }
}

/** @param {Cell} cell @param {string} block */
function paste(cell, block) {
  takeFirstDigit(cell);
  try {
    change(readBlock(cell, block));
  } catch (error) {
    if (!(error instanceof BadBlock)) throw error;
    refuse(cell, error.message);
  }
}

function findPupil() {
  const [row] = rowsNamed(finder.value);
  if (!row) {
    complain(finder, noPupilComplaint(finder.value));
    finder.select();
    return;
  }
  finder.value = "";
  goTo(cellsIn(row)[0]);
}

root.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (target === finder && key === "Enter") {
    event.preventDefault();
    findPupil();
  }
  if (target === finder && key === "Escape") goTo(lastFocused);
  const action = isCell(target) && actionOf(target, event);
  if (!action) return;
  event.preventDefault();
  action();
});

// A telephone's keyboard names no keys, so signs are taken as they arrive in the cell.
root.addEventListener("input", (event) => {
  const { target } = event;
  if (!isCell(target)) return;
  const firstDigit = takeFirstDigit(target);
  const sign = event instanceof InputEvent ? event.data : null;
  type(target, sign ? firstDigit + sign : target.value.trim());
});

root.addEventListener("paste", (event) => {
  if (!isCell(event.target)) return;
  event.preventDefault();
  paste(event.target, event.clipboardData?.getData("text/plain") ?? "");
});

root.addEventListener("focusin", ({ target }) => {
  if (!isCell(target)) return;
  if (lastFocused) rowOf(lastFocused).classList.remove("current");
  rowOf(target).classList.add("current");
  lastFocused = target;
  target.select();
  showKeyFor(target);
});

root.addEventListener("focusout", ({ target }) => {
  if (!isCell(target)) return;
  finishTyping(target);
  if (target.value === enteredValue(target.name)) target.removeAttribute("aria-invalid");
});

root.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.points) {
    const [cell] = cellsIn(rowOf(target));
    change([{ cell, value: target.dataset.points }]);
  } else if ("markAbsent" in target.dataset) {
    if (lastFocused) type(lastFocused, absentSign);
    else complain(target, target.dataset.markAbsent ?? "");
  }
});

// Marks are approved only once every cell has been saved.
root.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || !hasUnsaved()) return;
  event.preventDefault();
  await save();
  if (!hasUnsaved()) form.requestSubmit(submitter);
});

addEventListener("beforeunload", (event) => {
  if (lastFocused) finishTyping(lastFocused);
  if (hasUnsaved()) event.preventDefault();
});

root.classList.add("scripted");
// What was typed before this script came is entered now.
for (const cell of cellsIn(root).filter(({ value, defaultValue }) => value !== defaultValue)) {
  const value = meaning(cell, cell.value.trim());
  if (value === null) refuse(cell, rangeComplaint(cell));
  else change([{ cell, value }]);
}
