/** What a player can do about somebody's message. */

import { notify } from "../play/toasts.js";
import { gettext } from "../site/words.js";
import { focusLog, refresh } from "./log.js";
import { post, showRefusal } from "./requests.js";

const menu = document.getElementById("chat-menu");
const form = menu.querySelector("form");
const { message, reason, reply, mute } = form.elements;
const { to, text } = document.getElementById("chat-form").elements;

function open(item) {
  form.reset();
  showRefusal(form, "");
  message.value = item.dataset.id;
  reply.value = item.dataset.sender;
  reply.disabled = ![...to.options].some(({ value }) => value === reply.value);
  menu.querySelector("bdi").textContent = item.querySelector("bdi").textContent;
  menu.querySelector("blockquote").textContent = item.querySelector("p").textContent;
  menu.showModal();
}

async function act(url, thanks) {
  const refusal = await post(url, { message: message.value, reason: reason.value });
  showRefusal(form, refusal);
  if (refusal) return;
  menu.close();
  focusLog();
  notify(thanks);
  refresh();
}

document.getElementById("chat-messages").addEventListener("click", ({ target }) => {
  if (target.closest("header button")) open(target.closest("li"));
});
menu.querySelector('[name="close"]').addEventListener("click", () => menu.close());
// Escape closes the menu alone, and leaves the drawer open.
menu.addEventListener("keydown", (event) => event.stopPropagation());
reply.addEventListener("click", () => {
  menu.close();
  to.value = reply.value;
  text.focus();
});
mute.addEventListener("click", () => act(mute.dataset.url, gettext("Muted, in every chat.")));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  act(form.action, gettext("Reported. An admin will look at it."));
});
