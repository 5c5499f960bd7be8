// A work's tasks as slides. An answer shows only when it is asked for, and hides again with its slide.
import { addressWith, fetchOtherBatches } from "./batches.js";

/** By the key's place, as in `slides.js`. @type {Record<string, string | undefined>} */
const REVEALED_BY = { KeyA: "answer", KeyS: "solution" };

/** In both variants at once. @param {string} name */
function toggle(name) {
  const folds = [...document.querySelectorAll(`.slide.current [data-reveals="${name}"]`)];
  const isOpen = folds.every((fold) => fold.hasAttribute("open"));
  for (const fold of folds) fold.toggleAttribute("open", !isOpen);
}

function hideOtherAnswers() {
  for (const fold of document.querySelectorAll(".slide:not(.current) [data-reveals]")) {
    fold.removeAttribute("open");
  }
}

/** Stays on the same task. @param {Event} event */
function changeVariants(event) {
  event.preventDefault();
  const link = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  location.replace(addressWith(new URLSearchParams(link.search)));
}

async function start() {
  await fetchOtherBatches();
  await import("./slides.js");
  const { fitAfresh } = await import("./slide-fit.js");
  const turning = new MutationObserver(hideOtherAnswers);
  for (const slide of document.querySelectorAll(".slide")) {
    turning.observe(slide, { attributeFilter: ["class"] });
  }
  // This event does not bubble.
  document.addEventListener("toggle", fitAfresh, true);
  document.addEventListener("keydown", (event) => {
    const name = REVEALED_BY[event.code];
    if (name && !event.ctrlKey && !event.metaKey && !event.altKey) toggle(name);
  });
  // After a press with the mouse, Space should turn the slide.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLElement && target.matches("summary")) target.blur();
  });
}

document.querySelector("[data-other-variants]")?.addEventListener("click", changeVariants);
start();
