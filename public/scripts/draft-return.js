// Takes a guest who pressed «Задать», and has now signed in, on to setting that draft.
import { DRAFT_TO_SET } from "./cabinet.js";
import { isSignedIn, moveToAccount } from "./guest-drafts.js";

/** It offers again whatever could not be moved. */
const WORKS = "/kabinet/zadachi";

async function goOn() {
  const key = sessionStorage.getItem(DRAFT_TO_SET);
  if (!key || !(await isSignedIn())) return;
  const moved = await moveToAccount();
  sessionStorage.removeItem(DRAFT_TO_SET);
  location.replace(moved.get(key)?.set ?? WORKS);
}

goOn();
