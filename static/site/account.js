// @ts-check
/** Keeps a page in step with the account that it was opened with. */

import { listen } from "./live.js";
import { Feed } from "./requests.js";

const LEAVING_FOR_MS = 5000;

let leftAt = Number.NEGATIVE_INFINITY;

/** @param {import("./requests.js").Answer} answer */
function draw({ ok, text }) {
  if (!ok) return;
  const account = JSON.parse(text);
  if (account === null) {
    shutOut();
    return;
  }
  for (const name of document.querySelectorAll("[data-own-name]")) name.textContent = account.name;
  const badge = document.getElementById("invitations");
  if (badge) {
    badge.textContent = `${account.invitations} invitation${account.invitations === 1 ? "" : "s"}`;
    badge.hidden = !account.invitations;
  }
  for (const part of document.querySelectorAll("[data-account-stamp]")) {
    if (part.getAttribute("data-account-stamp") === account.stamp) continue;
    part.dispatchEvent(new Event("account:changed"));
  }
}

/** The page that the server then gives says why. */
function shutOut() {
  // Logging out or deleting the account is a form on its way, which a reload would cancel.
  if (performance.now() - leftAt < LEAVING_FOR_MS) return;
  location.replace(location.pathname + location.search);
}

const url = document.body.dataset.accountUrl;
if (url) {
  const feed = new Feed(() => url, draw);
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented) leftAt = performance.now();
  });
  listen(
    "/ws/account/",
    () => feed.refresh(),
    // A closed account's socket is refused, which a page cannot tell from an outage.
    (connected) => connected || feed.refresh(),
  );
}
