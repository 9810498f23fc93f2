// @ts-check
/** What a stage's text view does for a screen reader: it tells the news, and leads the focus. */

import { announce } from "../../play/match.js";

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
/** @type {Set<string> | null} */
let told = null;
let subject = "";

/** Reads out each `data-news` that the last drawing did not have. The first only sets the scene. */
export function tellNews() {
  const items = [...stage.querySelectorAll("[data-news]")].map((item) => ({
    key: `${item.getAttribute("data-news")} ${item.textContent}`,
    words: item.textContent ?? "",
  }));
  for (const { key, words } of items) if (told && !told.has(key)) announce(words);
  told = stage.querySelector(".stage-text") && new Set(items.map(({ key }) => key));
}

/**
 * Focuses the heading of the first `data-subject` when that names something new, or when the focus
 * has no place left.
 * @param {object} focus
 * @param {boolean} focus.isLost
 * @param {boolean} focus.mayMove the player is at work in the stage, and not elsewhere on the page
 */
export function leadFocus({ isLost, mayMove }) {
  const marked = stage.querySelector("[data-subject]");
  const heading = (marked ?? stage).querySelector("h2") ?? marked;
  const before = subject;
  subject = marked?.getAttribute("data-subject") ?? "";
  if (!(heading instanceof HTMLElement) || !(isLost || (mayMove && subject !== before))) return;
  heading.tabIndex = -1;
  heading.focus();
}
