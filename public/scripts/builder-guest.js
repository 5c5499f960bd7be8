// What only a guest has: the browser's drafts, and the way to sign in.
import { DRAFT_TO_SET } from "./cabinet.js";
import { builder, firstAddress, onPress, showPane } from "./builder-page.js";
import { part } from "./page-parts.js";
import { begin, key, refresh, save, state } from "./builder-saving.js";
import { allDrafts, forget, isSignedIn, keep, lastKey, recallDraft } from "./guest-drafts.js";

/** @param {string} name */
const dialog = (name) => /** @type {HTMLDialogElement} */ (part(`[data-dialog="${name}"]`));

/** Whether she stays here: a teacher who is signed in goes on to her own builder. */
export async function startAsGuest() {
  const inCabinet = builder.dataset.cabinet + firstAddress.search + firstAddress.hash;
  const isCopy = !state.is_empty;
  if (!isCopy) reopenLast();
  if (await isSignedIn()) {
    location.replace(inCabinet);
    return false;
  }
  if (isCopy) refresh();
  return true;
}

function reopenLast() {
  const last = history.state?.key ?? lastKey();
  const draft = last && recallDraft(last);
  if (draft) begin(draft, last);
}

export function askToSignIn() {
  dialog("sign-in").showModal();
}

/** @param {string} className @param {string} text @param {() => unknown} act */
function button(className, text, act) {
  const made = document.createElement("button");
  Object.assign(made, { type: "button", className, textContent: text });
  made.addEventListener("click", act);
  return made;
}

/** A deleted draft stays in the list, to be brought back, until the list is closed.
 * @param {{ key: string, draft: import("./guest-drafts.js").Draft }} listed */
function draftRow(listed) {
  const { untitled, delete: deleting = "", restore = "" } = part(".guest-drafts").dataset;
  const row = document.createElement("li");
  const name = `${listed.draft.title.trim() || untitled} (${listed.draft.tasks.length})`;
  const open = button("builder-link", name, () => {
    dialog("drafts").close();
    begin(recallDraft(listed.key) ?? listed.draft, listed.key);
    showPane("sheet");
  });
  const toggle = button("button", deleting, async () => {
    const isDeleted = row.classList.toggle("deleted");
    open.disabled = isDeleted;
    toggle.textContent = isDeleted ? restore : deleting;
    if (!isDeleted) return keep(listed.key, JSON.stringify(listed.draft));
    forget(listed.key);
    if (listed.key === key) await begin(null);
  });
  row.append(open, toggle);
  return row;
}

onPress("list-drafts", async () => {
  await save();
  part(".guest-drafts").replaceChildren(...allDrafts().map(draftRow));
  if (!dialog("drafts").open) dialog("drafts").showModal();
});
onPress("sign-in", () => {
  sessionStorage.setItem(DRAFT_TO_SET, key);
  location.assign(state.addresses.set);
});
onPress("close", (pressed) => pressed.closest("dialog")?.close());
