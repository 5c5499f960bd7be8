// Tells a pupil who has been signed out of answers that `live.js` had not yet sent.

const note = /** @type {HTMLElement} */ (document.querySelector("[data-script=unsent]"));
const keyPrefix = `tochki.live.outbox${note.dataset.work}/`;

function countUnsentAnswers() {
  let count = 0;
  for (const [key, outbox] of Object.entries(localStorage)) {
    if (!key.startsWith(keyPrefix)) continue;
    for (const action of JSON.parse(outbox)) {
      if ("answer" in JSON.parse(action)) count += 1;
    }
  }
  return count;
}

try {
  const count = countUnsentAnswers();
  if (count > 0) {
    note.textContent = `${note.dataset.words} ${count}.`;
    note.hidden = false;
  }
} catch {
  // With storage forbidden, nothing was kept.
}

export {};
