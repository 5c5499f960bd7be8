// Decides when each island wakes, so that a page fetches only the figures that its reader reaches.
// One that cannot wake keeps its plain diagram or form.
import { hydrate, mainModule } from "./islands.js";

/** @typedef {import("./replay.js").Island} Island */

/** An island this near the screen is woken ahead of the reader. */
const LOOK_AHEAD = "300px";

const islands = /** @type {Island[]} */ ([...document.querySelectorAll("leptos-island")]);
/** @type {Map<Island, Promise<void>>} */
const hydrating = new Map();
/** @type {Promise<void> | undefined} */
let pageScripts;

/**
 * The note beside an island is written for a reader who has switched scripts off. A page that is
 * one large board may have none, and a task needs none, since the server then marks it.
 * @param {Island} island
 */
function explainFailure(island) {
  let note = island.parentElement?.querySelector(":scope > .asleep");
  if (!note && island.closest(".hall")) {
    note = Object.assign(document.createElement("p"), { className: "asleep" });
    island.before(note);
  }
  if (note) note.textContent = document.body.getAttribute("data-not-started");
}

/** @param {Island} island @param {boolean} hasFailed */
function markFailure(island, hasFailed) {
  island.toggleAttribute("data-failed", hasFailed);
  if (hasFailed) explainFailure(island);
  // This shows the note beside it.
  island.parentElement?.classList.toggle("holds-failed-island", hasFailed);
}

/** Leaves `data-awake` off, so what the reader does is still held. @param {Island} island */
async function tryToHydrate(island) {
  try {
    await hydrate(island);
    // Islands listen for their scripts' events from their first effects, which run in a later task.
    await new Promise((resolve) => setTimeout(resolve));
    markFailure(island, false);
  } catch (error) {
    markFailure(island, true);
    hydrating.delete(island);
    reportError(error);
  }
}

/** @param {Island} island */
function hydrateOnce(island) {
  if (!hydrating.has(island)) hydrating.set(island, tryToHydrate(island));
  return hydrating.get(island);
}

/** An answer marked before `tries.js` listens is forgotten. An island works without it, though. */
const waitForTries = () => import("./tries.js").catch(() => undefined);

/** @param {Island} island */
async function wake(island) {
  if (island.closest("main[data-chapter]")) await waitForTries();
  await hydrateOnce(island);
  // What is replayed before a page's script listens would be lost.
  if (isDriven(island)) await pageScripts;
  // Most readers press nothing before an island wakes, and so never fetch this.
  const replaying = island.held?.length ? await import("./replay.js").catch(reportError) : null;
  if (island.matches("[data-awake]")) return;
  if (!island.matches("[data-failed]")) {
    island.dataset.awake = "";
    island.dispatchEvent(new Event("awake"));
  }
  await replaying?.replay(island);
}

/** @param {Island[]} some */
const wakeAll = (some) => Promise.all(some.map(wake));

/** An island has no box of its own. @param {Element} element @returns {Element} */
function boxAround(element) {
  const hasBox = getComputedStyle(element).display !== "contents";
  return hasBox || !element.parentElement ? element : boxAround(element.parentElement);
}

/** @param {Island} island */
function isOnScreen(island) {
  const { top, bottom } = boxAround(island).getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** @param {Island} island */
function wakeWhenNear(island) {
  const observer = new IntersectionObserver(
    (changes) => {
      if (changes.some((change) => change.isIntersecting)) wake(island);
    },
    { rootMargin: LOOK_AHEAD },
  );
  observer.observe(boxAround(island));
}

/** A live page or a slide show has a script of its own, which talks to its islands.
 * @param {Island} island */
const isDriven = (island) => island.closest("[data-script]") !== null;

async function startPageScripts() {
  await Promise.all(islands.filter(isDriven).map(hydrateOnce));
  const users = [...document.querySelectorAll("[data-script]")];
  await Promise.all(users.map((user) => import(`./${user.getAttribute("data-script")}.js`)));
}

async function wakeOnReturnOfNetwork() {
  // A try that began with no network may be about to fail.
  await Promise.all(hydrating.values());
  await wakeAll(islands.filter(isOnScreen));
}

/** Under a picture on a phone, the reply to an answer would be off the screen. @param {Event} event */
function makeRoomForReply({ target }) {
  if (!(target instanceof HTMLElement) || !target.matches(".task-answer")) return;
  const isIllustrated = target.parentElement?.querySelector(".illustration");
  if (isIllustrated) target.scrollIntoView({ block: "nearest" });
}

async function start() {
  pageScripts = startPageScripts();
  addEventListener("wanted", (event) => wake(/** @type {Island} */ (event.target)));
  // A sleeping board has no stops for the keyboard.
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") wakeAll(islands);
  });
  addEventListener("submit", makeRoomForReply);
  addEventListener("online", wakeOnReturnOfNetwork);

  if (islands.length > 0) mainModule();
  const first = islands.filter((island) => island.held || isDriven(island) || isOnScreen(island));
  await Promise.all([pageScripts, wakeAll(first)]);
  document.documentElement.dataset.awake = "";
  for (const island of islands) wakeWhenNear(island);
}

// `early.js` gives this class only to a browser that can run the boards.
if (document.documentElement.matches(".js")) start();
