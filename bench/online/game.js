// One rated game between two new accounts.
import { LINES, planGame } from "./plan.js";

/** @typedef {import("../support/client.js").Client} Client */

const FIRST_RATING = 1500;
/** What Glicko-2 moves from the loser to the winner when both accounts are new. */
const FIRST_STAKE = 162;

/**
 * The lines drawn so far, in order.
 * @param {{ record: string }} view
 */
function linesIn(view) {
  const moves = new URLSearchParams(view.record).get("moves");
  return moves ? moves.split(".").map(Number) : [];
}

export class Game {
  sent = 0;
  confirmed = 0;
  /**
   * When each move reached the stream of the player who did not make it.
   * @type {number[]}
   */
  seenAt = [];

  /**
   * @param {string} path
   * @param {Client[]} players by seat
   * @param {number} seed
   */
  constructor(path, players, seed) {
    this.path = path;
    this.players = players;
    this.plan = planGame(seed);
  }

  async watch() {
    for (const [seat, player] of this.players.entries()) {
      await player.watch(this.path, (view) => this.#noteSeen(seat, linesIn(view).length));
    }
  }

  /**
   * @param {number} seat
   * @param {number} count of the moves that its player sees
   */
  #noteSeen(seat, count) {
    const now = performance.now();
    for (let number = 0; number < count; number++) {
      if (this.plan.moves[number].seat !== seat) this.seenAt[number] ??= now;
    }
  }

  countUnseen() {
    return this.plan.moves.filter((_, number) => this.seenAt[number] === undefined).length;
  }

  isDone() {
    return this.confirmed === LINES;
  }

  async sendNext() {
    const number = this.confirmed;
    const { line, seat } = this.plan.moves[number];
    this.sent = number + 1;
    await this.players[seat].act(this.path, { line: { number, line } });
    this.confirmed += 1;
  }

  hangUp() {
    for (const player of this.players) player.hangUp();
  }

  /** The game must hold every confirmed move in its place, and nothing that was not sent. */
  async audit() {
    const view = await this.players[0].snapshot(this.path);
    const stored = linesIn(view);
    const confirmed = this.plan.moves.slice(0, this.confirmed);
    const faults = {
      lost: confirmed.filter((move, number) => stored[number] !== move.line).length,
      doubled: Math.max(0, stored.length - this.sent),
      wrong_results: (await this.#isResultRight(view, stored.length === LINES)) ? 0 : 1,
    };
    return { stored: stored.length, faults };
  }

  /**
   * With its last line a game has the planned winner, and is counted once in both accounts. Before
   * that it is counted in neither.
   * @param {any} view
   * @param {boolean} hasLastLine
   */
  async #isResultRight(view, hasLastLine) {
    const winner = hasLastLine ? this.plan.winner : null;
    if (view.is_over !== hasLastLine || view.winner !== winner) return false;

    for (const [seat, player] of this.players.entries()) {
      const reply = await player.get("/onlayn/ya/dannye.json");
      const account = JSON.parse(reply.text);
      const rating = ratingAfter(seat, winner);
      const [, ratingInGame] = view.ratings[seat];
      if (Math.round(account.rating) !== rating) return false;
      if (account.games.length !== (hasLastLine ? 1 : 0)) return false;
      if (ratingInGame !== (hasLastLine ? rating : null)) return false;
    }
    return true;
  }
}

/**
 * @param {number} seat
 * @param {number | null} winner
 */
function ratingAfter(seat, winner) {
  if (winner === null) return FIRST_RATING;
  return seat === winner ? FIRST_RATING + FIRST_STAKE : FIRST_RATING - FIRST_STAKE;
}
