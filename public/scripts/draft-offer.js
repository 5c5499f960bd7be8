// Offers a teacher the drafts that were made in this browser with no account.
import { allDrafts, moveToAccount } from "./guest-drafts.js";

const WORKS = "/kabinet/zadachi";

const offer = /** @type {HTMLElement} */ (document.querySelector(".moving-offer"));
const button = /** @type {HTMLButtonElement} */ (offer.querySelector("button"));
const note = /** @type {HTMLElement} */ (offer.querySelector("p"));

offer.hidden = allDrafts().length === 0;
button.addEventListener("click", async () => {
  button.disabled = true;
  await moveToAccount();
  button.disabled = false;
  if (allDrafts().length === 0) location.assign(WORKS);
  else note.textContent = offer.dataset.failed ?? "";
});
