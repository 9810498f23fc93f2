/** Keeps the drawer's news current, and marks what this browser has not shown yet. */

import { notify } from "../matches/match.js";

const TOASTS_AT_ONCE = 2;

const section = document.getElementById("drawer-news");
const feed = document.getElementById("news-feed");
const badge = document.getElementById("news-badge");
const memory = `read:${feed.dataset.url}`;
let readUpTo = recall();
let requests = 0;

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

async function load({ toast }) {
  const request = ++requests;
  // After a failure the socket reconnects, or the drawer is opened, and either fetches again.
  const html = await fetch(feed.dataset.url)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (html === null || request !== requests) return;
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
document.body.addEventListener("match:connected", () => load({ toast: false }));
section.addEventListener("drawer:open", () => {
  showUnread();
  if (!feed.querySelector("li")) load({ toast: false });
});
