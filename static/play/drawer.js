/** The side drawer. A section hears `drawer:open` whenever it comes into sight. */

import { keyOf } from "../site/keys.js";

const drawer = document.getElementById("drawer");
const buttons = [...document.querySelectorAll("#drawer-buttons [data-drawer]")];
const isOpen = (button) => button.ariaExpanded === "true";

function show(id) {
  const closing = buttons.find(isOpen);
  const opening = buttons.find((button) => button.dataset.drawer === id && button !== closing);
  for (const button of buttons) {
    button.ariaExpanded = String(button === opening);
    document.getElementById(button.dataset.drawer).hidden = button !== opening;
  }
  drawer.hidden = !opening;
  if (!opening) {
    closing?.focus();
    return;
  }
  document.getElementById("drawer-title").textContent = opening.title;
  drawer.querySelector("header button").focus();
  document.getElementById(id).dispatchEvent(new Event("drawer:open"));
}

for (const button of document.querySelectorAll("[data-drawer]")) {
  button.addEventListener("click", () => show(button.dataset.drawer));
}

// Keys typed in here are not the board's shortcuts.
drawer?.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (keyOf(event) === "Escape") show("");
});
