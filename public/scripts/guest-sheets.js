// Posts the draft that this browser keeps, and shows the sheets or slides that come back.
import { fetchUntilAnswered, sendDraft } from "./batches.js";
import { recallJson } from "./guest-drafts.js";

const KEY_PARAMETER = "chernovik";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const status = /** @type {HTMLElement} */ (main.querySelector(".next-batch"));

/** Slides keep their number after `#`, so the key moves into the query. */
function takeKey() {
  const address = new URL(location.href);
  if (!address.searchParams.has(KEY_PARAMETER)) {
    address.searchParams.set(KEY_PARAMETER, address.hash.slice(1));
    address.hash = "";
    history.replaceState(null, "", address);
  }
  return address.searchParams.get(KEY_PARAMETER) ?? "";
}

/** @param {string} draft */
async function show(draft) {
  sendDraft(draft);
  const page = await fetchUntilAnswered(location.href, status);
  main.replaceChildren(...(page.querySelector("main")?.children ?? []));
  const script = main.querySelector("[data-script]")?.getAttribute("data-script");
  if (script) await import(`./${script}.js`);
}

const draft = recallJson(takeKey());
if (draft) {
  show(draft);
} else {
  status.remove();
  main.querySelector("[data-no-draft]")?.removeAttribute("hidden");
}
