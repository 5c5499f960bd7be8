// Does again what the reader did to an island before it woke. `early.js` has held it.

/**
 * @typedef {object} Held
 * @property {Event} event
 * @property {Element} target for a tap on a board, the whole board
 * @property {DOMRect} [frame] where the board was on the screen
 * @property {string} [drawing] what the board showed
 * @property {string} [value] what a list or a slider was set to
 */

/** @typedef {HTMLElement & { held?: Held[] }} Island */

/** In pixels: a second tap this near the first is impatience. */
const SAME_SPOT = 12;

const nextTask = () => new Promise((done) => setTimeout(done));

/** Where a tap fell, from its board's corner. @param {Held} held */
function spotOf({ event, frame }) {
  const { clientX, clientY } = /** @type {MouseEvent} */ (event);
  return { x: clientX - (frame?.left ?? 0), y: clientY - (frame?.top ?? 0) };
}

/** @param {Held} held @param {Held | undefined} earlier */
function isRepeat(held, earlier) {
  const isAlike = held.target === earlier?.target && held.event.type === earlier.event.type;
  if (!isAlike || held.event.type !== "click") return false;
  if (!held.frame) return true;
  const spot = spotOf(held);
  const earlierSpot = spotOf(earlier);
  return Math.hypot(spot.x - earlierSpot.x, spot.y - earlierSpot.y) < SAME_SPOT;
}

/** A saved game may have come back on waking, and a tap meant for another picture is no move.
 * @param {Held} held */
const showsTheSame = ({ target, frame, drawing }) =>
  !frame || target.firstElementChild?.outerHTML === drawing;

/** @param {Held} held */
function tapBoard(held) {
  const { x, y } = spotOf(held);
  const { left, top } = held.target.getBoundingClientRect();
  const tap = { clientX: left + x, clientY: top + y, isPrimary: true, bubbles: true };
  held.target.dispatchEvent(new PointerEvent("pointerdown", tap));
  held.target.dispatchEvent(new PointerEvent("pointerup", tap));
}

/** @param {Held} held */
function repeat(held) {
  const { event, target } = held;
  if (held.frame) {
    tapBoard(held);
  } else if (event instanceof SubmitEvent && target instanceof HTMLFormElement) {
    // A button's own handler says which option was chosen.
    if (event.submitter?.isConnected) event.submitter.click();
    else target.requestSubmit();
  } else if (event.type === "change") {
    if (target.matches("select, [type=range]")) {
      /** @type {HTMLInputElement} */ (target).value = held.value ?? "";
      target.dispatchEvent(new Event("input", { bubbles: true }));
    }
    target.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    // Links, spoilers and text boxes have worked by themselves.
    /** @type {HTMLElement | null} */ (target.closest("button[type=button]"))?.click();
  }
}

/** @param {Island} island */
export async function replay(island) {
  const all = island.held?.splice(0) ?? [];
  const meant = all.filter((held, index) => !isRepeat(held, all[index - 1]) && showsTheSame(held));
  for (const held of meant) {
    if (held.target.isConnected) repeat(held);
    // The island draws its answer to one action before it gets the next.
    await nextTask();
  }
}
