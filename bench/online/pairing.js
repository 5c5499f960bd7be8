// New accounts, paired by the rated queue.
import { Client, withRetries } from "../support/client.js";
import { mapAtOnce, range } from "../support/schedule.js";
import { Server } from "../support/server.js";
import { Game } from "./game.js";

const QUEUE = "/onlayn/ochered";
/** The server takes 300 passwords at once from one address. */
const SIGN_UPS_AN_ADDRESS = 250;
/** The server hashes two passwords at a time. */
const SIGN_UPS_AT_ONCE = 4;
const AT_ONCE = 50;

/**
 * A nickname has at most four digits, so a letter counts the ten thousands.
 * @param {number} index
 */
function nickname(index) {
  const letter = "abcdefg"[Math.floor(index / 10_000)];
  return `player-${letter}${index % 10_000}`;
}

/**
 * @param {string} origin
 * @param {number} index
 */
async function signUp(origin, index) {
  const player = new Client(origin, `127.0.1.${Math.floor(index / SIGN_UPS_AN_ADDRESS)}`);
  const form = { action: "register", name: nickname(index), password: "12345678" };
  await player.post("/onlayn/vhod", form);
  // The others take minutes to sign up, and the server would close an idle connection.
  player.hangUp();
  return player;
}

/**
 * The queue's page leads to the game, once there is one.
 * @param {Client} player
 */
async function findSeat(player) {
  const { location: path } = await player.get(QUEUE);
  if (!path.includes("/partiya/")) throw new Error("the queue left a player without a game");
  const view = await player.snapshot(path);
  return { player, path, seat: Number(view.seat) };
}

/**
 * A server with `count` rated games in which nobody has moved yet.
 * @param {number} count
 */
export async function startGames(count) {
  // With a public URL, the server takes a visitor's address from the proxy's header.
  const server = await Server.start(["--public-url", "http://127.0.0.1"]);
  const players = await mapAtOnce(range(2 * count), SIGN_UPS_AT_ONCE, (index) =>
    signUp(server.origin, index),
  );
  await mapAtOnce(players, AT_ONCE, (player) => player.post(QUEUE, { action: "join" }));
  const seats = await mapAtOnce(players, AT_ONCE, (player) => withRetries(() => findSeat(player)));

  /** @type {Map<string, Client[]>} */
  const pairs = new Map();
  for (const { player, path, seat } of seats) {
    const pair = pairs.get(path) ?? [];
    pair[seat] = player;
    pairs.set(path, pair);
  }
  if (pairs.size !== count) throw new Error(`the queue made ${pairs.size} games, not ${count}`);
  const games = [...pairs].map(([path, pair], seed) => new Game(path, pair, seed));
  return { server, games };
}
