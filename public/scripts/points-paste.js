// Reads a block copied from a spreadsheet. Either all of it fits, or none of it is entered.
import {
  absentSign,
  columnsOf,
  isMark,
  meaning,
  noPupilComplaint,
  rangeComplaint,
  root,
  rowOf,
  rowsFrom,
  rowsNamed,
} from "./points-cells.js";

/** @typedef {{cell: HTMLInputElement, value: string}} Entry */

/** Its message is for the teacher. */
export class BadBlock extends Error {}

/** @param {string} text */
const isName = (text) => /\p{L}{2}/u.test(text);

/** A line that begins with a name goes to that pupil, wherever he is in the list.
 * @param {string} name */
function rowNamed(name) {
  const rows = rowsNamed(name);
  if (rows.length !== 1) throw new BadBlock(noPupilComplaint(name));
  return rows[0];
}

/** @param {(HTMLInputElement | undefined)[]} cells @param {string[]} texts */
function readLine(cells, texts) {
  if (texts.slice(cells.length).some(Boolean)) throw new BadBlock(root.dataset.tooWide);
  /** @type {Entry[]} */
  const entries = [];
  for (const [place, text] of texts.entries()) {
    const cell = cells[place];
    if (!cell) continue;
    const value = meaning(cell, text);
    if (value === null) throw new BadBlock(rangeComplaint(cell));
    if (value === absentSign) return [{ cell, value }];
    entries.push({ cell, value });
  }
  return entries;
}

/** @param {HTMLInputElement} corner @param {string} block @returns {Entry[]} */
export function readBlock(corner, block) {
  const lines = block.replace(/[\r\n]+$/, "").split(/\r?\n/);
  const rows = [rowOf(corner), ...rowsFrom(corner, 1)];
  const firstColumn = columnsOf(rowOf(corner)).indexOf(corner);
  const isInTable = corner.closest("table") !== null;
  return lines.flatMap((line, place) => {
    const texts = line.split("\t").map((text) => text.trim());
    const row = isInTable && isName(texts[0]) ? rowNamed(texts.shift() ?? "") : rows[place];
    if (!row) throw new BadBlock(root.dataset.tooLong);
    const cells = columnsOf(row).slice(firstColumn);
    // A column of sums must not become the teacher's own marks.
    const open = isMark(corner) ? cells : cells.filter((cell) => !cell || !isMark(cell));
    return readLine(open, texts);
  });
}
