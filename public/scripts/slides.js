// Stepping through slides by keys, a clicker or buttons; a blank screen; a timer.
import { fitAfresh } from "./slide-fit.js";

const TICK_MS = 250;
/** In seconds. */
const BEEP_STARTS = [0, 0.4, 0.8];
const BEEP_LENGTH = 0.25;

const slides = [...document.querySelectorAll(".slide")];
const timer = /** @type {HTMLElement} */ (document.querySelector(".timer"));
const minutesField = /** @type {HTMLInputElement} */ (document.querySelector(".timer-minutes"));
const counter = /** @type {HTMLElement} */ (document.querySelector(".slide-number"));
let current = 0;
let timerInterval = 0;

/** @param {number} wanted */
function show(wanted) {
  current = Math.max(0, Math.min(slides.length - 1, wanted));
  for (const [index, slide] of slides.entries()) {
    slide.classList.toggle("current", index === current);
  }
  counter.textContent = `${current + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${current + 1}`);
  document.body.classList.remove("blank");
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  fitAfresh();
}

/** The address names a slide by its number, or by the id of something on it. */
function followAddress() {
  const name = location.hash.slice(1);
  if (/^\d+$/.test(name)) {
    show(Number(name) - 1);
  } else {
    const named = document.getElementById(name);
    show(slides.findIndex((slide) => slide.contains(named)));
  }
}

/** @param {AudioContext} audio */
function chime(audio) {
  for (const start of BEEP_STARTS) {
    const tone = new OscillatorNode(audio, { frequency: 880 });
    const volume = new GainNode(audio, { gain: 0.2 });
    tone.connect(volume).connect(audio.destination);
    tone.start(audio.currentTime + start);
    tone.stop(audio.currentTime + start + BEEP_LENGTH);
  }
}

/** @param {number} allSeconds */
function clockText(allSeconds) {
  const minutes = Math.floor(allSeconds / 60);
  const seconds = String(allSeconds % 60).padStart(2, "0");
  return `${minutes}:${seconds}`;
}

function startTimer() {
  const minutes = Number(minutesField.value) || 1;
  const end = performance.now() + 60_000 * minutes;
  // Sound is allowed only if it is set up during a key press or a click.
  const audio = new AudioContext();

  function tick() {
    const secondsLeft = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    timer.textContent = clockText(secondsLeft);
    if (secondsLeft === 0) {
      clearInterval(timerInterval);
      chime(audio);
    }
  }

  timerInterval = window.setInterval(tick, TICK_MS);
  tick();
}

function toggleTimer() {
  clearInterval(timerInterval);
  timer.hidden = !timer.hidden;
  if (!timer.hidden) startTimer();
}

function toggleBlank() {
  document.body.classList.toggle("blank");
}

function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
}

/** By a button's `data-slides`. @type {Record<string, (() => void) | undefined>} */
const TOOLS = {
  next: () => show(current + 1),
  back: () => show(current - 1),
  blank: toggleBlank,
  timer: toggleTimer,
  full: toggleFullScreen,
};

/** By the key's place, so that the Russian layout works too. @type {Record<string, string>} */
const KEYS = {
  PageDown: "next",
  Space: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  KeyB: "blank",
  Period: "blank",
  KeyT: "timer",
  KeyF: "full",
};

/** Whether the focused control has its own use for the key. @param {KeyboardEvent} event */
function isForControl(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.matches("input, select")) {
    // A clicker's keys always turn the slide. A count of votes needs no letters or spaces either.
    const slideKeys = target.matches(".vote input") ? /^(Page|Key|Space)/ : /^Page/;
    return !slideKeys.test(event.code);
  }
  return event.code === "Space" && target.matches("button, summary");
}

document.addEventListener("keydown", (event) => {
  const tool = TOOLS[KEYS[event.code]];
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!tool || isShortcut || event.defaultPrevented || isForControl(event)) return;
  event.preventDefault();
  tool();
});
document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const tool = TOOLS[target.dataset?.slides ?? ""];
  if (document.body.classList.contains("blank")) {
    toggleBlank();
  } else if (tool) {
    tool();
  }
  // After a press with the mouse, Space should turn the slide and not press the button again.
  const isByMouse = event.detail > 0;
  if (isByMouse && target.matches("button")) target.blur();
});
// Nor should a board that was played with the mouse keep the keys.
document.addEventListener("pointerup", () => {
  if (document.activeElement instanceof SVGElement) document.activeElement.blur();
});
addEventListener("hashchange", followAddress);
followAddress();
