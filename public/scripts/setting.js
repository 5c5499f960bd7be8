// The form that sets a work: it shows the chosen way's fields, and says who is ticked.

const root = /** @type {HTMLElement} */ (document.querySelector(".setting"));
const submit = /** @type {HTMLElement} */ (root.querySelector(".button.primary"));

function showWay() {
  const chosen = root.querySelector('[name="way"]:checked');
  if (!(chosen instanceof HTMLInputElement)) return;
  root.dataset.way = chosen.value;
  submit.textContent = chosen.dataset.button ?? "";
}

/** @param {Element} row @param {EventTarget | null} changed */
function showChoice(row, changed) {
  const [classBox, ...pupilBoxes] = row.querySelectorAll("input");
  if (changed === classBox && !classBox.checked) {
    for (const box of pupilBoxes) box.checked = false;
  }
  const ticked = pupilBoxes.filter((box) => box.checked).length;
  const isPupilChanged = pupilBoxes.some((box) => box === changed);
  // Taking the last pupil's tick away must not set the work to the whole class.
  if (ticked > 0 || isPupilChanged) classBox.checked = ticked > 0;
  row.classList.toggle("chosen", classBox.checked);
  const note = /** @type {HTMLElement} */ (row.querySelector("[data-whole]"));
  const words = ticked > 0 ? note.dataset.some : note.dataset.whole;
  note.textContent = (words ?? "").replace("#", String(ticked));
}

/** @param {EventTarget | null} changed */
function showAll(changed) {
  showWay();
  for (const row of root.querySelectorAll(".class-roll")) showChoice(row, changed);
}

// A half-typed date in a hidden field would stop the form in silence. The server checks them all.
submit.setAttribute("formnovalidate", "");
root.addEventListener("change", (event) => showAll(event.target));
// After Back, the browser fills the form in by itself.
addEventListener("pageshow", () => showAll(null));
showAll(null);

export {};
