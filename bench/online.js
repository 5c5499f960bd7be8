// Rated games over real HTTP with durable writes, played to their end; then a server killed again
// and again while moves are in flight.
// Usage: ./dev bench online [--games N] [--move-ms N] [--kills N] [--ceiling]
import { parseArgs } from "node:util";
import { startGames } from "./online/pairing.js";
import { LINES } from "./online/plan.js";
import { withRetries } from "./support/client.js";
import { auditAfterKill, failOnFaults, killRepeatedly } from "./support/kills.js";
import { p95, sum } from "./support/measure.js";
import { wholeNumber } from "./support/options.js";
import { addUp, printLine, report } from "./support/report.js";
import { mapAtOnce, range, sleepUntil, spread, waitUntil } from "./support/schedule.js";

/** @typedef {import("./online/game.js").Game} Game */

const MOST_GAMES_UNDER_KILLS = 200;
const AT_ONCE = 50;
const PATIENCE_FOR_STREAMS_MS = 30_000;
const SLOWEST_MOVE_MS = 100;

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "2000" },
    "move-ms": { type: "string", default: "2000" },
    kills: { type: "string", default: "20" },
    ceiling: { type: "boolean", default: false },
  },
});
const betweenMovesMs = wholeNumber(flags["move-ms"]);

/**
 * Plays every game to its end, and returns each move's delay: from when it was due until the
 * opponent saw it. So a move that waits behind a slow one is late too.
 * @param {Game[]} games
 */
async function playOnSchedule(games) {
  const began = performance.now();
  /**
   * @param {number} index of the game
   * @param {number} number of the move
   */
  const dueAt = (index, number) => began + betweenMovesMs * (number + spread(index));

  const playing = games.map(async (game, index) => {
    for (let number = 0; number < LINES; number++) {
      await sleepUntil(dueAt(index, number));
      await withRetries(() => game.sendNext());
    }
  });
  await Promise.all(playing);
  await waitUntil(() => games.every((game) => game.countUnseen() === 0), PATIENCE_FOR_STREAMS_MS);

  return games.flatMap((game, index) =>
    range(LINES).map((number) => (game.seenAt[number] ?? Infinity) - dueAt(index, number)),
  );
}

/** @param {number} count */
async function timeGames(count) {
  const { server, games } = await startGames(count);
  await mapAtOnce(games, AT_ONCE, (game) => game.watch());
  const delays = await playOnSchedule(games);
  const rss_mb = server.peakMegabytes();

  const audit = await auditAfterKill(server, games);
  await server.kill();
  const unseen = sum(games.map((game) => game.countUnseen()));
  const faults = addUp([audit.faults, { lost: unseen }]);
  failOnFaults(faults);

  const figures = { games: count, moves: delays.length, move_p95_ms: p95(delays), rss_mb };
  printLine("on schedule", { ...figures, ...faults });
  return { figures, faults };
}

/**
 * @param {number} count
 * @param {number} kills
 */
async function killGames(count, kills) {
  if (kills === 0) return { figures: { kills }, faults: {} };
  const { server, games } = await startGames(count);
  // The games start at different moves, so that every kill finds some at their last.
  await mapAtOnce([...games.entries()], AT_ONCE, async ([index, game]) => {
    const headStart = 1 + Math.floor((LINES - 1) * spread(index));
    while (game.confirmed < headStart) await game.sendNext();
  });
  const { counts, faults } = await killRepeatedly(server, games, kills);
  await server.kill();
  failOnFaults(faults);
  return { figures: counts, faults };
}

async function findCeiling() {
  let last = await timeGames(3000);
  for (const count of [4000, 5000, 6000, 8000]) {
    if (last.figures.move_p95_ms > SLOWEST_MOVE_MS) break;
    last = await timeGames(count);
  }
  report({ ...last.figures, ...last.faults });
}

async function measure() {
  const count = wholeNumber(flags.games);
  const kills = wholeNumber(flags.kills, 0);
  const timed = await timeGames(count);
  const killed = await killGames(Math.min(count, MOST_GAMES_UNDER_KILLS), kills);
  report({ ...timed.figures, ...killed.figures, ...addUp([timed.faults, killed.faults]) });
}

if (flags.ceiling) {
  await findCeiling();
} else {
  await measure();
}
