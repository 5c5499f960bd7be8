// Beside GNU Backgammon: our speed, a duel with it, and our accuracy as it judges it.
// Usage: ./dev bench nardy [--only speed,duel,accuracy] [--games N] [--judged-games N]
import { parseArgs } from "node:util";
import { accuracy } from "./nardy/accuracy.js";
import { duel } from "./nardy/duel.js";
import { speed } from "./nardy/speed.js";
import { runParts, wholeNumber } from "./support/options.js";
import { report } from "./support/report.js";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string" },
    games: { type: "string", default: "4000" },
    "judged-games": { type: "string", default: "240" },
  },
});
const games = wholeNumber(flags.games, 4);
const judgedGames = wholeNumber(flags["judged-games"]);

const parts = {
  speed,
  duel: () => duel(games),
  accuracy: () => accuracy(judgedGames),
};
report(await runParts(parts, flags.only));
