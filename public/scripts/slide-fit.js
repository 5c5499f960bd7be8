// Shrinks the type and the pictures of a slide that would run under the toolbar. An author's text
// may be of any length, and a hint or a solution makes a slide taller while it is shown.

/** Pictures give way first, as the back row must read the text. Past the last, a slide scrolls. */
const SCALES = [
  { pictures: 1, type: 1 },
  { pictures: 0.9, type: 1 },
  { pictures: 0.8, type: 1 },
  { pictures: 0.8, type: 0.95 },
  { pictures: 0.75, type: 0.9 },
  { pictures: 0.7, type: 0.85 },
  { pictures: 0.6, type: 0.8 },
];

const root = document.documentElement;
/** A phone's slides scroll: its type is small already. */
const isProjector = matchMedia("(min-width: 721px)");
let step = 0;

function applyScale() {
  root.style.setProperty("--picture-scale", String(SCALES[step].pictures));
  root.style.setProperty("--type-scale", String(SCALES[step].type));
}

/** It never grows a slide back, so a board does not keep moving under the hand. */
function shrinkToFit() {
  while (isProjector.matches && root.scrollHeight > innerHeight && step < SCALES.length - 1) {
    step += 1;
    applyScale();
  }
}

export function fitAfresh() {
  step = 0;
  applyScale();
  shrinkToFit();
}

// An observer may not itself resize what it observes.
new ResizeObserver(() => requestAnimationFrame(shrinkToFit)).observe(document.body);
addEventListener("resize", fitAfresh);
