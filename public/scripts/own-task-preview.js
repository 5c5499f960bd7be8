// Keeps an editor's preview and faults up to date as a teacher types.

import { all, one, readTask, rows, valueOf } from "./own-task-fields.js";
import { pageOf } from "./page-parts.js";

const TYPING_PAUSE_MS = 300;
/** She has stopped in the middle of a field, so its fault is no longer a half-typed word. */
const LONG_PAUSE_MS = 2500;
const TIME_LIMIT_MS = 8000;

class Preview {
  /** The words of each fault, by its place in the editor.
   * @type {Map<Element, string>} */
  faults = new Map();
  /** Places whose faults may be shown, as she has written there and moved on.
   * @type {Set<Element>} */
  finished = new Set();
  /** @type {Element | null} */
  typingIn = null;
  lastRevealed = "";
  latestRequest = 0;
  typingTimer = 0;
  pauseTimer = 0;

  /** @param {HTMLElement} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Element | null} place where the change was made */
  noteChange(place) {
    // A reply that is on its way is about the old text.
    this.latestRequest += 1;
    if (place) this.finished.add(place);
    this.typingIn = place;
    clearTimeout(this.typingTimer);
    clearTimeout(this.pauseTimer);
    this.typingTimer = window.setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
    this.pauseTimer = window.setTimeout(() => this.stopTyping(), LONG_PAUSE_MS);
  }

  stopTyping() {
    this.typingIn = null;
    this.showFaults();
  }

  async refresh() {
    clearTimeout(this.typingTimer);
    this.latestRequest += 1;
    const request = this.latestRequest;
    const reply = await this.ask();
    if (request !== this.latestRequest) return;
    const trouble = reply ? "" : this.editor.dataset.offline;
    one(this.editor, "[data-own-trouble]").textContent = trouble ?? "";
    this.faults.clear();
    if (reply) this.takeReply(reply);
    this.showFaults();
  }

  /** `null` if the server gave no preview. */
  async ask() {
    const typed = { task: readTask(this.editor), tried: valueOf(this.editor, "tried") };
    try {
      const response = await fetch(this.editor.dataset.ownEditor ?? "", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(typed),
        signal: AbortSignal.timeout(TIME_LIMIT_MS),
      });
      if (!response.ok) return null;
      return await pageOf(response);
    } catch {
      return null;
    }
  }

  /** @param {Document} reply */
  takeReply(reply) {
    for (const fresh of all(reply, "[data-slot]")) {
      const slot = one(this.editor, `[data-slot=${fresh.dataset.slot}]`);
      // A board that she has just drawn on is already right, and keeps the focus.
      if (slot.innerHTML !== fresh.innerHTML) slot.replaceChildren(...fresh.childNodes);
    }
    for (const fault of all(reply, "[data-fault]")) {
      const place = this.placeOf(fault.dataset.fault ?? "");
      if (!this.faults.has(place)) this.faults.set(place, fault.textContent ?? "");
    }
  }

  /** @param {string} name such as `text` or `options.2` */
  placeOf(name) {
    const [part, row] = name.split(".");
    if (row) return rows(this.editor, part)[Number(row)];
    return one(this.editor, `[data-place=${part}]`);
  }

  showFaults() {
    for (const place of all(this.editor, "[data-place]")) {
      const line = one(place, ":scope > .own-fault");
      const isShown = place.classList.contains("faulty");
      const isDue = this.finished.has(place) && (isShown || place !== this.typingIn);
      const fault = isDue ? this.faults.get(place) : undefined;
      place.classList.toggle("faulty", fault !== undefined);
      const words = fault ?? this.fullNote(place);
      if (line.textContent !== words) line.textContent = words;
    }
  }

  /** A full field drops what is typed or pasted without a word. @param {HTMLElement} place */
  fullNote(place) {
    const fields = /** @type {HTMLInputElement[]} */ (all(place, "[maxlength]"));
    const full = fields.find(
      (field) => field.closest("[data-place]") === place && field.value.length >= field.maxLength,
    );
    return full ? `${this.editor.dataset.full} ${full.maxLength}.` : "";
  }

  /** Shows every fault. Gives the place of the first, unless these were revealed last time too. */
  async revealFaults() {
    await this.refresh();
    const places = [...this.faults.keys()];
    const words = [...this.faults.values()].join();
    const isNews = words !== this.lastRevealed;
    this.lastRevealed = words;
    for (const place of places) this.finished.add(place);
    this.stopTyping();
    return isNews ? places[0] : undefined;
  }
}

/** @type {WeakMap<HTMLElement, Preview>} */
const previews = new WeakMap();

/** @param {HTMLElement} editor */
export function previewOf(editor) {
  const preview = previews.get(editor) ?? new Preview(editor);
  previews.set(editor, preview);
  return preview;
}
