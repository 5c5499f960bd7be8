// A server of one's own, on loopback, with its data in a folder that can outlive it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "./programs.js";

const scratch = mkdtempSync(join(tmpdir(), "tochki-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
// nginx reads from it as another user.
chmodSync(scratch, 0o711);

export function scratchFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/**
 * To start a server again where it was, pass the `place` that it returned.
 * @param {string[]} flags
 * @param {{ data?: string, port?: string, stderr?: "inherit" | "ignore" }} place
 */
export async function startServer(
  flags,
  { data = scratchFolder(), port = "0", stderr = "inherit" } = {},
) {
  const words = ["serve", "--addr", `127.0.0.1:${port}`, "--data", data, ...flags];
  const child = spawn(BINARY, words, { stdio: ["ignore", "pipe", stderr] });
  const exited = once(child, "exit");
  const [outputOrExitCode] = await Promise.race([once(child.stdout, "data"), exited]);
  const greeting = String(outputOrExitCode);
  const origin = greeting.match(/http:\S+/)?.[0];
  if (!origin || !child.pid) throw new Error("the server did not start");
  return {
    origin,
    pid: child.pid,
    place: { data, port: new URL(origin).port },
    firstCode: greeting.match(/kod=(\S+)/)?.[1] ?? "",
    /** @param {NodeJS.Signals} signal */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
