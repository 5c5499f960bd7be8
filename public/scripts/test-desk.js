// A timed test at a pupil's desk: the countdown, the bell, starting and handing in.
// The time is the server's. This computer's clock only measures how long ago it was last told.
import "./live.js";

/** @typedef {{ panel: string, ends: number | null }} Test */

const TICK_MS = 250;
const LAST_MINUTE_S = 60;
const TOO_LATE = "desk-too-late";

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const clock = element(".test-clock");
const lastMinute = element("[data-last-minute]");
const bell = element("[data-bell]");
const tooLate = element("[data-too-late]");
const panel = element("[data-test-panel]");
const handIn = element(".hand-in");
const tasks = element(".desk leptos-island");

/** @type {Test | undefined} */
let test;
let serverAhead = 0;
let hasRung = false;

/** @param {Event} event */
function detailOf(event) {
  return JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
}

/** The island sends whatever is typed and not saved. */
function saveTypedAnswers() {
  dispatchEvent(new CustomEvent("desk:save", { detail: "null" }));
}

/** @param {number} seconds */
function clockFace(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {HTMLElement} holder @param {string} words */
function say(holder, words) {
  if (holder.textContent !== words) holder.textContent = words;
}

/** `null` unless the test is being written. */
function secondsLeft() {
  if (!test?.ends) return null;
  const serverNow = performance.now() + serverAhead;
  return Math.max(0, Math.ceil((test.ends - serverNow) / 1000));
}

function tick() {
  const left = secondsLeft();
  const isTimeUp = left === 0;
  if (isTimeUp && !hasRung) saveTypedAnswers();
  hasRung = isTimeUp;
  bell.hidden = !isTimeUp;
  tasks.classList.toggle("absent", isTimeUp);
  handIn.hidden = !left;
  clock.hidden = left === null;
  const isEnding = left !== null && left <= LAST_MINUTE_S;
  clock.classList.toggle("ending", isEnding);
  say(clock, clockFace(left ?? 0));
  say(lastMinute, isEnding ? (lastMinute.dataset.lastMinute ?? "") : "");
}

/** @param {Test} next */
function show(next) {
  const hasJustEnded = test?.ends && !next.ends;
  if (next.panel !== test?.panel) panel.innerHTML = next.panel;
  if (next.ends && next.ends !== test?.ends) tooLate.hidden = true;
  if (next.ends) document.querySelector(".to-read")?.remove();
  if (hasJustEnded) {
    handIn.querySelector("details")?.removeAttribute("open");
    panel.querySelector("h2")?.focus();
  }
  test = next;
  tick();
}

/** @param {MouseEvent} event */
function sendPressed({ target }) {
  if (!(target instanceof HTMLElement) || !target.dataset.test) return;
  saveTypedAnswers();
  const action = JSON.stringify({ test: target.dataset.test });
  dispatchEvent(new CustomEvent("live:send", { detail: action }));
}

addEventListener("live:clock", (event) => {
  serverAhead = detailOf(event) - performance.now();
});
addEventListener("live:snapshot", (event) => show(detailOf(event).test));
addEventListener("live:unclear", (event) => {
  if (detailOf(event) === TOO_LATE && !secondsLeft()) tooLate.hidden = false;
});
addEventListener("click", sendPressed);
// The count of saved answers stands beside the question.
handIn.addEventListener("toggle", saveTypedAnswers, { capture: true });
// A hidden tab may sleep through the bell.
document.addEventListener("visibilitychange", saveTypedAnswers);
element(".leave form").addEventListener("submit", saveTypedAnswers);
setInterval(tick, TICK_MS);
