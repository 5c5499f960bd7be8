// The page's queue of jobs for the worker, which starts with the first job.

/**
 * `reply` gets JSON, "" if the job has no answer, or null if the worker failed.
 * @typedef {object} Job
 * @property {string} name
 * @property {string} question
 * @property {((answer: string | null) => void) | null} reply
 */

/** A job that nobody waits for may run this long; then a fresh worker is cheaper. */
const GRACE_MS = 300;

/** @type {Job[]} */
let queue = [];
/** @type {Job | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;

/** @param {string | null} answer */
function finish(answer) {
  const reply = running?.reply;
  running = undefined;
  if (reply) reply(answer);
  runNext();
}

/** Fails the running job. The next one gets a fresh worker. */
function dropWorker() {
  worker?.terminate();
  worker = undefined;
  finish(null);
}

function startWorker() {
  const started = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => {
    if (data.error) {
      dropWorker();
    } else {
      finish(data.answer ?? "");
    }
  };
  started.onerror = dropWorker;
  return started;
}

function runNext() {
  if (running) return;
  running = queue.shift();
  if (!running) return;
  if (!worker) worker = startWorker();
  worker.postMessage([running.name, running.question]);
}

/** @param {Job} job */
function cancel(job) {
  job.reply = null;
  queue = queue.filter((other) => other !== job);
  setTimeout(() => {
    if (running === job) dropWorker();
  }, GRACE_MS);
}

/**
 * Returns a function that cancels the job.
 * @param {string} name
 * @param {string} question
 * @param {Job["reply"]} reply
 */
export function think(name, question, reply) {
  const job = { name, question, reply };
  queue.push(job);
  runNext();
  return () => cancel(job);
}
