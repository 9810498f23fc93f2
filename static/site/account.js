// @ts-check
/** Keeps a page in step with the account that it was opened with. */

import { listen } from "./live.js";
import { recall, remember } from "./memory.js";
import { Feed } from "./requests.js";
import { ngettext } from "./words.js";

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
    badge.textContent = ngettext(
      "%(count)s invitation",
      "%(count)s invitations",
      account.invitations,
    );
    badge.hidden = !account.invitations;
  }
  showCall(account.call);
  for (const part of document.querySelectorAll("[data-account-stamp]")) {
    if (part.getAttribute("data-account-stamp") === account.stamp) continue;
    part.dispatchEvent(new Event("account:changed"));
  }
}

/** @param {{url: string, text: string, once?: boolean} | null} call with `once`, until followed */
function showCall(call) {
  const place = document.getElementById("call");
  if (call?.once && call.url === location.pathname) remember("call", call.url);
  const isNews = call && call.url !== location.pathname && call.url !== recall("call");
  if (!isNews) place?.replaceChildren();
  else if (place?.textContent !== call.text) {
    const details = { href: call.url, textContent: call.text, className: "button primary" };
    place?.replaceChildren(Object.assign(document.createElement("a"), details));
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
