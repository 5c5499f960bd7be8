// Runs before the first paint, so that neither the theme nor the layout of figures changes under
// the reader, and so that no tap comes before there is something to hear it.
document.documentElement.classList.add(location.protocol === "file:" ? "disk" : "js");
try {
  const theme = localStorage.getItem("tochki.theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is switched off; the system's theme applies.
}

// What is done to a sleeping island waits on the island itself, where `replay.js` finds it.
for (const type of ["click", "submit", "change"]) {
  addEventListener(
    type,
    (event) => {
      const target = event.target;
      if (!(target instanceof Element) || !document.documentElement.matches(".js")) return;
      /** @type {import("./replay.js").Island | null} */
      const island = target.closest("leptos-island:not([data-awake], [data-failed])");
      if (!island) return;
      // Without this the form would load the page anew.
      if (type === "submit") event.preventDefault();

      const board = target.closest("svg");
      const field = /** @type {HTMLInputElement} */ (target);
      island.held ??= [];
      island.held.push({
        event,
        target: board ?? target,
        frame: board?.getBoundingClientRect(),
        drawing: board?.firstElementChild?.outerHTML,
        value: field.value,
      });
      island.dispatchEvent(new Event("wanted", { bubbles: true }));
    },
    { capture: true },
  );
}
