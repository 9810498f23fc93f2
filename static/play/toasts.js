/** Short messages over the board. */

const SHORTEST_MS = 4000;
const PER_CHARACTER_MS = 45;
const MOST_AT_ONCE = 3;

const tray = document.getElementById("toasts");

function expire(toast) {
  setTimeout(() => toast.remove(), SHORTEST_MS + PER_CHARACTER_MS * toast.textContent.length);
}

/** @param {string} text */
export function notify(text) {
  if (!tray) return;
  [...tray.children].find((toast) => toast.textContent === text)?.remove();
  if (tray.children.length >= MOST_AT_ONCE) tray.firstElementChild.remove();
  const toast = document.createElement("p");
  toast.className = "toast";
  toast.textContent = text;
  tray.append(toast);
  expire(toast);
}

for (const toast of tray?.children ?? []) expire(toast);
