/** Keeps the messages, the badge and the read mark current. */

import { contentOf, Feed } from "../site/requests.js";
import { ngettext } from "../site/words.js";
import { line, post } from "./requests.js";

const AT_THE_END_PX = 48;
const LARGEST_BADGE = 99;

const chat = document.getElementById("chat");
const log = document.getElementById("chat-log");
const list = document.getElementById("chat-messages");
const earlier = document.getElementById("chat-earlier");
const latest = document.getElementById("chat-latest");
const drawnFrom = new WeakMap();
let before = "";
let readUpTo = 0;
let following = true;
const feed = new Feed(() => `${chat.dataset.logUrl}?before=${before}`, draw, { line });

const isInSight = () => !document.hidden && log.offsetParent !== null;
const isAtTheEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < AT_THE_END_PX;
const isUnread = (item) => item.matches(".theirs") && Number(item.dataset.id) > readUpTo;

// Untouched messages keep their nodes, so that a screen reader speaks only the new ones.
function drawMessages(fresh) {
  const shown = new Map([...list.children].map((item) => [drawnFrom.get(item), item]));
  const wanted = [...fresh.children].map((item) => {
    drawnFrom.set(item, item.outerHTML);
    return shown.get(item.outerHTML) ?? item;
  });
  for (const item of shown.values()) if (!wanted.includes(item)) item.remove();
  wanted.forEach((item, place) => {
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
  });
}

function redraw(id, fresh) {
  const part = document.getElementById(id);
  const html = fresh.querySelector(`[data-for="${id}"]`).innerHTML;
  if (drawnFrom.get(part) === html) return;
  drawnFrom.set(part, html);
  part.innerHTML = html;
}

// When its addressee leaves, a private message must not slip out to the whole table.
function drawAddressees(fresh) {
  const select = document.getElementById("chat-to");
  const [chosen] = select.selectedOptions;
  // A partner's plans should not reach the rivals by an oversight.
  const starts = !drawnFrom.has(select) && fresh.querySelector('option[value="team"]');
  redraw("chat-to", fresh);
  select.value = starts ? "team" : chosen.value;
  if (select.selectedIndex < 0) select.add(new Option(chosen.text, chosen.value, false, true));
}

function showBadge(unread) {
  const badge = document.getElementById("chat-badge");
  if (!badge) return;
  badge.textContent = unread > LARGEST_BADGE ? `${LARGEST_BADGE}+` : unread || "";
  badge.closest("button").ariaLabel = unread
    ? ngettext("Chat, %(count)s unread", "Chat, %(count)s unread", unread)
    : null;
}

function follow() {
  if (following) log.scrollTop = log.scrollHeight;
}

function noteScroll() {
  following = isAtTheEnd();
  markRead();
}

function markRead() {
  const newest = [...list.children].findLast(isUnread);
  if (!newest || !isInSight() || !isAtTheEnd()) return;
  readUpTo = Number(newest.dataset.id);
  if (!before) showBadge(0);
  post(chat.dataset.readUrl, { message: readUpTo });
}

export function refresh() {
  return feed.refresh();
}

function draw(answer) {
  const fresh = contentOf(answer).getElementById("chat-fresh");
  if (!fresh) return;
  drawMessages(fresh.querySelector("ol"));
  drawAddressees(fresh);
  redraw("chat-notes", fresh);
  earlier.hidden = fresh.dataset.earlier !== "true";
  latest.hidden = !before;
  readUpTo = Number(fresh.dataset.read);
  showBadge(Number(fresh.dataset.unread));
  follow();
  markRead();
}

/** Shows the page of messages before an id, or with none the latest. */
export async function turnTo(id = "") {
  before = id;
  following = true;
  await refresh();
}

/** The marks stay while the chat is in sight, so that the reader can tell what is new. */
export function comeIntoSight() {
  if (!isInSight()) return;
  for (const item of list.children) item.classList.toggle("unread", isUnread(item));
  log.scrollTop = log.scrollHeight;
  list.querySelector(".unread")?.scrollIntoView({ block: "nearest" });
  noteScroll();
}

earlier.addEventListener("click", () => turnTo(list.firstElementChild.dataset.id).then(focusLog));
latest.addEventListener("click", () => turnTo().then(focusLog));
log.addEventListener("scroll", noteScroll, { passive: true });
// A growing message or a phone's keyboard takes room from the log.
new ResizeObserver(follow).observe(log);

export function focusLog() {
  log.focus({ preventScroll: true });
}
