// Browses the bank without leaving the page, and adds its tasks to the sheet.
import { builder, complain, isGuest, onPress, words } from "./builder-page.js";
import { part, parts } from "./page-parts.js";
import { insertTask, rows } from "./builder-rows.js";
import { save } from "./builder-saving.js";
import { allDrafts } from "./guest-drafts.js";
import { morph, parse } from "./morph.js";

const PAUSE_IN_TYPING_MS = 300;
/** A shorter word is searched for only on Enter. */
const SHORTEST_SEARCH = 3;
/** The server checks them as one draft. */
const MOST_OWN_TASKS = 60;

const shelf = part("[data-shelf]");
const searchBox = /** @type {HTMLInputElement} */ (part("[data-search] input"));
let asking = new AbortController();
let searchTimer = 0;

/** @param {HTMLElement} link */
const queryOf = (link) => new URL(/** @type {HTMLAnchorElement} */ (link).href).searchParams;
/** @param {URLSearchParams} query */
const asksForOwnTasks = (query) => query.get("razdel") === "moi" && !query.get("q");

/** @param {string} address @param {RequestInit} [how] */
async function fetchPart(address, how) {
  const reply = await fetch(address, how);
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  return parse(await reply.text());
}

function guestsOwnTasks() {
  const tasks = allDrafts().flatMap(({ draft }) => draft.tasks);
  return tasks.filter((task) => task.own).slice(0, MOST_OWN_TASKS);
}

/** The last shelf asked for is the one shown. @param {URLSearchParams} query */
async function browse(query) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  /** @type {RequestInit} */
  const how = { signal };
  shelf.setAttribute("aria-busy", "true");
  if (asksForOwnTasks(query)) {
    await save();
    if (isGuest) Object.assign(how, { method: "POST", body: JSON.stringify(guestsOwnTasks()) });
  }
  try {
    morph(shelf, await fetchPart(`${builder.dataset.shelves}?${query}`, how));
    history.replaceState(history.state, "", `?${query}`);
    markAdded();
  } catch {
    if (signal.aborted) return;
    shelf.removeAttribute("aria-busy");
    complain(words.noBank);
  }
}

/** An empty box leads back to the topic that was open. */
function search() {
  clearTimeout(searchTimer);
  const query = new URLSearchParams(location.search);
  query.delete("skolko");
  query.set("q", searchBox.value);
  browse(query);
}

/** @param {HTMLElement} link */
async function redraw(link) {
  const card = /** @type {HTMLElement} */ (link.closest(".bank-card"));
  try {
    const fresh = await fetchPart(`${builder.dataset.cards}?${queryOf(link)}`);
    // The card's own key would keep it as it is.
    for (const [index, side] of [...fresh.children].entries()) morph(card.children[index], side);
    markAdded();
  } catch {
    complain(words.noBank);
  }
}

/** @param {HTMLElement} button */
const rowFor = (button) => rows().find((row) => row.dataset.name === button.dataset.name);

function markAdded() {
  const names = rows().map((row) => row.dataset.name);
  for (const button of parts(".bank-add")) {
    const number = names.indexOf(button.dataset.name) + 1;
    part("[data-number]", button).textContent = String(number);
    button.closest(".bank-card")?.classList.toggle("in-work", number > 0);
  }
  part("[data-count]").textContent = String(names.length);
}

/** Scrolls the sheet alone, so that the bank stays under the pointer. @param {HTMLElement} row */
function bringIntoView(row) {
  const paper = part(".draft-paper");
  const frame = paper.getBoundingClientRect();
  const highest = Math.max(frame.top, part(".draft-head").getBoundingClientRect().bottom);
  const { top, bottom } = row.getBoundingClientRect();
  const lowest = Math.min(frame.bottom, innerHeight);
  if (top < highest) paper.scrollBy(0, top - highest);
  else if (bottom > lowest) paper.scrollBy(0, bottom - lowest);
}

/** @param {HTMLElement} button */
function add(button) {
  const known = rowFor(button);
  if (known) return bringIntoView(known);
  const { task = "", name } = button.dataset;
  const row = insertTask(JSON.parse(task), { name });
  builder.addEventListener("sheet:shown", () => bringIntoView(row), { once: true });
}

async function showMore(/** @type {HTMLElement} */ link) {
  const shown = parts(".bank-card").length;
  await browse(queryOf(link));
  const firstNew = parts(".bank-card")[shown];
  if (firstNew) part("summary, button", firstNew).focus({ preventScroll: true });
}

onPress("add", add);
onPress("redraw-card", redraw);
onPress("show-more", showMore);
onPress("browse", (link) => {
  clearTimeout(searchTimer);
  searchBox.value = "";
  browse(queryOf(link));
});
part("[data-search]").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
searchBox.addEventListener("input", () => {
  clearTimeout(searchTimer);
  const { length } = searchBox.value.trim();
  if (length === 0 || length >= SHORTEST_SEARCH) {
    searchTimer = window.setTimeout(search, PAUSE_IN_TYPING_MS);
  }
});
shelf.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.form) return;
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(target.form)) query.set(name, String(value));
  browse(query);
});
builder.addEventListener("rows:changed", markAdded);

markAdded();
// The page came without them.
const firstQuery = new URLSearchParams(location.search);
if (asksForOwnTasks(firstQuery)) browse(firstQuery);
