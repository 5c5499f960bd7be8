// Starts the builder, and takes its draft on: to be set, printed, shown or shared.
import "./builder-bank.js";
import { askToSignIn, startAsGuest } from "./builder-guest.js";
import { builder, complain, isGuest, onPress, showPane } from "./builder-page.js";
import { begin, keepAsCopy, key, refresh, save, state, takeStored } from "./builder-saving.js";
import "./builder-sheet.js";
// Loaded from here, it cannot announce a shared draft before anybody listens.
import { share } from "./sharing.js";

async function startAsTeacher() {
  const isCopy = !state.stored && !state.is_empty;
  if (isCopy) refresh();
  return true;
}

const staysHere = isGuest ? startAsGuest() : startAsTeacher();

/** Whether the draft is stored to its last edit, and fit for pupils. */
async function isReady() {
  if (!(await save())) return false;
  if (state.obstacle) complain(state.obstacle);
  return !state.obstacle;
}

/** @param {"set" | "print" | "show"} where */
async function goTo(where) {
  if (!(await isReady())) return;
  if (!isGuest) location.assign(state.addresses[where]);
  else if (where === "set") askToSignIn();
  else location.assign(`${state.addresses[where]}#${key}`);
}

/** How far each pane was scrolled when she left it. */
const heights = { bank: 0, sheet: 0 };

/** @param {"bank" | "sheet"} pane */
function turnTo(pane) {
  heights[builder.dataset.pane === "bank" ? "bank" : "sheet"] = scrollY;
  showPane(pane);
  scrollTo(0, heights[pane]);
}

onPress("set", () => goTo("set"));
onPress("print", () => goTo("print"));
onPress("show", () => goTo("show"));
onPress("share", async () => {
  await save();
  if (state.is_empty) complain(state.obstacle ?? "");
  else if (state.draft) share(state.draft);
});
onPress("begin", () => begin(null));
onPress("retry", refresh);
onPress("keep-mine", keepAsCopy);
onPress("take-theirs", takeStored);
onPress("to-bank", () => turnTo("bank"));
onPress("to-sheet", () => turnTo("sheet"));
document.addEventListener("draft:opened", async (event) => {
  if (!(await staysHere)) return;
  await begin(/** @type {CustomEvent} */ (event).detail);
  showPane("sheet");
});
