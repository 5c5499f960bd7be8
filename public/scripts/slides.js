// Stepping through slides by keys, a clicker or buttons; a blank screen; a timer.

const slides = [...document.querySelectorAll(".slide")];
const timer = /** @type {HTMLElement} */ (document.querySelector(".timer"));
const minutes = /** @type {HTMLInputElement} */ (document.querySelector(".timer-minutes"));
const counter = /** @type {HTMLElement} */ (document.querySelector(".slide-number"));
let current = 0;
let ticking = 0;

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(slides.length - 1, index));
  slides.forEach((slide, place) => slide.classList.toggle("current", place === current));
  counter.textContent = `${current + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${current + 1}`);
  document.body.classList.remove("blank");
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function followAddress() {
  const name = location.hash.slice(1);
  show(/^\d+$/.test(name) ? Number(name) - 1 : slides.findIndex((slide) => slide.contains(document.getElementById(name))));
}

/** @param {AudioContext} audio */
function chime(audio) {
  for (const start of [0, 0.4, 0.8]) {
    const tone = new OscillatorNode(audio, { frequency: 880 });
    tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
    tone.start(audio.currentTime + start);
    tone.stop(audio.currentTime + start + 0.25);
  }
}

function toggleTimer() {
  clearInterval(ticking);
  timer.hidden = !timer.hidden;
  if (timer.hidden) return;
  // Sound is allowed only if it is set up during a key press or a click.
  const [end, audio] = [performance.now() + 60_000 * (Number(minutes.value) || 1), new AudioContext()];
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (seconds > 0) return;
    clearInterval(ticking);
    chime(audio);
  };
  ticking = window.setInterval(tick, 250);
  tick();
}

/** @type {Record<string, () => unknown>} */
const TOOLS = {
  next: () => show(current + 1),
  back: () => show(current - 1),
  blank: () => document.body.classList.toggle("blank"),
  timer: toggleTimer,
  full: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

/** By the key's place, so that the Russian layout works too. @type {Record<string, string>} */
const KEYS = { PageDown: "next", Space: "next", ArrowRight: "next", ArrowDown: "next", PageUp: "back", ArrowLeft: "back", ArrowUp: "back", KeyB: "blank", Period: "blank", KeyT: "timer", KeyF: "full" };

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const slideKeys = target.matches(".vote input") ? /^(Page|Key|Space)/ : /^Page/;
  const isTyping = target.matches("input, select") && !slideKeys.test(event.code);
  const isPressing = event.code === "Space" && target.matches("button, summary");
  const tool = TOOLS[KEYS[event.code]];
  if (!tool || isTyping || isPressing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  tool();
});
document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (document.body.classList.contains("blank")) TOOLS.blank();
  else TOOLS[target.dataset?.slides ?? ""]?.();
  // After a press with the mouse, Space should turn the slide and not press the button again.
  if (event.detail > 0 && target.matches("button")) target.blur();
});
// Nor should a board that was played with the mouse keep the keys.
document.addEventListener("pointerup", () => {
  if (document.activeElement instanceof SVGElement) document.activeElement.blur();
});
addEventListener("hashchange", followAddress);
followAddress();

export {};
