// Keeps the card of a running lesson fresh, while its tab is in view.

const BETWEEN_UPDATES_MS = 4000;
const TIME_LIMIT_MS = 10_000;

/** The link that had the focus keeps it.
 * @param {Element} card @param {string} html */
function replaceContent(card, html) {
  const focused = card.querySelector("a:focus")?.getAttribute("href");
  card.innerHTML = html;
  const links = [...card.querySelectorAll("a")];
  const sameLink = links.find((link) => link.getAttribute("href") === focused);
  sameLink?.focus({ preventScroll: true });
}

/** `null` if the server did not give it. @param {string} address */
async function fetchCard(address) {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

/** @param {HTMLElement} pane */
function keepFresh(pane) {
  const card = /** @type {Element} */ (pane.querySelector(".running-card"));
  const warning = /** @type {HTMLElement} */ (pane.querySelector("[data-stale]"));
  let shownHtml = "";

  async function update() {
    const html = await fetchCard(pane.dataset.running ?? "");
    warning.hidden = html !== null;
    if (html === null) {
      warning.textContent ||= warning.dataset.stale ?? "";
    } else if (html !== shownHtml) {
      replaceContent(card, html);
      shownHtml = html;
    }
  }

  async function updateAndWait() {
    if (!document.hidden) await update();
    setTimeout(updateAndWait, BETWEEN_UPDATES_MS);
  }

  setTimeout(updateAndWait, BETWEEN_UPDATES_MS);
}

for (const pane of document.querySelectorAll("[data-running]")) {
  if (pane instanceof HTMLElement) keepFresh(pane);
}

export {};
