// What opens over the journal: the card of a cell, and the forms of a column and of the terms.
// Each shows the middle of a page that also works by itself.
import { ask, describe, stopAt } from "./journal-board.js";
import { pageOf, part } from "./page-parts.js";

const GAP = 8;

export const popup = /** @type {HTMLDialogElement} */ (part("[data-cell-popup]"));
const dialog = /** @type {HTMLDialogElement} */ (part("[data-sheet-dialog]"));
/** @type {string | undefined} */
let openStop;

/** `undefined` if the page does not come. @param {string} address */
async function fetchSheet(address) {
  try {
    const page = await pageOf(await ask(address));
    return /** @type {HTMLElement | null} */ (page.querySelector("[data-sheet]")) ?? undefined;
  } catch {
    return undefined;
  }
}

export function openCell() {
  return popup.open ? stopAt(openStop) : undefined;
}

/** Beside the cell, and within the window. A phone's styles put it at the bottom instead. */
function placePopup() {
  const cell = openCell()?.getBoundingClientRect();
  if (!cell) return;
  const { width, height } = popup.getBoundingClientRect();
  const fitsRight = cell.right + width + 2 * GAP < innerWidth;
  const left = fitsRight ? cell.right + GAP : cell.left - width - GAP;
  const top = Math.min(cell.top - GAP, innerHeight - height - GAP);
  popup.style.setProperty("--left", `${Math.max(GAP, left)}px`);
  popup.style.setProperty("--top", `${Math.max(GAP, top)}px`);
}

/** The chooser is there at once; the rest follows from the server. @param {HTMLElement} cell */
export async function showCell(cell) {
  closeCell();
  const stop = cell.dataset.stop;
  const { pupil, work } = describe(cell);
  const about = Object.assign(document.createElement("p"), { textContent: work });
  openStop = stop;
  cell.classList.add("open");
  part("h2", popup).textContent = pupil;
  part(".journal-chooser", popup).hidden = cell.dataset.cell !== "set";
  part("[data-content]", popup).replaceChildren(about);
  popup.show();
  placePopup();
  const sheet = await fetchSheet(cell.getAttribute("href") ?? "");
  if (!sheet || openStop !== stop) return;
  part("[data-content]", popup).replaceChildren(sheet);
  placePopup();
}

export function closeCell() {
  const cell = openCell();
  const hasFocus = popup.contains(document.activeElement);
  popup.close();
  cell?.classList.remove("open");
  if (hasFocus) cell?.focus({ preventScroll: true });
}

/** @param {string} address */
export async function showSheet(address) {
  const sheet = await fetchSheet(address);
  if (!sheet) {
    location.assign(address);
    return;
  }
  if (dialog.open) return;
  part("h2", dialog).textContent = sheet.dataset.sheet ?? "";
  part("[data-content]", dialog).replaceChildren(sheet);
  dialog.showModal();
}

part("[data-close]", popup).addEventListener("click", closeCell);
part("[data-close]", dialog).addEventListener("click", () => dialog.close());
addEventListener("scroll", placePopup, { capture: true, passive: true });
