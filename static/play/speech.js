// @ts-check
/** The switch between a board's drawing and its text, and the page's one voice for screen readers. */

const STORED_AS = "text-view";
const LINES_KEPT = 20;

const root = document.documentElement;
const switches = [...document.querySelectorAll("[data-text-switch]")];

export function inTextView() {
  return root.hasAttribute("data-text-view");
}

/** @param {string} text is read out after whatever came before it */
export function announce(text) {
  const log = document.getElementById("announcer");
  const words = text.replace(/\s+/g, " ").trim();
  if (!log || !words) return;
  if (log.children.length >= LINES_KEPT) log.firstElementChild?.remove();
  log.appendChild(document.createElement("p")).textContent = words;
}

/** @param {boolean} on */
function show(on) {
  root.toggleAttribute("data-text-view", on);
  for (const button of switches) button.ariaPressed = String(on);
}

function toggle() {
  const on = !inTextView();
  show(on);
  document.body.dispatchEvent(new CustomEvent("match:text-view", { detail: { on } }));
  try {
    localStorage.setItem(STORED_AS, on ? "on" : "off");
  } catch {
    // The choice then lasts as long as the page.
  }
}

function wasChosen() {
  try {
    return localStorage.getItem(STORED_AS) === "on";
  } catch {
    return false;
  }
}

for (const button of switches) button.addEventListener("click", toggle);
show(switches.length > 0 && wasChosen());
