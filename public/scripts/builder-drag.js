// Dragging a task by its grip, with a mouse or a finger. The arrow keys move it too.
import { builder } from "./builder-page.js";
import { part } from "./page-parts.js";
import { moveTask, placeOf, rowOf, rows, shiftRow } from "./builder-rows.js";
import { edit, holdSheet, refresh } from "./builder-saving.js";

/** So near an edge of the screen, the sheet scrolls. */
const EDGE_PX = 90;
const SCROLL_PX = 10;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @type {{ row: HTMLElement, from: number, y: number, hasMoved: boolean } | null} */
let drag = null;

/** @param {Event} event */
function gripOf({ target }) {
  return target instanceof Element ? target.closest('[data-press="grip"]') : null;
}

/** @param {PointerEvent} event */
function pickUp(event) {
  const grip = gripOf(event);
  if (!grip || drag || event.button !== 0) return;
  drag = { row: rowOf(grip), from: placeOf(grip), y: event.clientY, hasMoved: false };
  drag.row.classList.add("dragged");
  holdSheet(true);
  requestAnimationFrame(follow);
}

function follow() {
  if (!drag) return;
  const { row, y, hasMoved } = drag;
  if (hasMoved) {
    scrollNearEdge(y);
    const to = rows().filter((other) => other !== row && middleOf(other) < y).length;
    if (to !== placeOf(row)) shiftRow(row, to);
  }
  requestAnimationFrame(follow);
}

/** @param {HTMLElement} row */
function middleOf(row) {
  const { top, height } = row.getBoundingClientRect();
  return top + height / 2;
}

/** @param {number} y */
function scrollNearEdge(y) {
  const paper = part(".draft-paper");
  const scrollsItself = paper.scrollHeight > paper.clientHeight;
  const head = part(".draft-head").getBoundingClientRect();
  const top = Math.max(0, head.bottom - EDGE_PX);
  const scroller = scrollsItself ? paper : window;
  if (y < top + EDGE_PX) scroller.scrollBy(0, -SCROLL_PX);
  else if (y > innerHeight - EDGE_PX) scroller.scrollBy(0, SCROLL_PX);
}

function drop() {
  if (!drag) return;
  const { row, from } = drag;
  drag = null;
  row.classList.remove("dragged");
  holdSheet(false);
  const to = placeOf(row);
  if (to === from) refresh();
  else edit({ kind: "move", place: from, to });
}

builder.addEventListener("pointerdown", pickUp);
addEventListener("pointermove", ({ clientY }) => {
  if (drag) drag = { ...drag, y: clientY, hasMoved: true };
});
addEventListener("pointerup", drop);
addEventListener("pointercancel", drop);
builder.addEventListener("keydown", (event) => {
  const grip = gripOf(event);
  if (!grip || drag || !(event.key in STEPS)) return;
  event.preventDefault();
  moveTask(rowOf(grip), STEPS[event.key]);
  grip.scrollIntoView({ block: "nearest" });
});
