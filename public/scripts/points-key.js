// Keeps in view the key of the sheet that is being entered.
import { cellsIn, isVariant, root, rowOf, tableRowOf } from "./points-cells.js";
import { enteredValue } from "./points-saving.js";

const pane = /** @type {HTMLElement} */ (root.querySelector("[data-key]"));
const reminder = /** @type {HTMLElement} */ (root.querySelector(".points-answer"));
const address = pane.dataset.key ?? "";
const isByVariant = address.endsWith("variant=");
/** By the variant's number, or by the pupil's id. @type {Map<string, Promise<string | null>>} */
const keys = new Map();
/** @type {HTMLInputElement | null} */
let current = null;

/** @param {string} owner */
async function fetchKey(owner) {
  const response = await fetch(address + owner).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => null) : null;
  if (html === null) keys.delete(owner);
  return html;
}

/** @param {string} owner */
function keyOf(owner) {
  if (!keys.has(owner)) keys.set(owner, fetchKey(owner));
  return keys.get(owner);
}

/** Empty until the sheet's variant is typed. @param {HTMLInputElement} cell */
function ownerOf(cell) {
  if (!isByVariant) return rowOf(cell).dataset.row ?? "";
  const variant = cellsIn(tableRowOf(cell)).find(isVariant);
  return variant ? enteredValue(variant.name) : "1";
}

/** @param {HTMLInputElement} cell */
export async function showKeyFor(cell) {
  current = cell;
  const owner = ownerOf(cell);
  reminder.textContent = "";
  // Until the right key has come, another's must not pass for it.
  pane.classList.add("stale");
  pane.classList.toggle("no-variant", owner === "");
  const html = owner && (await keyOf(owner));
  if (!html || cell !== current) return;
  pane.innerHTML = html;
  pane.classList.remove("stale");
  const task = cell.name.split(".")[1];
  const line = pane.querySelector(`[data-task="${task}"]`);
  if (!(line instanceof HTMLElement)) return;
  line.setAttribute("aria-current", "true");
  reminder.textContent = `${reminder.dataset.words} ${line.querySelector("b")?.textContent}`;
}
