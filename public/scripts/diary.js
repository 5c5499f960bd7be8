// Sees that a pupil who leaves his page leaves nothing behind: no open tab, no page in the
// browser's memory, and no typed text in storage. Answers that are still unsent go first.

const PATIENCE_MS = 4000;
const OUTBOX = "tochki.live.outbox";
const SIGNED_OUT = 401;
/** What tabs tell each other when a pupil has left. Otherwise they send the id of one who came. */
const LEFT = "left";

const guard = /** @type {HTMLElement} */ (document.querySelector("[data-script=diary]"));
const { pupil, entrance = "/", timeLeft } = guard.dataset;
/** A desk that he shares is kept under his partner's id. */
const desks = guard.dataset.desks?.split(" ").filter(Boolean) ?? [];
const isDesk = document.querySelector("[data-live]") !== null;
const tabs = new BroadcastChannel("tochki.diary");
let isLeaving = false;

/** @param {string} key */
function isHis(key) {
  const isOfADesk = key.startsWith("tochki.") && key.includes(`${entrance}/`);
  return isOfADesk && (key.endsWith(`/${pupil}`) || desks.some((desk) => key.endsWith(desk)));
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter(isHis);
  } catch {
    // With storage forbidden, nothing was kept.
    return [];
  }
}

/** `undefined` with no connection. @param {string} url @param {RequestInit} [options] */
async function statusOf(url, options) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { ...options, cache: "no-store", signal });
    return response.status;
  } catch {
    return undefined;
  }
}

/** Returns the actions that did not arrive. A repeat changes nothing. @param {string} key */
async function sendOutbox(key) {
  /** @type {string[]} */
  const actions = JSON.parse(localStorage.getItem(key) ?? "[]");
  const address = `${key.slice(OUTBOX.length)}/hod`;
  const headers = { "content-type": "application/json" };
  while (actions.length > 0) {
    const status = await statusOf(address, { method: "POST", headers, body: actions[0] });
    if (status === undefined || status === SIGNED_OUT || status >= 500) break;
    actions.shift();
  }
  return actions;
}

async function sendUnsentAnswers() {
  const outboxes = storedKeys().filter((key) => key.startsWith(OUTBOX));
  const unsent = await Promise.all(outboxes.map(sendOutbox));
  return unsent.flat().filter((action) => "answer" in JSON.parse(action)).length;
}

/** @param {HTMLFormElement} form @param {HTMLButtonElement} button */
async function leave(form, button) {
  guard.hidden = true;
  if ((await statusOf("/healthz")) !== 200) {
    guard.textContent = guard.dataset.cannotLeave ?? "";
    guard.hidden = false;
    guard.scrollIntoView({ block: "nearest" });
    return;
  }
  const lost = await sendUnsentAnswers();
  if (lost > 0 && !confirm(`${guard.dataset.wouldLose} ${lost}.`)) return;
  tabs.postMessage(LEFT);
  for (const key of storedKeys()) localStorage.removeItem(key);
  // `submit` sends no button, and unlike a press it does not come back to this script.
  const { name, value } = button;
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  form.submit();
}

/** @param {SubmitEvent} event */
async function leaveOnce(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.closest(".leave")) return;
  event.preventDefault();
  // `live.js` would forget what he typed, though he may yet choose to stay.
  event.stopPropagation();
  if (isLeaving) return;
  isLeaving = true;
  await leave(form, /** @type {HTMLButtonElement} */ (form.querySelector("button")));
  isLeaving = false;
}

function hide() {
  document.body.style.display = "none";
}

function closePage() {
  hide();
  location.replace(entrance);
}

/** A sleeping computer's timers stand still, so the clock is asked. @param {number} end */
function closeAt(end) {
  const CHECK_MS = 1000;
  const timer = setInterval(() => {
    if (Date.now() < end) return;
    clearInterval(timer);
    // The session may have been renewed in another tab. If not, this leads to the entrance.
    hide();
    location.replace(location.pathname + location.search);
  }, CHECK_MS);
}

tabs.addEventListener("message", ({ data }) => {
  const isAnothersPage = pupil !== undefined && !isDesk && data !== pupil;
  if (data === LEFT || isAnothersPage) closePage();
});
// Back must not bring the page out of the browser's memory.
addEventListener("pagehide", hide);
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
if (pupil !== undefined) {
  addEventListener("submit", leaveOnce, { capture: true });
  tabs.postMessage(pupil);
}
if (timeLeft !== undefined && !isDesk) closeAt(Date.now() + Number(timeLeft));

export {};
