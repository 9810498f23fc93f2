/** The behaviour of ordinary pages: live parts, copy buttons, file sizes, and one submission per form. */

import { gettext } from "./words.js";
import "./account.js";
import { listen } from "./live.js";
import "./times.js";

const RESUBMIT_AFTER_MS = 3000;
const SAY_COPIED_MS = 2000;
const MIB = 1024 * 1024;

function keepLive(part) {
  const incoming = document.createElement("template");
  let shown = part.innerHTML;
  // Redrawing an unchanged part would only swallow a click that is under way.
  part.addEventListener("htmx:beforeSwap", ({ detail, target }) => {
    if (target !== part || !detail.shouldSwap) return;
    incoming.innerHTML = detail.serverResponse;
    detail.shouldSwap = incoming.innerHTML !== shown;
    shown = incoming.innerHTML;
  });
}

function keepAllLive(parts) {
  for (const part of parts) keepLive(part);
  for (const path of new Set(parts.map((part) => part.dataset.live))) {
    const sharing = parts.filter((part) => part.dataset.live === path);
    listen(path, () => {
      for (const part of sharing) part.dispatchEvent(new Event("live:changed"));
    });
  }
}

// The server refuses such a file too, but only after the wait for its upload.
function refuseLargeFile(field) {
  const largest = Number(field.dataset.largestBytes);
  if (!largest) return;
  const tooLarge = field.files[0]?.size > largest;
  const refusal = gettext("This file is over the limit of %(size)s MiB.", { size: largest / MIB });
  field.setCustomValidity(tooLarge ? refusal : "");
  if (tooLarge) field.reportValidity();
}

async function copy({ target }) {
  const button = target.closest?.("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  button.dataset.label ??= button.textContent;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = gettext("Copied");
  } catch {
    button.textContent = gettext("Press Ctrl-C");
  }
  setTimeout(() => {
    button.textContent = button.dataset.label;
  }, SAY_COPIED_MS);
}

function share({ target }) {
  const field = document.getElementById(target.closest?.("[data-share]")?.dataset.share);
  // Closing the sheet counts as a failure.
  if (field) navigator.share({ url: field.value }).catch(() => {});
}

function confirmFirst(event) {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}

// A second submission would carry a token that logging in has just replaced.
function submitOnce(event) {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.ariaBusy) {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
  setTimeout(() => {
    form.ariaBusy = null;
  }, RESUBMIT_AFTER_MS);
}

// htmx listens for `live:changed` only from this moment on.
document.addEventListener("DOMContentLoaded", () => {
  keepAllLive([...document.querySelectorAll("[data-live]")]);
});
for (const link of document.querySelectorAll(".site-links a:not(.tag)")) {
  if (location.pathname.startsWith(link.pathname)) link.ariaCurrent = "true";
}
addEventListener("click", copy);
addEventListener("click", share);
document.documentElement.classList.toggle("can-share", "share" in navigator);
addEventListener("change", ({ target }) => refuseLargeFile(target));
// A file may have been chosen before this script arrived.
for (const field of document.querySelectorAll("[data-largest-bytes]")) refuseLargeFile(field);
addEventListener("submit", confirmFirst);
addEventListener("submit", submitOnce);
