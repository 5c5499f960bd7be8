// GNU Backgammon and our network, as processes that answer one question after another.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { BINARY } from "../../tests/support/programs.js";
import { scratchFolder } from "../../tests/support/server.js";
import { mapAtOnce } from "../support/schedule.js";

/** GNU Backgammon sleeps after each call from Python, so many of it work at once. */
const MOST_GNUBGS = 24;

/** With no window, no sound and no settings of the user's. */
export const GNUBG_FLAGS = ["-t", "-q", "-r"];
export const GNUBG_ENV = { ...process.env, HOME: scratchFolder() };

/**
 * Returns a function that sends a line and waits for the line that answers it.
 * @param {NodeJS.WritableStream} input
 * @param {NodeJS.ReadableStream} output
 */
function talkTo(input, output) {
  const lines = createInterface(output)[Symbol.asyncIterator]();
  return async (/** @type {string} */ question) => {
    input.write(`${question}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`no answer to "${question}"`);
    return value;
  };
}

export class Gnubg {
  constructor() {
    const child = spawn("gnubg", [...GNUBG_FLAGS, "-p", "bench/peers/gnubg_plays.py"], {
      env: GNUBG_ENV,
      stdio: ["ignore", "ignore", "inherit", "pipe"],
    });
    this.socket = /** @type {import("node:net").Socket} */ (child.stdio[3]);
    this.ask = talkTo(this.socket, this.socket);
  }

  /**
   * The position after its best play, with the other side on roll.
   * @param {string} position
   * @param {string} dice
   * @param {number} [plies]
   */
  play(position, dice, plies = 0) {
    return this.ask(`play ${position} ${dice} ${plies}`);
  }

  /**
   * Cubeless, for the side on roll.
   * @param {string} position
   * @param {number} plies
   */
  async rate(position, plies) {
    const answer = await this.ask(`rate ${position} ${plies}`);
    const [win, equity] = answer.split(" ").map(Number);
    return { win, equity };
  }

  stop() {
    this.socket.end();
  }
}

/** Our network with no look-ahead. */
export class Network {
  constructor() {
    this.child = spawn(BINARY, ["nardy", "hint", "--plies", "0"]);
    this.ask = talkTo(this.child.stdin, this.child.stdout);
  }

  /**
   * @param {string} position
   * @param {string} dice
   * @returns {Promise<string>}
   */
  async play(position, dice) {
    return JSON.parse(await this.ask(`${position} ${dice}`)).after;
  }

  stop() {
    this.child.stdin.end();
  }
}

/**
 * Like `map`, with the items shared out among many processes of GNU Backgammon.
 * @template Item, Result
 * @param {Item[]} items
 * @param {(item: Item, gnubg: Gnubg) => Promise<Result>} work
 */
export async function mapWithGnubg(items, work) {
  const gnubgs = items.slice(0, MOST_GNUBGS).map(() => new Gnubg());
  const results = await mapAtOnce(items, gnubgs.length, (item, index) => work(item, gnubgs[index]));
  for (const gnubg of gnubgs) gnubg.stop();
  return results;
}
