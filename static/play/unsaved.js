// @ts-check
/** Says what is not saved for as long as that is so, and keeps it through a reload. */

import { gettext, ngettext } from "../site/words.js";

/** @import { Contents, Outbox } from "./outbox.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text stays until the player has dismissed it */
export function showLoss(text) {
  byId("lost-text").textContent = text;
  byId("lost").hidden = false;
}

export function hideLoss() {
  byId("lost").hidden = true;
}

/** @type {(changes: number, sends: boolean) => string} */
function waitingInWords(changes, sends) {
  if (!changes) return gettext("Your orders are not sent. Trying again…");
  if (!sends)
    return ngettext(
      "%(count)s change is not saved. Trying again…",
      "%(count)s changes are not saved. Trying again…",
      changes,
    );
  return ngettext(
    "%(count)s change is not saved, and your orders are not sent. Trying again…",
    "%(count)s changes are not saved, and your orders are not sent. Trying again…",
    changes,
  );
}

/** @param {Outbox} outbox */
function showWaiting({ waiting, isLate }) {
  byId("unsaved").hidden = !isLate;
  if (!isLate) return;
  const changes = waiting.filter(({ sends }) => !sends).length;
  const text = waitingInWords(changes, changes < waiting.length);
  if (byId("unsaved-text").textContent !== text) byId("unsaved-text").textContent = text;
}

/**
 * @param {Outbox} outbox
 * @param {string} key
 * @returns {Contents | null} what this tab had not saved when it left the page
 */
export function watchUnsaved(outbox, key) {
  // A browser that blocks storage throws, and then only the question before leaving protects them.
  const keep = () => {
    try {
      if (outbox.waiting.length) sessionStorage.setItem(key, JSON.stringify(outbox.contents));
      else sessionStorage.removeItem(key);
    } catch {}
  };
  outbox.addEventListener("change", () => {
    showWaiting(outbox);
    keep();
  });
  /** @param {Event} event */
  const askFirst = (event) => outbox.waiting.length && event.preventDefault();
  addEventListener("beforeunload", askFirst);
  addEventListener("match:reload", () => removeEventListener("beforeunload", askFirst));
  byId("discard").addEventListener("click", () => {
    if (!confirm(gettext("Give up what is not saved?")) || !outbox.waiting.length) return;
    outbox.discard();
    showLoss(
      gettext("Discarded. The first change may have arrived all the same, so check the board."),
    );
  });
  byId("dismiss-loss").addEventListener("click", hideLoss);
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
