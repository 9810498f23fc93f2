/** Browser notifications, which a player turns on for each browser. */

import { recall, remember } from "../site/memory.js";

const WANTED = "notify-here";

const isPossible = "Notification" in window && isSecureContext;
const isOn = () => isPossible && Notification.permission === "granted" && recall(WANTED) === true;

/** Says nothing to a player who is looking. A notification replaces the last of its tag. */
export function alertIfAway(title, body, tag, url) {
  if (!isOn() || document.hasFocus()) return;
  try {
    const icon = document.querySelector('link[rel="icon"]').href;
    new Notification(title, { body, tag, icon, renotify: true }).onclick = ({ target }) => {
      focus();
      target.close();
      if (url) location.assign(url);
    };
  } catch {
    // Phones allow notifications only from a service worker. The tab's title still tells.
  }
}

function showChoice() {
  const box = document.getElementById(WANTED);
  if (box) box.checked = isOn();
}

async function choose({ target: box }) {
  if (box.id !== WANTED) return;
  const wanted = box.checked;
  if (wanted && isPossible) await Notification.requestPermission();
  remember(WANTED, wanted);
  showChoice();
  if (wanted && !isOn()) {
    document.getElementById("notify-here-help").textContent = isPossible
      ? "This browser blocks notifications from this site. Allow them in its site settings first."
      : "This browser cannot show notifications from this site.";
  }
}

showChoice();
addEventListener("change", choose);
// The match's drawer may have redrawn the checkbox.
addEventListener("drawer:open", showChoice, { capture: true });
addEventListener("match:status", showChoice);
addEventListener("htmx:load", showChoice);
