// A rated game closes the hints in its browser. Its own page may be hidden or closed by the time
// it ends, so a page that finds them closed asks the server.

const CLOSED_UNTIL_KEY = "tochki.rated";
const ADDRESS_KEY = "tochki.rated.address";
const PATIENCE_MS = 4000;
const NOT_FOUND = 404;

let isAsking = false;

/** @param {string} address the game's */
async function isOver(address) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`${address}/snimok`, { cache: "no-store", signal });
    return response.status === NOT_FOUND || (await response.json()).state.is_over;
  } catch {
    // The page will ask again.
    return false;
  }
}

export async function openHintsIfOver() {
  const address = localStorage.getItem(ADDRESS_KEY);
  if (!address || isAsking || document.hidden) return;
  isAsking = true;
  // The next game may begin while the server answers.
  if ((await isOver(address)) && localStorage.getItem(ADDRESS_KEY) === address) {
    localStorage.removeItem(CLOSED_UNTIL_KEY);
  }
  isAsking = false;
}
