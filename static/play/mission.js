// @ts-check
/** Opens a mission's briefing, and rings the control that its hint speaks of. */

import { gettext } from "../site/words.js";
import { announce, inTextView } from "./speech.js";
import { notify } from "./toasts.js";

const briefing = /** @type {HTMLDialogElement} */ (document.getElementById("briefing-dialog"));
const strip = /** @type {HTMLElement} */ (document.getElementById("mission"));
const match = /** @type {HTMLElement} */ (document.getElementById("match"));

strip.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.closest("#open-briefing")) briefing.showModal();
  if (target.closest("#to-hinted")) goToHinted();
  const show = target.closest("[data-mission-show]")?.getAttribute("data-mission-show");
  if (show) {
    document.body.dispatchEvent(new CustomEvent("mission:show", { detail: JSON.parse(show) }));
  }
});

// Whoever tries again has just read it.
const read = `briefed ${briefing.dataset.mission}`;
if (match.dataset.over !== "true" && match.dataset.step === "1" && !sessionStorage.getItem(read)) {
  briefing.showModal();
}
briefing.addEventListener("close", () => sessionStorage.setItem(read, "yes"));

/** @param {string} selector */
function inSight(selector) {
  return [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
}

function goToHinted() {
  const hinted = document.querySelector("[data-hinted]");
  if (hinted instanceof HTMLElement) hinted.focus();
  else notify(gettext("This hint leaves the choice to you."));
}

/** @type {Element | null} */
let lastRinged = null;

function ring() {
  /** @type {string[]} */
  const selectors = JSON.parse(document.getElementById("mission-hint")?.dataset.point ?? "[]");
  const wanted = strip.ariaBusy === "true" ? null : selectors.map(inSight).find(Boolean);
  for (const old of document.querySelectorAll("[data-hinted]")) {
    if (old !== wanted) old.removeAttribute("data-hinted");
  }
  if (!wanted) return;
  if (!wanted.hasAttribute("data-hinted")) wanted.setAttribute("data-hinted", "");
  // Only once, so that the player can scroll away from it.
  if (wanted !== lastRinged && !inTextView())
    wanted.scrollIntoView({ block: "nearest", inline: "nearest" });
  lastRinged = wanted;
}

let lastHint = "";

// The hint is redrawn whole, which a screen reader would not notice.
function sayHint() {
  const hint = document.getElementById("mission-hint")?.firstChild?.textContent ?? "";
  if (strip.ariaBusy === "true" || briefing.open || hint === lastHint) return;
  lastHint = hint;
  announce(hint);
}

let frame = 0;
new MutationObserver(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(ring);
  sayHint();
}).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "hidden", "open", "aria-busy", "data-hinted", "aria-pressed"],
});
ring();
