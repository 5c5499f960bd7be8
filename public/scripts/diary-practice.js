// Posts the forms of a pupil's practice without a reload, so the history holds one entry for a
// whole round and a lost connection costs no typed answer.
import { pageOf } from "./page-parts.js";

const SCREEN = ".diary-practice";
const PATIENCE_MS = 10_000;
const FIRST_SERVER_ERROR = 500;

const screen = /** @type {HTMLElement} */ (document.querySelector(SCREEN));
let isSending = false;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (screen.querySelector(selector));

/** The reply if there is one, and otherwise the top of a new task. */
function showWhatChanged() {
  const reply = find(".diary-reply:not(:empty)");
  const field = find(".answer input");
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  const focused = (hasKeyboard && field) || reply || find("h1");
  focused?.focus({ preventScroll: true });
  if (reply?.children.length) {
    reply.scrollIntoView({ block: "nearest" });
  } else {
    scrollTo(0, 0);
  }
}

function warnOfLostConnection() {
  const warning = /** @type {HTMLElement} */ (find("[data-offline]"));
  warning.textContent = warning.dataset.offline ?? "";
  warning.hidden = false;
  warning.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  return fields;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function post(form, button) {
  // A field named `action` hides the form's property of that name.
  const address = form.getAttribute("action") ?? "";
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { method: "POST", body: fieldsOf(form, button), signal });
  if (response.status >= FIRST_SERVER_ERROR) throw new Error(response.statusText);
  const page = await pageOf(response);
  const next = page.querySelector(SCREEN);
  if (next) {
    screen.replaceChildren(...next.childNodes);
    showWhatChanged();
  } else if (response.redirected) {
    location.assign(response.url);
  } else {
    // A refusal changed nothing, so the ordinary way may ask again and show it.
    screen.removeEventListener("submit", send);
    form.requestSubmit(button);
  }
}

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  try {
    await post(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  } catch {
    warnOfLostConnection();
  }
  isSending = false;
}

screen.addEventListener("submit", send);

export {};
