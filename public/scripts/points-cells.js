// The cells of the page of points: where they are, what they accept, and how one is refused.

/** Long enough for a quick typist, who has gone on to other cells, to notice. */
const COMPLAINT_MS = 5000;
const GAP_PX = 6;

export const root = /** @type {HTMLElement} */ (document.querySelector("[data-script=points]"));
export const absentSign = root.dataset.absent ?? "";
const complaint = /** @type {HTMLElement} */ (root.querySelector(".points-complaint"));
let complaintTimer = 0;

/** @typedef {HTMLInputElement} Cell */

/** @param {unknown} target @returns {target is Cell} */
export const isCell = (target) =>
  target instanceof HTMLInputElement && target.matches(".points-cell");

/** @param {ParentNode} parent */
export const cellsIn = (parent) =>
  /** @type {Cell[]} */ ([...parent.querySelectorAll(".points-cell")]);

/** @param {Element} cell */
export const rowOf = (cell) => /** @type {HTMLElement} */ (cell.closest("[data-row]"));

/** @param {Cell} cell */
export const isMark = (cell) => cell.name.endsWith(".mark");

/** @param {Cell} cell */
export const isVariant = (cell) => cell.name.endsWith(".variant");

export const tableRows = () =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll("tr[data-row]")]);

/** The pupil's row in the table, also from his written answer. @param {Cell} cell */
export const tableRowOf = (cell) =>
  /** @type {HTMLElement} */ (root.querySelector(`tr[data-row="${rowOf(cell).dataset.row}"]`));

/** The rows above (-1) or below (1) a cell, the nearest first.
 * @param {Cell} cell @param {number} direction */
export function rowsFrom(cell, direction) {
  const rows = [...(cell.closest("[data-sheet]")?.querySelectorAll("[data-row]") ?? [])];
  const place = rows.indexOf(rowOf(cell));
  return direction > 0 ? rows.slice(place + 1) : rows.slice(0, place).reverse();
}

/** By column. A task that the pupil was not set has no cell. @param {Element} row */
export const columnsOf = (row) =>
  [...row.querySelectorAll("[data-column]")].map((column) => cellsIn(column).at(0));

/** The rows with this very name, or else with a name that begins so.
 * @param {string} typed @returns {HTMLElement[]} */
export function rowsNamed(typed) {
  const wanted = folded(typed);
  const nameOf = (/** @type {Element} */ row) => folded(row.querySelector("a")?.textContent ?? "");
  const exact = tableRows().filter((row) => nameOf(row) === wanted);
  return exact.length > 0 ? exact : tableRows().filter((row) => nameOf(row).startsWith(wanted));
}

/** Without case, and without the dots over a letter. @param {string} name */
function folded(name) {
  const undotted = name.normalize("NFD").replaceAll("\u0308", "");
  return undotted.toLowerCase().replace(/\s+/g, " ").trim();
}

/** What a cell holds after this is typed in it, or `null` if it makes no sense there.
 * @param {Cell} cell @param {string} typed */
export function meaning(cell, typed) {
  if (typed === "") return "";
  if (typed.toLowerCase() === absentSign) return absentSign;
  const { least = "", most = "" } = cell.dataset;
  const isTask = !isMark(cell) && !isVariant(cell);
  // A plus and an equals sign share a key.
  if (isTask && /^[+=]$/.test(typed)) return most;
  if (isTask && /^[-−–—]$/.test(typed)) return "0";
  const number = Number(typed);
  const fits = /^\d+$/.test(typed) && number >= Number(least) && number <= Number(most);
  return fits ? String(number) : null;
}

/** @param {Cell} cell */
export function rangeComplaint(cell) {
  const { least = "", most = "" } = cell.dataset;
  const rule = (root.dataset.range ?? "").replace("{least}", least).replace("{most}", most);
  return `${cell.getAttribute("aria-label")}: ${rule}`;
}

/** @param {string} name */
export const noPupilComplaint = (name) =>
  (root.dataset.noPupil ?? "").replace("{name}", () => name);

/** Says it right under the element. @param {Element} element @param {string} words */
export function complain(element, words) {
  complaint.textContent = words;
  const frame = root.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  const mostLeft = frame.width - complaint.offsetWidth;
  complaint.style.top = `${box.bottom - frame.top + GAP_PX}px`;
  complaint.style.left = `${Math.max(0, Math.min(box.left - frame.left, mostLeft))}px`;
  clearTimeout(complaintTimer);
  complaintTimer = window.setTimeout(() => complaint.replaceChildren(), COMPLAINT_MS);
}
