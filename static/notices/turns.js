/** "Your turn" and "Deadline soon", in the tab's title. */

import { gettext } from "../site/words.js";

const SOON_SHARE_OF_TURN = 0.25;
const SOON_AT_MOST_MS = 12 * 60 * 60 * 1000;
const YOUR_TURN = gettext("Your turn");
const DEADLINE_SOON = gettext("Deadline soon");

let prefix = "";

function prefixTitle(next) {
  const plain = document.title.startsWith(prefix)
    ? document.title.slice(prefix.length)
    : document.title;
  prefix = next;
  document.title = prefix + plain;
}

// The server's count of the time left holds even where this machine's clock is wrong.
function soonAt({ deadline, msLeft, turnSeconds }) {
  const lead = Math.min(Number(turnSeconds) * 1000 * SOON_SHARE_OF_TURN, SOON_AT_MOST_MS);
  return deadline ? Date.now() + Number(msLeft) - lead : Number.POSITIVE_INFINITY;
}

function watchMatch({ dataset }) {
  let timer = 0;

  function update(soon) {
    clearTimeout(timer);
    const wait = soon - Date.now();
    const news = dataset.awaited === "true" ? (wait <= 0 ? DEADLINE_SOON : YOUR_TURN) : "";
    prefixTitle(news && `● ${news} · `);
    // A longer delay would overflow the timer.
    if (news === YOUR_TURN) timer = setTimeout(update, Math.min(wait, SOON_AT_MOST_MS), soon);
  }

  addEventListener("match:status", () => update(soonAt(dataset)));
  update(soonAt(dataset));
}

function watchLobby() {
  function update() {
    const rows = [...document.querySelectorAll('a.row.awaited[id^="match-"]')];
    prefixTitle(rows.length ? `(${rows.length}) ${YOUR_TURN} · ` : "");
  }

  addEventListener("htmx:afterSettle", update);
  update();
}

// By then the match's shell has set its own title.
document.addEventListener("DOMContentLoaded", () => {
  const match = document.getElementById("match");
  if (match) watchMatch(match);
  else watchLobby();
});
