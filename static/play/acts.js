/** The drawer's Table section, which is fetched only while it is in sight. */

import { morphChildren } from "../boards/morph.js";
import { contentOf } from "../site/requests.js";
import { feedFor, post } from "./requests.js";

const table = document.getElementById("table");
let posting = false;

function draw(answer) {
  const hadFocus = table.contains(document.activeElement);
  morphChildren(table, contentOf(answer));
  if (hadFocus && !table.contains(document.activeElement)) table.focus({ preventScroll: true });
}

async function act(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !table.contains(form)) return;
  event.preventDefault();
  if (posting) return;
  posting = true;
  const url = submitter?.getAttribute("formaction") ?? form.action;
  await post(url, new URLSearchParams(new FormData(form, submitter)));
  posting = false;
}

if (table) {
  const feed = feedFor(table, () => (table.parentElement.hidden ? null : table.dataset.url), draw);
  table.parentElement.addEventListener("drawer:open", () => feed.refresh());
  document.body.addEventListener("match:status", () => feed.refresh());
  // On the window, this comes after site.js has asked for any confirmation.
  addEventListener("submit", act);
}
