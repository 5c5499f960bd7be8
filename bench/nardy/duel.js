// Cubeless games between our network and GNU Backgammon's, neither looking ahead.
import { interval95, mean } from "../support/measure.js";
import { range } from "../support/schedule.js";
import { playGame } from "./game.js";
import { Network, mapWithGnubg } from "./players.js";

/**
 * Each seed's dice are played twice, with the sides swapped.
 * @param {number} games
 */
export async function duel(games) {
  /** @type {Map<import("./players.js").Gnubg, Network>} */
  const opponents = new Map();
  const seeds = range(Math.ceil(games / 2));
  const pointsAGame = await mapWithGnubg(seeds, async (seed, gnubg) => {
    const network = opponents.get(gnubg) ?? new Network();
    opponents.set(gnubg, network);
    const weStart = await playGame([network, gnubg], seed);
    const theyStart = await playGame([gnubg, network], seed);
    return (weStart.points - theyStart.points) / 2;
  });
  for (const network of opponents.values()) network.stop();
  return {
    games: 2 * seeds.length,
    points_a_game: mean(pointsAGame),
    interval_95: interval95(pointsAGame),
  };
}
