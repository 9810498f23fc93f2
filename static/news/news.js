/** Keeps the drawer's news current, and marks what this browser has not shown yet. */

import { notify } from "../play/match.js";
import { Feed } from "../site/requests.js";

const TOASTS_AT_ONCE = 2;

const section = document.getElementById("drawer-news");
const feed = document.getElementById("news-feed");
const badge = document.getElementById("news-badge");
const memory = `read:${feed.dataset.url}`;
let readUpTo = recall();
let toast = false;
const source = new Feed(() => feed.dataset.url, draw);

const stepOf = (story) => Number(story?.dataset.step ?? 0);
const latestStep = () => stepOf(feed.querySelector("li"));
const storiesAfter = (step) => [...feed.querySelectorAll("li")].filter((li) => stepOf(li) > step);

// A browser that blocks storage throws, and then the marks last as long as the page.
function recall() {
  try {
    return Number(localStorage.getItem(memory));
  } catch {
    return 0;
  }
}

function markRead() {
  readUpTo = Math.max(readUpTo, latestStep());
  try {
    if (readUpTo) localStorage.setItem(memory, readUpTo);
  } catch {}
}

function showUnread() {
  const unread = storiesAfter(readUpTo);
  for (const story of feed.querySelectorAll("li")) {
    story.classList.toggle("unread", unread.includes(story));
  }
  if (!section.hidden) markRead();
  badge.textContent = (section.hidden && unread.length) || "";
}

function load(options) {
  toast = options.toast;
  source.refresh();
}

function draw({ ok, text: html }) {
  if (!ok) return;
  const known = latestStep();
  if (feed.innerHTML === html) return;
  feed.innerHTML = html;
  showUnread();
  if (!toast || !section.hidden) return;
  for (const story of storiesAfter(Math.max(known, readUpTo)).slice(0, TOASTS_AT_ONCE)) {
    notify(story.querySelector("p").textContent.trim());
  }
}

document.body.addEventListener("match:news", () => load({ toast: true }));
// A spectator who watches late is told of a step only when it is shown.
document.body.addEventListener("match:step", () => {
  if (!document.getElementById("match").dataset.seat) load({ toast: true });
});
document.body.addEventListener("match:connected", () => load({ toast: false }));
section.addEventListener("drawer:open", () => {
  showUnread();
  if (!feed.querySelector("li")) load({ toast: false });
});
