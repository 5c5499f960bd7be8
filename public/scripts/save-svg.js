// A button with data-save-svg saves the board beside it as a file that needs no style sheet.

const SHAPE_STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
];
const TEXT_STYLES = [
  ...SHAPE_STYLES,
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];
/** Long enough for the browser to have read the file. */
const KEEP_FILE_MS = 60_000;

/** @param {Element} original @param {Element} copy */
function copyStyles(original, copy) {
  const style = getComputedStyle(original);
  const names = original.matches("text") ? TEXT_STYLES : SHAPE_STYLES;
  for (const name of names) {
    copy.setAttribute(name, style.getPropertyValue(name));
  }
}

/** @param {SVGSVGElement} board */
function standaloneFile(board) {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const originals = board.querySelectorAll("path, text");
  const shapes = copy.querySelectorAll("path, text");
  for (const [index, shape] of shapes.entries()) {
    if (shape.matches(".target")) {
      shape.remove();
    } else {
      copyStyles(originals[index], shape);
    }
  }
  copy.setAttribute("font-family", "sans-serif");
  copy.setAttribute("role", "img");
  const markup = new XMLSerializer().serializeToString(copy);
  return new Blob([markup], { type: "image/svg+xml" });
}

/** @param {Blob} file @param {string} name */
function download(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLElement)) return;
  const button = event.target.closest("[data-save-svg]");
  if (!(button instanceof HTMLElement)) return;
  const board = button.closest(".sheet")?.querySelector("svg");
  if (board) download(standaloneFile(board), button.dataset.saveSvg ?? "");
});

export {};
