// The editor of a teacher's own task. Editors come and go, so every listener is the document's.
// It reports `own-task:changed` with the task, and `own-task:done`.

import {
  all,
  field,
  fitHeight,
  insertFormula,
  insertTable,
  one,
  readTask,
  rows,
} from "./own-task-fields.js";
import { previewOf } from "./own-task-preview.js";

/** @typedef {{ editor: HTMLElement, button: HTMLElement, value: string }} Press */

/** @param {Element} element @param {string} selector */
const around = (element, selector) => /** @type {HTMLElement} */ (element.closest(selector));

/** @param {HTMLElement} editor @param {Element | null} place */
function reportChange(editor, place = null) {
  previewOf(editor).noteChange(place);
  const detail = readTask(editor);
  editor.dispatchEvent(new CustomEvent("own-task:changed", { bubbles: true, detail }));
}

/** @param {HTMLElement[]} buttons @param {HTMLElement} chosen */
function pressOnly(buttons, chosen) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
}

/** @param {HTMLElement} editor @param {string} name @param {boolean} isOpen */
function showPart(editor, name, isOpen) {
  one(editor, `[data-part=${name}]`).hidden = !isOpen;
  one(editor, `[data-opener=${name}]`).hidden = isOpen;
}

/** @param {HTMLElement} editor @param {string} list */
const rowAdder = (editor, list) => one(editor, `[data-own=add-row][data-value=${list}]`);

/** @param {HTMLElement} editor */
function offerRows(editor) {
  for (const list of all(editor, "[data-list]")) {
    const isFull = list.children.length >= Number(list.dataset.most);
    rowAdder(editor, list.dataset.list ?? "").hidden = isFull;
  }
}

/** @param {HTMLElement} editor @param {string} position */
function setBoard(editor, position) {
  field(editor, "board").value = position;
  reportChange(editor);
}

/** @param {Press} press */
function chooseKind({ editor, button, value }) {
  editor.dataset.kind = value;
  pressOnly(all(editor, "[data-own=kind]"), button);
  reportChange(editor);
}

/** @param {Press} press */
function markRight({ editor, button }) {
  pressOnly(all(editor, "[data-own=right]"), button);
  reportChange(editor);
}

/** @param {Press} press */
function openPart({ editor, value }) {
  showPart(editor, value, true);
  one(editor, `[data-part=${value}] :is([data-own=preset], [data-field])`).focus();
}

/** @param {Press} press */
function closePart({ editor, button }) {
  const name = around(button, "[data-part]").dataset.part ?? "";
  field(editor, name).value = "";
  showPart(editor, name, false);
  one(editor, `[data-opener=${name}] button`).focus();
  reportChange(editor);
}

/** @param {Press} press */
function addRow({ editor, value }) {
  const list = one(editor, `[data-list=${value}]`);
  const blank = /** @type {HTMLTemplateElement} */ (one(editor, `[data-blank=${value}]`));
  if (list.children.length < Number(list.dataset.most)) list.append(blank.content.cloneNode(true));
  rows(editor, value).at(-1)?.querySelector("input")?.focus();
  offerRows(editor);
}

/** @param {Press} press */
function removeRow({ editor, button }) {
  const list = around(button, "[data-list]").dataset.list ?? "";
  around(button, ".own-row").remove();
  offerRows(editor);
  rowAdder(editor, list).focus();
  reportChange(editor);
}

/** @param {Press} press */
function toggleLine({ editor, button }) {
  const isDrawn = (/** @type {Element} */ line) => line.getAttribute("aria-checked") === "true";
  button.setAttribute("aria-checked", String(!isDrawn(button)));
  const pad = around(button, "[data-shape]");
  const digits = all(pad, "[data-own=line]").map((line) => Number(isDrawn(line)));
  setBoard(editor, `${pad.dataset.shape}:${digits.join("")}`);
}

/** @param {Press} press */
function showSnippets({ editor, button }) {
  one(editor, ".own-snippets").hidden = false;
  button.hidden = true;
  field(editor, "text").focus();
}

/** An unfinished task may be put aside too, by a second press. @param {Press} press */
async function finish({ editor }) {
  const faulty = await previewOf(editor).revealFaults();
  if (faulty) {
    faulty.querySelector(/** @type {"input"} */ ("[data-field]"))?.focus();
  } else {
    editor.dispatchEvent(new CustomEvent("own-task:done", { bubbles: true }));
  }
}

/** @type {Record<string, (press: Press) => unknown>} */
const ACTIONS = {
  kind: chooseKind,
  right: markRight,
  open: openPart,
  close: closePart,
  "add-row": addRow,
  "remove-row": removeRow,
  line: toggleLine,
  snippets: showSnippets,
  preset: ({ editor, value }) => setBoard(editor, value),
  formula: ({ editor, value }) => insertFormula(field(editor, "text"), value),
  table: ({ editor, value }) => insertTable(field(editor, "text"), value),
  done: finish,
};

/** @param {HTMLElement} editor @param {Element} target */
function press(editor, target) {
  const button = around(target, "[data-own]");
  if (!button) return;
  ACTIONS[button.dataset.own ?? ""]({ editor, button, value: button.dataset.value ?? "" });
}

/** @template {keyof DocumentEventMap} Name
 * @param {Name} name
 * @param {(editor: HTMLElement, target: Element, event: DocumentEventMap[Name]) => void} handle */
function listen(name, handle) {
  document.addEventListener(name, (event) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    const editor = around(target, "[data-own-editor]");
    if (editor) handle(editor, target, event);
  });
}

listen("click", press);

listen("input", (editor, target) => {
  if (target instanceof HTMLTextAreaElement) fitHeight(target);
  if (target === field(editor, "tried")) {
    previewOf(editor).noteChange(null);
  } else {
    reportChange(editor, target.closest("[data-place]"));
  }
});

listen("focusin", (_editor, target) => {
  if (target instanceof HTMLTextAreaElement) fitHeight(target);
});

listen("keydown", (editor, target, event) => {
  const isEnter = event.key === "Enter";
  if (target.matches("[data-own=line]") && (isEnter || event.key === " ")) {
    event.preventDefault();
    press(editor, target);
  } else if (isEnter && target instanceof HTMLInputElement) {
    // It would send the form that the editor stands in.
    event.preventDefault();
    previewOf(editor).stopTyping();
  }
});
