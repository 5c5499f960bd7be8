// A whole game on the rated board, worked out beforehand and apart from the server's rules.
import { draw } from "../support/chance.js";
import { range } from "../support/schedule.js";

const SIDE = 4;
const HORIZONTAL_LINES = (SIDE + 1) * SIDE;
export const LINES = 2 * HORIZONTAL_LINES;

/** Each box's four lines. The horizontal lines are numbered first, row by row. */
const BOXES = range(SIDE * SIDE).map((box) => {
  const row = Math.floor(box / SIDE);
  const top = box;
  const left = HORIZONTAL_LINES + box + row;
  return [top, top + SIDE, left, left + 1];
});

/**
 * @typedef {object} Plan
 * @property {{ line: number, seat: number }[]} moves
 * @property {number | null} winner a seat, or null for a tie
 */

/**
 * The lines are drawn in a random order. One who closes a box takes it and moves again.
 * @param {number} seed
 * @returns {Plan}
 */
export function planGame(seed) {
  const places = range(LINES).map((line) => draw(seed, line));
  const order = range(LINES).sort((one, other) => places[one] - places[other]);

  /** @type {Set<number>} */
  const drawn = new Set();
  const moves = [];
  const scores = [0, 0];
  let seat = 0;
  for (const line of order) {
    drawn.add(line);
    moves.push({ line, seat });
    const beside = BOXES.filter((sides) => sides.includes(line));
    const closed = beside.filter((sides) => sides.every((side) => drawn.has(side)));
    scores[seat] += closed.length;
    if (closed.length === 0) seat = 1 - seat;
  }

  if (scores[0] === scores[1]) return { moves, winner: null };
  return { moves, winner: scores[0] > scores[1] ? 0 : 1 };
}
