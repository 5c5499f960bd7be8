// The theme switch, and the scripts that only some pages need.

const root = document.documentElement;
const themeButton = document.querySelector(".theme");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
}

function showTheme() {
  themeButton?.setAttribute("aria-pressed", String(isDark()));
}

function switchTheme() {
  root.dataset.theme = isDark() ? "light" : "dark";
  showTheme();
  try {
    localStorage.setItem("tochki.theme", root.dataset.theme);
  } catch {
    // The choice then lasts for this page only.
  }
}

/** @param {HTMLElement} bar */
function showShareRead(bar) {
  const shareRead = scrollY / Math.max(1, root.scrollHeight - innerHeight);
  bar.style.setProperty("--read", String(shareRead));
}

function followMovedAnchor() {
  const note = document.getElementById(location.hash.slice(1));
  const link = note?.matches(".moved") && note.firstElementChild;
  if (link instanceof HTMLAnchorElement) location.replace(link.href);
}

/** Paper cannot be unfolded. @param {boolean} isPrinting */
function unfoldProofs(isPrinting) {
  const selector = isPrinting ? ".proof:not([open])" : ".proof[data-printing]";
  for (const proof of document.querySelectorAll(selector)) {
    proof.toggleAttribute("open", isPrinting);
    proof.toggleAttribute("data-printing", isPrinting);
  }
}

async function startPageScripts() {
  // A pupil's desk has neither the book's styles nor its terms.
  if (document.querySelector('link[href$="book.css"]')) import("./popups.js");
  // Browsers have it only on HTTPS and localhost.
  if ("serviceWorker" in navigator) import("./offline-switch.js");
  if (document.querySelector(".js main[data-chapter]")) {
    // With no script to turn the steps, the reader gets the whole text.
    await import("./steps.js").catch(() => root.classList.remove("stepped", "resuming"));
  }
  if (new URLSearchParams(location.search).has("found")) await import("./found.js");
}

themeButton?.addEventListener("click", switchTheme);
systemIsDark.addEventListener("change", showTheme);
showTheme();

document.querySelector("[data-print]")?.addEventListener("click", () => print());

addEventListener("beforeprint", () => unfoldProofs(true));
addEventListener("afterprint", () => unfoldProofs(false));

addEventListener("hashchange", followMovedAnchor);
followMovedAnchor();

const bar = document.querySelector(".progress");
if (bar instanceof HTMLElement) {
  addEventListener("scroll", () => showShareRead(bar), { passive: true });
}
startPageScripts();
