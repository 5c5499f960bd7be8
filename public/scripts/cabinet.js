// Small helps on a teacher's pages: menus, copying, the time zone and a wrong clock.

const MOST_DRIFT_MS = 5 * 60_000;

/** @param {string} selector */
function elements(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
}

/** @param {HTMLElement} warning */
function warnOfWrongClock(warning) {
  const pageAskedAt = Date.now() - performance.now();
  const drift = Math.abs(pageAskedAt - Number(warning.dataset.serverTime));
  warning.hidden = drift < MOST_DRIFT_MS;
}

function guessZone() {
  const zone = document.querySelector("[data-guess-zone] select");
  if (zone instanceof HTMLSelectElement) {
    const hoursAheadOfUtc = Math.round(-new Date().getTimezoneOffset() / 60);
    zone.value = String(hoursAheadOfUtc);
  }
}

/** @param {HTMLElement} button */
function copyTextBeside(button) {
  button.parentElement?.querySelector("textarea")?.select();
  // The clipboard API does not exist on a classroom's plain HTTP.
  const isCopied = document.execCommand("copy");
  if (isCopied) button.textContent = button.dataset.copy ?? "";
}

/** The column to copy follows the live table. */
function updateColumn() {
  const column = document.querySelector("[data-live-column] textarea");
  if (column instanceof HTMLTextAreaElement) {
    const cells = [...elements(".grid tbody tr:not(.removed) td:last-child")];
    column.value = cells.map((cell) => cell.textContent).join("\n");
  }
}

/** @param {EventTarget | null} target */
function closeMenusAwayFrom(target) {
  for (const menu of elements("[data-menu][open]")) {
    const isInside = target instanceof Node && menu.contains(target);
    if (!isInside) menu.removeAttribute("open");
  }
}

/** @param {KeyboardEvent} event */
function closeMenuOnEscape({ key }) {
  if (key !== "Escape") return;
  const [summary] = elements("[data-menu][open] > summary");
  summary?.focus();
  closeMenusAwayFrom(null);
}

for (const warning of elements("[data-server-time]")) {
  warnOfWrongClock(warning);
}
guessZone();
// A snapshot may bring such a button too.
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.matches("[data-copy]")) copyTextBeside(target);
});
addEventListener("click", ({ target }) => closeMenusAwayFrom(target));
addEventListener("keydown", closeMenuOnEscape);
addEventListener("live:shown", updateColumn);

export {};
