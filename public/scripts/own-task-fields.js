// Reads a teacher's own task out of its editor, and types formulas and tables into it.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

const CARET = "…";

/** @param {ParentNode} parent @param {string} selector */
export const one = (parent, selector) =>
  /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @param {ParentNode} parent @param {string} selector */
export const all = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** A row's fields come after the task's own of the same name.
 * @param {ParentNode} parent @param {string} name */
export const field = (parent, name) =>
  /** @type {HTMLInputElement} */ (one(parent, `[data-field=${name}]`));

/** @param {HTMLElement} editor @param {string} list */
export const rows = (editor, list) => all(editor, `[data-list=${list}] > *`);

/** Half of an emoji, which a full field may cut in two, is not text to the server.
 * @param {ParentNode} parent @param {string} name */
export const valueOf = (parent, name) => field(parent, name).value.replace(/\p{Surrogate}/gu, "");

/** @param {HTMLElement} row */
function readOption(row) {
  return {
    text: valueOf(row, "text"),
    is_right: one(row, "[data-own=right]").getAttribute("aria-pressed") === "true",
    why: valueOf(row, "why"),
  };
}

/** @param {HTMLElement} row */
const readMistake = (row) => ({ answer: valueOf(row, "answer"), why: valueOf(row, "why") });

/** @param {HTMLElement} editor */
export function readTask(editor) {
  const options = rows(editor, "options").map(readOption);
  const hasOptions = options.some((option) => option.text || option.why);
  return {
    text: valueOf(editor, "text"),
    board: valueOf(editor, "board"),
    kind: editor.dataset.kind,
    answer: valueOf(editor, "answer"),
    is_exam_form: field(editor, "is_exam_form").checked,
    mistakes: rows(editor, "mistakes").map(readMistake),
    options: hasOptions ? options : [],
    hint: valueOf(editor, "hint"),
    solution: valueOf(editor, "solution"),
    section: valueOf(editor, "section") || null,
  };
}

/** Unlike setting the value, this can be undone, respects the limit and fires `input`.
 * @param {TextField} target @param {string} text */
function type(target, text) {
  target.focus();
  document.execCommand("insertText", false, text);
}

/** @param {TextField} target @param {string} latex with `CARET` where the selection goes */
export function insertFormula(target, latex) {
  const start = target.selectionStart ?? 0;
  const selected = target.value.slice(start, target.selectionEnd ?? start);
  const dollarsBefore = target.value.slice(0, start).split("$").length - 1;
  const isInFormula = dollarsBefore % 2 === 1;
  const dollar = isInFormula ? "" : "$";
  const [opening, closing] = latex.split(CARET);
  const beforeCaret = dollar + opening + selected;
  type(target, beforeCaret + closing + dollar);
  target.setSelectionRange(start + beforeCaret.length, start + beforeCaret.length);
}

/** It goes after the caret's line, and its first cell is selected to be typed over.
 * @param {TextField} target @param {string} sample */
export function insertTable(target, sample) {
  const lineEnd = target.value.indexOf("\n", target.selectionEnd ?? 0);
  const place = lineEnd < 0 ? target.value.length : lineEnd;
  const gap = place === 0 ? "" : "\n";
  target.setSelectionRange(place, place);
  type(target, gap + sample);
  const start = place + gap.length;
  target.setSelectionRange(start, start + sample.indexOf("|") - 1);
}

/** @param {HTMLTextAreaElement} area */
export function fitHeight(area) {
  const hiddenHeight = area.scrollHeight - area.clientHeight;
  if (hiddenHeight > 0) area.style.height = `${area.offsetHeight + hiddenHeight}px`;
}
