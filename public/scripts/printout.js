// What to print. Only another number of variants needs the server.
import { addressWith, fetchOtherBatches } from "./batches.js";

const printout = /** @type {HTMLElement} */ (document.querySelector(".printout"));
const form = /** @type {HTMLFormElement} */ (printout.querySelector("form"));
const printButton = /** @type {HTMLElement} */ (form.querySelector("[data-print-all]"));

/** @param {string} name @param {string} value */
function choose(name, value) {
  const address = addressWith(new URLSearchParams({ [name]: value, s: "" }));
  if (name === "variantov") {
    location.replace(address);
    return;
  }
  history.replaceState(null, "", address);
  if (name === "otvety") printout.dataset.parts = value;
  if (name === "listov") printout.dataset.perPage = value;
  if (name === "resheniya") printout.toggleAttribute("data-solutions", value !== "");
}

async function allowPrinting() {
  await fetchOtherBatches();
  printButton.removeAttribute("aria-disabled");
  printButton.addEventListener("click", () => print());
}

form.addEventListener("change", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  choose(name, String(new FormData(form).get(name) ?? ""));
});
allowPrinting();
