// Timed games between friends over real HTTP with durable writes, each player with a stream of his own.
// Usage: ./dev bench online [--ceiling]
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../tests/support/server.js";
import { inOneLine, p95, peakMegabytes, report } from "./support/measure.js";
import { Client } from "./support/school.js";

const [BETWEEN_MOVES_MS, MOVES, GAMES_AN_ADDRESS] = [2000, 20, 500];

/** @param {string} snapshot */
const movesIn = (snapshot) => snapshot.match(/moves=([\d.]+)/)?.[1].split(".").length ?? 0;

/** @param {string} origin @param {number} index */
async function startGame(origin, index) {
  const address = `127.0.1.${Math.floor(index / GAMES_AN_ADDRESS)}`;
  const players = [new Client(origin, address), new Client(origin, address)];
  const path = (await players[0].post("/onlayn", { board: "4x4", pace: "2" })).location;
  await players[1].post(path, { action: "sit" });
  if (JSON.parse((await players[0].ask(`${path}/snimok`)).page).state.seat === 1) players.reverse();
  const game = { path, players, sent: /** @type {number[]} */ ([]), delays: /** @type {number[]} */ ([]) };
  for (const [seat, player] of players.entries()) {
    await player.watch(`${path}/potok`, (event) => {
      for (let move = movesIn(event) - 1; move >= 0; move--) if (move % 2 !== seat) game.delays[move] ??= performance.now() - game.sent[move];
    });
  }
  return game;
}

/** The 20 horizontal lines close no box, so the players alternate. @param {Awaited<ReturnType<typeof startGame>>} game @param {number} first */
async function play(game, first) {
  for (let number = 0; number < MOVES; number++) {
    // Counted from when the move was due, so a late one is not flattered.
    game.sent[number] = first + BETWEEN_MOVES_MS * number;
    await sleep(game.sent[number] - performance.now());
    await game.players[number % 2].ask(`${game.path}/hod`, JSON.stringify({ line: { number, line: number } }), "application/json");
  }
}

/** A move is lost if its opponent never saw it, or the server does not hold it after a kill. @param {number} count */
async function load(count) {
  const flags = ["--public-url", "http://127.0.0.1"];
  const [server, games] = [await startServer(flags), /** @type {Awaited<ReturnType<typeof startGame>>[]} */ ([])];
  while (games.length < count) games.push(...(await Promise.all(Array.from({ length: 50 }, (_, index) => startGame(server.origin, games.length + index)))));
  const began = performance.now() + 500;
  await Promise.all(games.map((game, index) => play(game, began + BETWEEN_MOVES_MS * ((index * 0.618) % 1))));
  await sleep(2000);
  const delays = games.flatMap((game) => game.sent.map((_, move) => game.delays[move] ?? Infinity));
  const figures = { games: count, move_p95_ms: p95(delays), rss_mb: peakMegabytes(server.pid), lost: delays.filter((delay) => delay === Infinity).length };
  await server.stop("SIGKILL");

  const restarted = await startServer(flags, server.place);
  const reader = new Client(restarted.origin);
  for (const game of games) figures.lost += MOVES - movesIn((await reader.ask(`${game.path}/snimok`)).page);
  await restarted.stop("SIGKILL");
  console.log(inOneLine(figures));
  return figures;
}

if (process.argv.includes("--ceiling")) {
  for (const count of [3000, 4000, 5000, 6000, 8000]) if ((await load(count)).move_p95_ms > 100) break;
} else report(await load(2000));
