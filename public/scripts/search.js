// Answers a search in the browser, where no server has.
import { think } from "./think.js";

/** @typedef {[text: string, marked: boolean][]} Pieces */
/** @typedef {{ address: string, place: string, title: Pieces, excerpt: Pieces }} Hit */
/** @typedef {{ total: number, corrected: string | null, hits: Hit[] }} Results */

const list = /** @type {HTMLElement} */ (document.querySelector("[data-corpus]"));
const summary = /** @type {HTMLElement} */ (document.querySelector("main [role=status]"));
const query = new URLSearchParams(location.search).get("q")?.trim();

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** One of the messages that the list carries. @param {string} id @param {unknown} [value] */
function words(id, value) {
  const message = list.dataset[id] ?? "";
  // Given as a text, a `$` in the value would be read as a pattern.
  return message.replace("%s", () => String(value));
}

/** @param {Pieces} pieces */
function withMarks(pieces) {
  return pieces.map(([text, isMarked]) => (isMarked ? element("mark", {}, text) : text));
}

/** @param {Hit} hit */
function listItem(hit) {
  const place = element("p", { className: "eyebrow" }, hit.place);
  const link = element("a", { href: hit.address }, ...withMarks(hit.title));
  const heading = element("h2", {}, link);
  const excerpt = element("p", {}, ...withMarks(hit.excerpt));
  return element("li", {}, place, heading, excerpt);
}

/** @param {Results} results */
function showResults({ total, corrected, hits }) {
  if (total === 0) {
    summary.textContent = words("nothing", query);
  } else {
    const correction = corrected ? words("corrected", corrected) : "";
    summary.textContent = `${correction} ${words("found", total)}`;
  }
  list.replaceChildren(...hits.map(listItem));
  list.hidden = total === 0;
}

/** @param {string | null} answer as `think` gives it */
function showAnswer(answer) {
  if (answer === null) {
    summary.textContent = words("broken");
  } else if (answer === "") {
    summary.textContent = words("tooLong");
  } else {
    showResults(JSON.parse(answer));
  }
}

async function search() {
  summary.textContent = words("working");
  let corpus;
  try {
    const response = await fetch(list.dataset.corpus ?? "");
    corpus = await response.json();
  } catch {
    summary.textContent = words("broken");
    return;
  }
  think("search", JSON.stringify({ corpus, query }), showAnswer);
}

if (query) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("input[name=q]"));
  field.value = query;
  search();
}
