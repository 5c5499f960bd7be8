// Our bots' plays and our bear-off chances, judged by GNU Backgammon in positions from its games.
import { answersOf } from "../support/commands.js";
import { interval95, mean } from "../support/measure.js";
import { range } from "../support/schedule.js";
import { playGame } from "./game.js";
import { mapWithGnubg } from "./players.js";

/** @typedef {import("./game.js").Turn} Turn */
/** @typedef {import("../support/report.js").Figures} Figures */

const LEVELS = ["easy", "medium", "hard"];
const JUDGE_PLIES = 2;
/** Turns in a row are much alike. The step is odd, so that both sides are judged. */
const TURNS_A_DECISION = 7;
const MOST_BEAR_OFFS = 300;

/** @param {Turn} turn */
function asCase(turn) {
  return `${turn.position} ${turn.dice}`;
}

/**
 * Every seventh turn, unless its play is forced.
 * @param {Turn[]} turns
 */
async function pickDecisions(turns) {
  const picked = turns.filter((_, index) => index % TURNS_A_DECISION === 0);
  const legal = await answersOf(["nardy", "moves"], picked.map(asCase));
  return picked.filter((_, index) => legal[index].plays.length > 1);
}

/**
 * What each play loses against the best of them all and the judge's own choice.
 * @param {import("./players.js").Gnubg} judge
 * @param {Turn} turn
 * @param {string[]} plays as the positions after them
 */
async function judgePlays(judge, turn, plays) {
  const rivals = new Set([...plays, await judge.play(turn.position, turn.dice, JUDGE_PLIES)]);
  if (rivals.size === 1) return plays.map(() => 0);

  /** @type {Record<string, number>} */
  const equities = {};
  for (const after of rivals) {
    const forOpponent = await judge.rate(after, JUDGE_PLIES);
    equities[after] = -forOpponent.equity;
  }
  const best = Math.max(...Object.values(equities));
  return plays.map((after) => best - equities[after]);
}

/**
 * The mean equity that each level loses in a decision. For scale, the same for the plays that were
 * made in the games: GNU Backgammon's without look-ahead.
 * @param {Turn[]} decisions
 */
async function meanLosses(decisions) {
  const players = [{ name: "gnubg_0_ply", plays: decisions.map((turn) => turn.after) }];
  for (const level of LEVELS) {
    const hints = await answersOf(["nardy", "hint", "--level", level], decisions.map(asCase));
    players.push({ name: level, plays: hints.map((hint) => hint.after) });
  }
  const judged = await mapWithGnubg([...decisions.entries()], ([index, turn], judge) => {
    const plays = players.map((player) => player.plays[index]);
    return judgePlays(judge, turn, plays);
  });

  /** @type {Figures} */
  const figures = { decisions: decisions.length };
  for (const [column, { name }] of players.entries()) {
    const losses = judged.map((row) => row[column]);
    figures[`${name}_loss`] = mean(losses);
    figures[`${name}_loss_interval_95`] = interval95(losses);
  }
  return figures;
}

/**
 * The largest gap between our winning chance and that of GNU Backgammon's tables, by our method.
 * @param {Turn[]} turns
 */
async function bearOffGaps(turns) {
  const positions = [...new Set(turns.map((turn) => turn.position))];
  // A position with contact gets an error, and so has no method.
  const answers = await answersOf(["nardy", "race"], positions);
  const races = answers.map((answer, index) => ({ ...answer, position: positions[index] }));

  /** @type {Figures} */
  const figures = {};
  for (const method of ["exact", "home"]) {
    const chosen = races.filter((race) => race.method === method).slice(0, MOST_BEAR_OFFS);
    const gaps = await mapWithGnubg(chosen, async (race, gnubg) => {
      const theirs = await gnubg.rate(race.position, 0);
      return Math.abs(race.win - theirs.win);
    });
    figures[`${method}_races`] = gaps.length;
    figures[`largest_${method}_win_gap`] = Math.max(...gaps);
  }
  return figures;
}

/** @param {number} gameCount */
export async function accuracy(gameCount) {
  const games = await mapWithGnubg(range(gameCount), (seed, gnubg) =>
    playGame([gnubg, gnubg], seed),
  );
  const turns = games.flatMap((game) => game.turns);
  const losses = await meanLosses(await pickDecisions(turns));
  return { ...losses, ...(await bearOffGaps(turns)) };
}
