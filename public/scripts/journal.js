// The journal's keys and clicks.
import { STEPS, move, setEntrance, showLatestColumns, stopAt } from "./journal-board.js";
import { parts } from "./page-parts.js";
import { closeCell, openCell, popup, showCell, showSheet } from "./journal-overlays.js";
import { enter, showBoard, startSaving } from "./journal-saving.js";

const MARKS = ["2", "3", "4", "5"];
/** The key of the letter that marks an absence, whichever layout is on. */
const ABSENCE_KEY = "KeyY";
const ABSENCE_LETTER = "\u043d";

/** @param {EventTarget | null} target @param {string} selector */
function closest(target, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : undefined;
}

/** @param {KeyboardEvent | MouseEvent} event */
const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** @param {KeyboardEvent} event */
function actionOf({ key, code }) {
  if (MARKS.includes(key)) return key;
  if (code === ABSENCE_KEY || key.toLowerCase() === ABSENCE_LETTER) return "absent";
  return key === "Delete" || key === "Backspace" ? "clear" : undefined;
}

/** @param {HTMLElement} link */
function followPanelLink(link) {
  const address = new URL(link.getAttribute("href") ?? "", location.href);
  const pupil = new URLSearchParams(location.search).get("uchenik") ?? undefined;
  const isInPanel = link.closest(".pupil-panel") !== null;
  showBoard(address.href, () => {
    if (!address.searchParams.has("uchenik")) stopAt(pupil)?.focus({ preventScroll: true });
    else if (!isInPanel) stopAt("panel")?.focus({ preventScroll: true });
  });
}

function closeTopmost() {
  const closer = stopAt("close");
  const isAnotherOpen = parts("dialog[open], [data-menu][open]").length > 0;
  if (popup.open) closeCell();
  else if (closer && !isAnotherOpen) followPanelLink(closer);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isShortcut(event)) return;
  if (event.key === "Escape") closeTopmost();
  const stop = openCell() ?? closest(event.target, "tbody [data-stop]");
  const step = STEPS[event.key];
  const action = stop?.dataset.cell && !event.repeat ? actionOf(event) : undefined;
  if (!stop || !(step || action)) return;
  event.preventDefault();
  closeCell();
  if (action) enter(stop, action);
  else move(stop, step);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  const chosen = closest(target, ".journal-chooser button")?.getAttribute("value");
  const cell = openCell();
  if (chosen || !closest(target, "[data-cell-popup]")) closeCell();
  if (chosen && cell) enter(cell, chosen);

  const link = closest(target, "[data-cell], [data-panel], [data-opens-sheet]");
  if (!link || isShortcut(event) || event.shiftKey) return;
  event.preventDefault();
  if (link.matches("[data-cell]")) {
    showCell(link);
  } else if (link.matches("[data-panel]")) {
    followPanelLink(link);
  } else {
    link.closest("[data-menu]")?.removeAttribute("open");
    showSheet(link.getAttribute("href") ?? "");
  }
}

/** @param {FocusEvent} event */
function onFocus({ target }) {
  const stop = closest(target, "tbody [data-stop]");
  if (stop) setEntrance(stop);
  const isAway = !closest(target, "[data-cell-popup]") && stop !== openCell();
  if (popup.open && isAway) closeCell();
}

// Before the menus hear of Escape, so that one press closes one thing.
addEventListener("keydown", onKey, { capture: true });
addEventListener("click", onClick);
addEventListener("focusin", onFocus);
setEntrance();
showLatestColumns();
startSaving();
