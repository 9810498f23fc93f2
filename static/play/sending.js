// @ts-check
/** Before the orders go, whatever is half given is kept, or the player is asked about it. */

import { gettext } from "../site/words.js";

/**
 * @typedef {object} LooseEnd
 * @property {string} question
 * @property {string} [keepLabel]
 * @property {() => boolean} [keep] finishes it, and returns false if that was not possible
 * @property {() => void} [drop]
 */

/** @type {(() => LooseEnd | null | undefined)[]} */
const finders = [markedByBoard, halfTyped];

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {() => LooseEnd | null | undefined} find may also finish an order that needs no question */
export function beforeSending(find) {
  finders.unshift(find);
}

function markedByBoard() {
  const question = document.querySelector("#board [data-before-send]");
  return question && { question: question.getAttribute("data-before-send") ?? "" };
}

function halfTyped() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll('#board form[data-draft] input[type="text"]');
  const field = [...fields].find(({ value, defaultValue }) => value.trim() !== defaultValue);
  if (!field) return null;
  return {
    question: gettext("You typed “%(text)s”, and have not saved it.", { text: field.value }),
    keepLabel: gettext("Save it and send"),
    keep: () => {
      field.form?.requestSubmit();
      return field.checkValidity();
    },
    drop: () => field.form?.reset(),
  };
}

/**
 * @param {LooseEnd} looseEnd
 * @returns {Promise<string>} the value of the button that was pressed, or "" after Escape
 */
function askAbout({ question, keepLabel }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("loose-end"));
  byId("loose-end-question").textContent = question;
  byId("loose-end-keep").textContent = keepLabel ?? "";
  byId("loose-end-keep").hidden = !keepLabel;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const dismiss = () => dialog.close("");
    // The question is about this turn, and its answer must not send the next.
    document.body.addEventListener("match:step", dismiss, { once: true });
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** @param {() => unknown} send is called at once when there is nothing to ask */
export async function sendUnlessStopped(send) {
  // A number that is being typed is saved when its field is left, which a tap may not bring about.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  for (const find of finders) {
    const looseEnd = find();
    if (!looseEnd) continue;
    const choice = await askAbout(looseEnd);
    if (!choice || (choice === "keep" && !looseEnd.keep?.())) return;
    if (choice === "leave") looseEnd.drop?.();
  }
  send();
}
