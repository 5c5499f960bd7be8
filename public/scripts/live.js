// Keeps a live page in step with the server. Snapshots come down a stream, or by polling if that
// fails; actions go up one at a time and wait in storage until the server has them.

/**
 * What the server sends. It is empty when nothing has changed.
 * @typedef {object} Snapshot
 * @property {number} [run] changes when the server starts again
 * @property {number} [number] higher for a newer state of the same run
 * @property {number | null} [clock] the server's time, for a page with a countdown
 * @property {unknown} [state] markup, or data for an island
 * @property {boolean} [gone] the page is no longer this visitor's to see
 * @property {string | null} [unclear] the id of a message that says why an answer was not counted
 */

const RETRY_MS = 1500;
/** The server speaks at least every 5 s. */
const SILENCE_MS = 12_000;
const PATIENCE_MS = 4000;
const REQUEST_TIMEOUT = 408;
const SIGNED_OUT_STATUSES = [401, 404, 410];

const root = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
const banner = /** @type {HTMLElement} */ (document.querySelector(".banner"));
const address = root.dataset.live;
const streamAddress = `${address}/potok`;
const snapshotAddress = `${address}/snimok`;
const actionAddress = `${address}/hod`;
const outboxKey = `tochki.live.outbox${address}`;
const draftsKey = `tochki.live.draft${address}`;

/** @type {EventSource | undefined} */
let stream;
/** The JSON of each action that the server has not answered yet. @type {string[]} */
let outbox = [];
/** @type {number | undefined} */
let newestRun;
let newestNumber = 0;
let lastHeardAt = 0;
let isOffline = false;
let isSending = false;
let isPressing = false;
/** @type {string | undefined} */
let heldMarkup;
/** The last state that islands were told of. @type {unknown} */
let toldState;

/** Islands and the page's other scripts listen. @param {string} name @param {unknown} value */
function tellPage(name, value) {
  dispatchEvent(new CustomEvent(name, { detail: JSON.stringify(value) }));
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Unsent actions then last only as long as the page.
  }
}

function forgetDrafts() {
  withStorage((storage) => storage.removeItem(draftsKey));
}

function showBanner() {
  banner.hidden = !isOffline;
  if (isOffline) {
    const unsent = outbox.length > 0 ? `${banner.dataset.unsent} ${outbox.length}.` : "";
    banner.textContent = `${banner.dataset.offline} ${unsent}`;
  } else {
    banner.textContent = "";
  }
}

/** @param {boolean} offline */
function setOffline(offline) {
  isOffline = offline;
  showBanner();
}

function focusableElements() {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll("a, button, [tabindex]")]);
}

/** A button must not be replaced between the press and the release. */
function showHeldMarkup() {
  if (heldMarkup === undefined || isPressing) return;
  const scrolled = root.querySelector(".ledger")?.scrollLeft ?? 0;
  const focused = focusableElements().findIndex((element) => element === document.activeElement);
  root.innerHTML = heldMarkup;
  heldMarkup = undefined;
  root.querySelector(".ledger")?.scrollTo(scrolled, 0);
  focusableElements()[focused]?.focus({ preventScroll: true });
  tellPage("live:shown", null);
}

function beginPress() {
  isPressing = true;
}

/** The click comes after the release, and must find its button still there. */
function endPress() {
  setTimeout(() => {
    isPressing = false;
    showHeldMarkup();
  });
}

/** The server says why when the page is asked for again. */
function leave() {
  stream?.close();
  root.replaceChildren();
  forgetDrafts();
  location.reload();
}

/** @param {unknown} state */
function showState(state) {
  if ("markup" in root.dataset) {
    heldMarkup = String(state);
    showHeldMarkup();
  } else {
    toldState = state;
    tellPage("live:snapshot", state);
  }
}

/** An island that failed to load and wakes later has missed it, and it will not be sent again. */
function tellStateAgain() {
  if (toldState !== undefined) tellPage("live:snapshot", toldState);
}

/** @param {Snapshot} snapshot */
function receive({ run, number, clock, state, gone, unclear }) {
  setOffline(false);
  if (gone) {
    leave();
    return;
  }
  if (number && (run !== newestRun || number > newestNumber)) {
    newestRun = run;
    newestNumber = number;
    if (clock) tellPage("live:clock", clock);
    showState(state);
  }
  if (unclear) tellPage("live:unclear", unclear);
}

/** A fault of our own must not pass for a lost connection. @param {Snapshot} snapshot */
function receiveOrReport(snapshot) {
  try {
    receive(snapshot);
  } catch (error) {
    reportError(error);
  }
}

/**
 * True if the server has dealt with the request, even by refusing it.
 * @param {string} url
 * @param {RequestInit} options
 */
async function ask(url, options) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { ...options, cache: "no-store", signal });
    if (response.status >= 500 || response.status === REQUEST_TIMEOUT) {
      throw new Error(response.statusText);
    }
    // A refused move is answered with the game as it stands.
    if (response.headers.get("content-type") === "application/json") {
      receiveOrReport(await response.json());
    } else if (options.method === "POST" && !response.ok) {
      tellPage("live:refused", response.status);
    }
    if (SIGNED_OUT_STATUSES.includes(response.status)) {
      // What is unsent stays in storage, and goes when the pupil signs in again.
      leave();
      return false;
    }
    return true;
  } catch {
    setOffline(true);
    return false;
  }
}

function restoreOutbox() {
  withStorage((storage) => {
    outbox = JSON.parse(storage.getItem(outboxKey) ?? "[]");
  });
}

/** @param {string[]} actions */
function setOutbox(actions) {
  outbox = actions;
  withStorage((storage) => {
    if (outbox.length > 0) {
      storage.setItem(outboxKey, JSON.stringify(outbox));
    } else {
      storage.removeItem(outboxKey);
    }
  });
  showBanner();
}

async function sendOutbox() {
  if (isSending) return;
  isSending = true;
  const headers = { "content-type": "application/json" };
  while (outbox.length > 0) {
    const isDelivered = await ask(actionAddress, { method: "POST", headers, body: outbox[0] });
    if (!isDelivered) break;
    setOutbox(outbox.slice(1));
  }
  isSending = false;
}

/** @param {Event} event an island's, with the action's JSON */
function queueAction(event) {
  const action = /** @type {CustomEvent<string>} */ (event).detail;
  if (!outbox.includes(action)) setOutbox([...outbox, action]);
  sendOutbox();
}

/** A browser allows six connections to a host, so a hidden tab gives its stream up. */
function connect() {
  stream?.close();
  stream = undefined;
  lastHeardAt = performance.now();
  if (document.hidden) return;
  stream = new EventSource(streamAddress);
  stream.addEventListener("message", ({ data }) => {
    lastHeardAt = performance.now();
    root.dataset.connected = "";
    receive(JSON.parse(data));
  });
  stream.addEventListener("error", () => {
    stream?.close();
    delete root.dataset.connected;
  });
}

/** Stands in for a stream that does not work, and opens a new one once the server answers. */
async function pollIfCutOff() {
  const isSilent = performance.now() - lastHeardAt > SILENCE_MS;
  if (isSilent) delete root.dataset.connected;
  const isCutOff = isOffline || !("connected" in root.dataset);
  if (document.hidden || !isCutOff) return;

  const wasOffline = isOffline;
  const isAnswered = await ask(snapshotAddress, {});
  const needsNewStream = wasOffline || isSilent || stream?.readyState === EventSource.CLOSED;
  if (isAnswered && needsNewStream) connect();
}

async function keepInStep() {
  await pollIfCutOff();
  await sendOutbox();
  setTimeout(keepInStep, RETRY_MS);
}

/** A late homework takes a written answer only once, so there it waits for the button.
 * @param {FocusEvent} event */
function saveWriting({ target }) {
  const desk = /** @type {{ scene?: { tasks?: { is_late: boolean } } } | undefined} */ (toldState);
  const isInTime = desk?.scene?.tasks?.is_late === false;
  if (isInTime && target instanceof HTMLTextAreaElement) tellPage("desk:save", null);
}

addEventListener("live:send", queueAction);
addEventListener("focusout", saveWriting);
// `wake.js` sends this to the island, and it does not bubble.
root.addEventListener("awake", tellStateAgain, { capture: true });
addEventListener("offline", () => setOffline(true));
addEventListener("pointerdown", beginPress);
addEventListener("pointerup", endPress);
addEventListener("pointercancel", endPress);
// Back must not bring the last pupil's page out of the browser's memory.
addEventListener("pagehide", () => {
  document.body.hidden = true;
});
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
document.addEventListener("visibilitychange", connect);
document.querySelector(".leave form")?.addEventListener("submit", forgetDrafts);

restoreOutbox();
connect();
sendOutbox();
setTimeout(keepInStep, RETRY_MS);

export {};
