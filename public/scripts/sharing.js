// Sends a work to a colleague as a link or a file, and opens a colleague's.
// A work that has been opened and checked is reported as `draft:opened` on the document.

// It copies the link, on plain HTTP too.
import "./cabinet.js";

const LINK_PAGE = "/zadachi";
const LINK_PREFIX = "#rabota=";
const FILE_ENDING = ".tochki.json";
const TIME_LIMIT_MS = 30_000;
/** The server names the cause in plain text. */
const BAD_DRAFT = 422;

/** @param {string} name */
const dialogNamed = (name) =>
  /** @type {HTMLDialogElement} */ (document.querySelector(`[data-dialog=${name}]`));

/** @param {HTMLElement} dialog @param {string} name */
const part = (dialog, name) =>
  /** @type {HTMLElement} */ (dialog.querySelector(`[data-sharing=${name}]`));

/** @param {HTMLElement} dialog */
const linkField = (dialog) => /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));

/** @param {HTMLElement} dialog */
const fileField = (dialog) => /** @type {HTMLInputElement} */ (dialog.querySelector("[type=file]"));

/** Opens the dialog if it is closed. @param {HTMLDialogElement} dialog */
function show(dialog, complaint = "") {
  if (!dialog.open) dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector("[role=alert]")).textContent = complaint;
}

/** The server's reply, or `null` once the dialog has said what went wrong.
 * @param {HTMLDialogElement} dialog @param {Blob | string} body */
async function ask(dialog, body) {
  let complaint = dialog.dataset.offline;
  try {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const response = await fetch(dialog.dataset.address ?? "", { method: "POST", body, signal });
    if (response.ok) return await response.json();
    if (response.status === BAD_DRAFT) complaint = await response.text();
  } catch {
    // The complaint is already that of no connection.
  }
  show(dialog, complaint);
  return null;
}

/** @param {HTMLElement} dialog @param {string | null} fragment */
function offerLink(dialog, fragment) {
  part(dialog, "link").hidden = !fragment;
  part(dialog, "link-note").hidden = !fragment;
  part(dialog, "no-link").hidden = Boolean(fragment);
  linkField(dialog).value = fragment ? location.origin + LINK_PAGE + fragment : "";
  const copy = /** @type {HTMLElement} */ (dialog.querySelector("[data-copy]"));
  copy.textContent = copy.dataset.words ?? "";
}

/** @param {HTMLElement} dialog @param {string} file @param {string} title */
function offerFile(dialog, file, title) {
  const anchor = /** @type {HTMLAnchorElement} */ (part(dialog, "file"));
  URL.revokeObjectURL(anchor.href);
  anchor.href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  const name = title.replace(/[\\/:*?"<>|]+/g, " ").trim();
  anchor.download = (name || anchor.dataset.untitled) + FILE_ENDING;
}

/** @param {{ title: string }} draft */
export async function share(draft) {
  const dialog = dialogNamed("sharing");
  part(dialog, "ways").hidden = true;
  show(dialog);
  const shared = await ask(dialog, JSON.stringify(draft));
  if (!shared) return;
  offerLink(dialog, shared.fragment);
  offerFile(dialog, shared.file, draft.title);
  part(dialog, "ways").hidden = false;
}

/** A double press must not make two drafts. */
let isOpening = false;

/** @param {Blob} fileOrLink */
async function open(fileOrLink) {
  const dialog = dialogNamed("opening");
  const { largest, tooLarge } = fileField(dialog).dataset;
  if (fileOrLink.size > Number(largest)) {
    show(dialog, tooLarge);
    return;
  }
  if (isOpening) return;
  isOpening = true;
  const draft = await ask(dialog, fileOrLink);
  isOpening = false;
  if (!draft) return;
  dialog.close();
  linkField(dialog).value = "";
  document.dispatchEvent(new CustomEvent("draft:opened", { detail: draft }));
}

const openTypedLink = () => open(new Blob([linkField(dialogNamed("opening")).value]));

/** The link moves from the address to the dialog, so a reload makes no second copy. */
function openLinkInAddress() {
  if (!location.hash.startsWith(LINK_PREFIX)) return;
  linkField(dialogNamed("opening")).value = location.href;
  history.replaceState(null, "", location.pathname + location.search);
  openTypedLink();
}

/** @param {HTMLDialogElement} dialog */
function listenToOpening(dialog) {
  const chooser = fileField(dialog);
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await open(file);
    // Or choosing the same file again, once it is mended, would do nothing.
    chooser.value = "";
  });
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
  linkField(dialog).addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    openTypedLink();
  });
  part(dialog, "open").addEventListener("click", openTypedLink);
  addEventListener("hashchange", openLinkInAddress);
  openLinkInAddress();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-open-draft]")) show(dialogNamed("opening"));
  if (target.matches("[data-sharing=close]")) target.closest("dialog")?.close();
});

if (dialogNamed("opening")) listenToOpening(dialogNamed("opening"));
