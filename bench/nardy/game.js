// A cubeless money game with dice from a seed.
import { draw } from "../support/chance.js";
import { sum } from "../support/measure.js";

const START = "4HPwATDgc/ABMA";
const CHECKERS = 15;
/** A side's 24 points, counted from its home, and then its bar. */
const PLACES = 25;
/** From here on a side's places are in the other's home, or on the bar. */
const FIRST_PLACE_AWAY = 18;

/** @typedef {{ play(position: string, dice: string): Promise<string> }} Player */
/** @typedef {{ position: string, dice: string, after: string }} Turn */

/**
 * A Position ID is base64. From each byte's lowest bit on, it has a 1 for each checker and a 0
 * after each place.
 * @param {string} position
 */
function checkersIn(position) {
  let bits = "";
  for (const byte of Buffer.from(position, "base64")) {
    for (let bit = 0; bit < 8; bit++) bits += (byte >> bit) & 1;
  }
  const counts = bits.split("0").map((run) => run.length);
  return { justMoved: counts.slice(0, PLACES), onRoll: counts.slice(PLACES, 2 * PLACES) };
}

/**
 * What the side that has just moved has won; 0 while the game goes on.
 * @param {string} position
 */
function pointsWon(position) {
  const { justMoved, onRoll } = checkersIn(position);
  if (sum(justMoved) > 0) return 0;
  if (sum(onRoll) < CHECKERS) return 1;
  return sum(onRoll.slice(FIRST_PLACE_AWAY)) > 0 ? 3 : 2;
}

/**
 * Returns the first player's points, and every turn.
 * @param {Player[]} players
 * @param {number} seed
 */
export async function playGame(players, seed) {
  /** @type {Turn[]} */
  const turns = [];
  let position = START;
  for (let thrown = 0; ; thrown++) {
    const roll = draw(seed, thrown) % 36;
    const firstDie = (roll % 6) + 1;
    const secondDie = Math.floor(roll / 6) + 1;
    if (turns.length === 0 && firstDie === secondDie) continue;

    const mover = turns.length % 2;
    const dice = `${firstDie}${secondDie}`;
    const after = await players[mover].play(position, dice);
    turns.push({ position, dice, after });
    const points = pointsWon(after);
    if (points > 0) return { points: mover === 0 ? points : -points, turns };
    position = after;
  }
}
