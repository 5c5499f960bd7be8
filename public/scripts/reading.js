// The theme switch, the reader's place in the chapter, and the words that a search found.
import "./offline-switch.js";
import "./popups.js";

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

/** @param {Element} heading */
function isReached(heading) {
  return heading.getBoundingClientRect().top < innerHeight / 3;
}

/** @param {HTMLElement} bar */
function followReader(bar) {
  const headings = [...document.querySelectorAll("main h2[id]")];
  const links = [...document.querySelectorAll(".contents .sections a")];

  function showPlace() {
    const shareRead = scrollY / Math.max(1, root.scrollHeight - innerHeight);
    bar.style.setProperty("--read", String(shareRead));
    const current = headings.findLast(isReached);
    for (const link of links) {
      if (link.getAttribute("href") === `#${current?.id}`) {
        link.setAttribute("aria-current", "location");
      } else {
        link.removeAttribute("aria-current");
      }
    }
  }

  addEventListener("scroll", showPlace, { passive: true });
  showPlace();
}

themeButton?.addEventListener("click", switchTheme);
systemIsDark.addEventListener("change", showTheme);
showTheme();

document.querySelector("[data-print]")?.addEventListener("click", () => print());

if (new URLSearchParams(location.search).has("found")) import("./found.js");

const bar = document.querySelector(".progress");
if (bar instanceof HTMLElement) followReader(bar);
