// Kills a server while requests are in flight, and checks what it holds after each restart.
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "./client.js";
import { addUp, fail } from "./report.js";
import { mapAtOnce } from "./schedule.js";

/** @typedef {import("./report.js").Figures} Figures */
/** @typedef {import("./server.js").Server} Server */

/**
 * A pupil with answers to give, or a game with moves to make.
 * @typedef {object} Sender
 * @property {number} sent how many of its actions have been sent, at least once
 * @property {number} confirmed how many of those the server has confirmed
 * @property {() => boolean} isDone
 * @property {() => Promise<void>} sendNext sends the first action that is not confirmed
 * @property {() => void} hangUp
 * @property {() => Promise<Audit>} audit compares what the server holds with what it confirmed
 */

/**
 * @typedef {object} Audit
 * @property {number} stored how many of the sender's actions the server holds
 * @property {Figures} faults counts that must all be zero
 */

const SENDERS_AT_ONCE = 60;
/** Kills come after different pauses, so that they meet different moments of a commit. */
const PAUSES_MS = [1, 2, 3, 5, 8];

/**
 * Kills the server, starts it again, and audits the senders.
 * @param {Server} server
 * @param {Sender[]} senders
 */
export async function auditAfterKill(server, senders) {
  for (const sender of senders) sender.hangUp();
  await server.kill();
  await server.restart();
  const audits = await mapAtOnce(senders, SENDERS_AT_ONCE, (sender) => sender.audit());
  return {
    faults: addUp(audits.map((audit) => audit.faults)),
    storedUnconfirmed: audits.filter((audit, index) => audit.stored > senders[index].confirmed)
      .length,
  };
}

/**
 * Lets the senders go as fast as they can, and kills the server in the midst of it.
 * @param {Server} server
 * @param {Sender[]} senders
 * @param {number} pauseMs from the first confirmation to the kill
 */
async function killInFlight(server, senders, pauseMs) {
  let isKilled = false;
  /** @type {Promise<void> | undefined} */
  let killing;

  async function killSoon() {
    await sleep(pauseMs);
    isKilled = true;
    await server.kill();
  }

  /** @param {Sender} sender */
  async function sendUntilKilled(sender) {
    try {
      while (!isKilled && !sender.isDone()) {
        await sender.sendNext();
        killing ??= killSoon();
      }
    } catch (error) {
      if (!isKilled || error instanceof Refusal) throw error;
    }
  }

  await Promise.all(senders.map(sendUntilKilled));
  await killing;
}

/**
 * Stops early at the first fault, or when nothing is left to send. What a kill cut off is sent
 * again after the restart, as a page would send it.
 * @param {Server} server
 * @param {Sender[]} senders
 * @param {number} kills
 */
export async function killRepeatedly(server, senders, kills) {
  const counts = { kills: 0, cut_off: 0, cut_off_but_stored: 0 };
  while (counts.kills < kills) {
    const busy = senders.filter((sender) => !sender.isDone()).slice(0, SENDERS_AT_ONCE);
    if (busy.length === 0) break;
    await killInFlight(server, busy, PAUSES_MS[counts.kills % PAUSES_MS.length]);
    const { faults, storedUnconfirmed } = await auditAfterKill(server, busy);
    counts.kills += 1;
    counts.cut_off += busy.filter((sender) => sender.sent > sender.confirmed).length;
    counts.cut_off_but_stored += storedUnconfirmed;
    if (Object.values(faults).some((count) => count > 0)) return { counts, faults };
  }
  if (counts.cut_off === 0) fail("no kill met a request in flight");

  const begun = senders.filter((sender) => sender.sent > 0);
  await mapAtOnce(begun, SENDERS_AT_ONCE, async (sender) => {
    while (!sender.isDone()) await sender.sendNext();
  });
  const { faults } = await auditAfterKill(server, begun);
  return { counts, faults };
}

/** @param {Figures} faults */
export function failOnFaults(faults) {
  for (const [name, count] of Object.entries(faults)) {
    if (count > 0) fail(`${name}: ${count}`);
  }
}
