// The journal's grid and panel in the page: moving about in them, and replacing them in place.
import { part, parts } from "./page-parts.js";

const PATIENCE_MS = 20_000;

/** @type {Record<string, { down: number, across: number }>} */
export const STEPS = {
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
  Home: { down: 0, across: -Infinity },
  End: { down: 0, across: Infinity },
};

/**
 * A stop is a name, a cell or a button of the panel. Its key outlasts a replacement.
 * @param {string | undefined} key
 * @returns {HTMLElement | undefined}
 */
export function stopAt(key) {
  return parts("[data-stop]").find((stop) => stop.dataset.stop === key);
}

/** @param {string} address @param {RequestInit} [options] */
export function ask(address, options) {
  return fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** Whose cell it is, and of which work. @param {HTMLElement} cell */
export function describe(cell) {
  const [work] = (cell.dataset.stop ?? "").split("-");
  return {
    pupil: cell.closest("tr")?.querySelector("th")?.textContent ?? "",
    work: part(`[data-column="${work}"]`).title,
  };
}

/** Tab comes into the grid once, at this stop or else at the first. @param {Element} [entrance] */
export function setEntrance(entrance) {
  const stops = parts("tbody [data-stop]");
  const chosen = stops.find((stop) => stop === entrance) ?? stops[0];
  for (const stop of stops) stop.tabIndex = stop === chosen ? 0 : -1;
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 */
function nearest(items, place) {
  return items[Math.max(0, Math.min(place, items.length - 1))];
}

/** @param {HTMLElement} stop @param {{ down: number, across: number }} step */
export function move(stop, { down, across }) {
  const rows = parts(".journal-grid tbody tr");
  const row = rows.findIndex((candidate) => candidate.contains(stop));
  const place = parts("[data-stop]", rows[row]).indexOf(stop);
  const next = nearest(parts("[data-stop]", nearest(rows, row + down)), place + across);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** On a narrow screen the latest marks and the mean matter most. */
export function showLatestColumns() {
  const grid = document.querySelector(".journal-grid");
  const summary = grid?.querySelector("thead .proposed");
  if (!grid || !summary) return;
  const hidden = summary.getBoundingClientRect().right - grid.getBoundingClientRect().right;
  if (hidden > 0) grid.scrollLeft = hidden;
}

/** Keeps the focus and the scroll. @param {Document} page */
export function replaceBoard(page) {
  const board = part("[data-board]");
  const focused = parts("[data-stop]:focus", board)[0]?.dataset.stop;
  const entrance = parts('tbody [tabindex="0"]', board)[0]?.dataset.stop;
  const open = parts("[data-cell].open", board)[0]?.dataset.stop;
  const { scrollLeft = 0, scrollTop = 0 } = board.querySelector(".journal-grid") ?? {};
  board.replaceWith(part("[data-board]", page));
  document.querySelector(".journal-grid")?.scrollTo(scrollLeft, scrollTop);
  setEntrance(stopAt(entrance));
  stopAt(open)?.classList.add("open");
  stopAt(focused)?.focus({ preventScroll: true });
}
