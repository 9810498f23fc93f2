// @ts-check
/** One gesture acts once: the second half of a double click never acts on what the first uncovered. */

const DOUBLE_WITHIN_MS = 400;
const SAME_PLACE_PX = 16;
const CONTROL = "button, a, label, input, summary, [data-show], [data-play], [data-edit]";
const CHANGES = `[data-play], [data-edit], [data-post], [data-send], [data-command],
  form :is(button:not([type="button"]), [type="checkbox"]), form label:has([type="checkbox"])`;
const MEANING = ["data-show", "data-play", "data-edit", "data-post", "data-action", "value"];

/**
 * @typedef {object} Press
 * @property {PointerEvent} event
 * @property {Element} control
 * @property {string} meaning
 * @property {Press | null} before
 */

/** @type {Press | null} */
let press = null;

/** @param {Element} control */
const meaningOf = (control) => MEANING.map((name) => control.getAttribute(name)).join("\n");

/** Canvases and touch screens give no count of clicks, so this goes by time and place. */
export function isSecondPress() {
  if (!press?.before) return false;
  const [first, second] = [press.before.event, press.event];
  const apart = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  const soon = second.timeStamp - first.timeStamp < DOUBLE_WITHIN_MS;
  return soon && apart < SAME_PLACE_PX && first.button === second.button;
}

/** Whether the press is the second of a pair, on something that the first has uncovered. */
export function isStrayPress() {
  return isSecondPress() && press?.before?.control !== press?.control;
}

/**
 * @param {MouseEvent} click
 * @param {Press} press
 */
function isUnmeant(click, { event, control, meaning, before }) {
  // The board was redrawn under the finger.
  if (control.matches("[data-play], [data-exact]") && meaning !== meaningOf(control)) return true;
  if (!before || !(event.pointerType === "mouse" ? click.detail > 1 : isSecondPress()))
    return false;
  if (control !== before.control) return true;
  if (control.matches("[data-repeats]")) return false;
  return meaning !== before.meaning || control.matches(CHANGES);
}

addEventListener(
  "pointerdown",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest(CONTROL) ?? target;
    const before = press && { ...press, before: null };
    press = { event, control, meaning: meaningOf(control), before };
  },
  { capture: true },
);

addEventListener(
  "click",
  (click) => {
    // A click that comes from a key or a script has no count.
    if (!click.detail || !press || !isUnmeant(click, press)) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  },
  { capture: true },
);

// A held key would press one button after another.
addEventListener(
  "keydown",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    const presses = event.key === "Enter" && target.matches("button:not([data-repeats])");
    if (event.repeat && presses) event.preventDefault();
  },
  { capture: true },
);
