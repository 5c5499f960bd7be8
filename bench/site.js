// The rate beside nginx, first visits in a real browser, and an author's commands.
// Usage: ./dev bench site [--only rate,visits,authoring] [--rounds N] [--seconds N] [--chapters N]
import { parseArgs } from "node:util";
import { authoringCosts } from "./site/authoring.js";
import { rateBesideNginx } from "./site/rate.js";
import { firstVisits } from "./site/visits.js";
import { runParts, wholeNumber } from "./support/options.js";
import { report } from "./support/report.js";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string" },
    rounds: { type: "string", default: "3" },
    seconds: { type: "string", default: "4" },
    chapters: { type: "string" },
  },
});
const rounds = wholeNumber(flags.rounds);
const seconds = wholeNumber(flags.seconds);
const mostChapters = flags.chapters ? wholeNumber(flags.chapters) : Infinity;

const parts = {
  rate: () => rateBesideNginx(rounds, seconds),
  visits: () => firstVisits(mostChapters),
  authoring: () => authoringCosts(rounds),
};
report(await runParts(parts, flags.only));
