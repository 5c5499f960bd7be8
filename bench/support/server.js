// The server that a benchmark measures. It does not outlive the benchmark, even one that throws.
import { startServer } from "../../tests/support/server.js";
import { peakMegabytes } from "./measure.js";

/** @typedef {Awaited<ReturnType<typeof startServer>>} Running */

/** @type {Set<Server>} */
const alive = new Set();
process.prependOnceListener("exit", () => {
  for (const server of alive) server.kill();
});

export class Server {
  /** @param {string[]} [flags] of `tochki serve` */
  static async start(flags = []) {
    return new Server(flags, await startServer(flags));
  }

  /**
   * @param {string[]} flags
   * @param {Running} running
   */
  constructor(flags, running) {
    this.flags = flags;
    this.running = running;
    this.origin = running.origin;
    alive.add(this);
  }

  peakMegabytes() {
    return peakMegabytes(this.running.pid);
  }

  async kill() {
    alive.delete(this);
    await this.running.stop("SIGKILL");
  }

  /** Starts a killed server again, on the same port and with the same data. */
  async restart() {
    this.running = await startServer(this.flags, this.running.place);
    alive.add(this);
  }
}
