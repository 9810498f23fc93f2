/** A room's chat, in a match's drawer or on a page. */

import { keyOf } from "../site/keys.js";
import { listen } from "../site/live.js";
import { newTicket } from "../site/requests.js";
import { comeIntoSight, focusLog, refresh, turnTo } from "./log.js";
import "./menu.js";
import { post, showRefusal } from "./requests.js";

const TICKET_BYTES = 16;

const form = document.getElementById("chat-form");
const { to, text } = form.elements;
let unconfirmed = null;

/** A message that is sent again keeps its ticket, as only its answer may have been lost. */
function takeMessage() {
  const isRepeat = unconfirmed?.text === text.value && unconfirmed.to === to.value;
  const message = isRepeat
    ? unconfirmed
    : { text: text.value, to: to.value, ticket: newTicket(TICKET_BYTES) };
  unconfirmed = null;
  text.value = "";
  return message;
}

async function send(message) {
  const refusal = await post(form.action, message);
  showRefusal(form, refusal);
  if (!refusal) {
    turnTo();
    return;
  }
  unconfirmed = message;
  text.value = [message.text, text.value].filter(Boolean).join("\n");
  // Private words go back under their own addressee, never the table's.
  if (message.to) to.value = message.to;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  text.focus();
  if (!text.value.trim()) return;
  send(takeMessage());
});

text.addEventListener("keydown", (event) => {
  if (keyOf(event) !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
});

document.getElementById("chat-notes").addEventListener("click", async ({ target }) => {
  if (!target.dataset.url) return;
  showRefusal(form, await post(target.dataset.url));
  focusLog();
  refresh();
});

document.getElementById("chat-messages").addEventListener("click", ({ target: { dataset } }) => {
  if (!dataset.point) return;
  const detail = { point: dataset.point.split(",").map(Number), seat: Number(dataset.seat) };
  // The drawer may cover the place.
  document.querySelector('[data-drawer="drawer-chat"]').click();
  document.body.dispatchEvent(new CustomEvent("team:show", { detail }));
});

form.closest("section").addEventListener("drawer:open", () => {
  comeIntoSight();
  // On a phone the keyboard would cover what there is to read.
  if (matchMedia("(pointer: fine)").matches) text.focus();
});
document.addEventListener("visibilitychange", comeIntoSight);
for (const name of ["match:chat", "match:connected"]) document.body.addEventListener(name, refresh);
// A seat may have changed hands.
form.closest("section").addEventListener("drawer:open", refresh);
const { socketUrl } = document.getElementById("chat").dataset;
if (socketUrl) listen(socketUrl, refresh);
