// The server makes sheets and slides a batch at a time. This fetches the rest of a page's.
import { pageOf } from "./page-parts.js";

/** A guest's draft as it was when the page opened. It goes with every request. */
let guestDraft = "";

/** @param {string} json */
export function sendDraft(json) {
  guestDraft = json;
}

/** The page's own address, with these parameters changed. @param {URLSearchParams} changes */
export function addressWith(changes) {
  const address = new URL(location.href);
  for (const [name, value] of changes) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  return address;
}

/** @param {string} address */
async function fetchPage(address) {
  const posting = {
    method: "POST",
    body: guestDraft,
    headers: { "Content-Type": "application/json" },
  };
  const response = await fetch(address, guestDraft ? posting : {});
  // The teacher has been signed out, or the work is gone; the page itself will say which.
  if (!guestDraft && [401, 404].includes(response.status)) location.reload();
  if (!response.ok) throw new Error(String(response.status));
  return pageOf(response);
}

/** Says that the server did not answer, and waits to be told to go on. @param {HTMLElement} status */
async function waitForRetry(status) {
  const words = /** @type {HTMLElement} */ (status.querySelector("span"));
  const usualWords = words.textContent;
  words.textContent = status.dataset.failed ?? "";
  status.classList.add("failed");
  await new Promise((resolve) => {
    status.querySelector("[data-next-batch]")?.addEventListener(
      "click",
      (event) => {
        event.preventDefault();
        resolve(undefined);
      },
      { once: true },
    );
  });
  words.textContent = usualWords;
  status.classList.remove("failed");
}

/** @param {string} address @param {HTMLElement} status @returns {Promise<Document>} */
export async function fetchUntilAnswered(address, status) {
  for (;;) {
    try {
      return await fetchPage(address);
    } catch {
      await waitForRetry(status);
    }
  }
}

/** Inner lists go first, so the rest of a long sheet joins its beginning. @param {Document} batch */
function addBatch(batch) {
  const lists = [...batch.querySelectorAll("[data-list]")].reverse();
  for (const list of lists) {
    const name = list.getAttribute("data-list");
    const ours = document.querySelector(`[data-list="${name}"]`);
    if (ours) {
      ours.append(...list.children);
      list.closest("section")?.remove();
    }
  }
}

/** @param {Document} page */
const editionOf = (page) => page.querySelector("main [data-edition]")?.getAttribute("data-edition");

/** Ends when the page is whole. If the work changes meanwhile, the page starts again. */
export async function fetchOtherBatches() {
  const status = document.querySelector(".next-batch");
  if (!(status instanceof HTMLElement)) return;
  for (;;) {
    const address = status.querySelector("a")?.getAttribute("href") ?? "";
    const batch = await fetchUntilAnswered(address, status);
    if (editionOf(batch) !== editionOf(document)) {
      location.reload();
      await new Promise(() => {});
    }
    addBatch(batch);
    const nextStatus = batch.querySelector(".next-batch");
    if (!nextStatus) break;
    status.replaceChildren(...nextStatus.children);
  }
  status.remove();
}
