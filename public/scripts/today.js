// Shows a lesson that was started elsewhere as soon as the teacher comes back to this tab.

const TIME_LIMIT_MS = 10_000;

let isAsking = false;

/** @param {Document} page */
function runningIn(page) {
  const cards = [...page.querySelectorAll("[data-running]")];
  return cards.map((card) => card.getAttribute("data-running"));
}

async function hasNewLesson() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const shown = runningIn(document);
    return runningIn(page).some((lesson) => !shown.includes(lesson));
  } catch {
    // With no connection, what is shown is the best there is.
    return false;
  }
}

async function catchUp() {
  if (document.hidden || isAsking) return;
  isAsking = true;
  if (await hasNewLesson()) location.reload();
  isAsking = false;
}

addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", catchUp);

export {};
