// The builder's page: hearing its buttons, and its floating notices.
import { part } from "./page-parts.js";

const COMPLAINT_MS = 8000;

/** As it was before any script changed it. */
export const firstAddress = new URL(location.href);
export const builder = part(".builder");
export const isGuest = builder.hasAttribute("data-cabinet");
export const words = /** @type {Record<string, string>} */ (part(".builder-notices").dataset);

/** @param {string} name of `data-press` @param {(control: HTMLElement) => unknown} act */
export function onPress(name, act) {
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest(`[data-press="${name}"]`);
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(control instanceof HTMLElement) || (control.matches("a") && wantsNewTab)) return;
    event.preventDefault();
    act(control);
  });
}

/** Only a phone shows one pane at a time. @param {"bank" | "sheet"} pane */
export function showPane(pane) {
  builder.dataset.pane = pane;
}

/** @param {string} name @param {string} [text] in place of the notice's own */
export function showNotice(name, text) {
  const notice = part(`[data-notice="${name}"]`);
  if (text && part("p", notice).textContent !== text) part("p", notice).textContent = text;
  notice.hidden = false;
}

/** @param {string[]} names */
export function hideNotices(...names) {
  for (const name of names) part(`[data-notice="${name}"]`).hidden = true;
}

let complaintTimer = 0;

/** @param {string} text */
export function complain(text) {
  showNotice("complaint", text);
  clearTimeout(complaintTimer);
  complaintTimer = window.setTimeout(() => hideNotices("complaint"), COMPLAINT_MS);
}
