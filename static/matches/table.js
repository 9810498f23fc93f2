/** The drawer's Table section, which is fetched only while it is in sight. */

import { morphChildren } from "../boards/morph.js";
import { post } from "./requests.js";

const table = document.getElementById("table");
let latest = 0;
let posting = false;

async function fetchTable() {
  if (table.parentElement.hidden) return;
  latest += 1;
  const request = latest;
  const fresh = document.createElement("template");
  fresh.innerHTML = await fetch(table.dataset.url)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (request !== latest || !fresh.innerHTML) return;
  const hadFocus = table.contains(document.activeElement);
  morphChildren(table, fresh.content);
  if (hadFocus && !table.contains(document.activeElement)) table.focus({ preventScroll: true });
}

async function act(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !table.contains(form)) return;
  event.preventDefault();
  if (posting) return;
  posting = true;
  const url = submitter?.getAttribute("formaction") ?? form.action;
  await post(url, new URLSearchParams(new FormData(form, submitter)), { isChange: false });
  posting = false;
}

if (table) {
  table.parentElement.addEventListener("drawer:open", fetchTable);
  document.body.addEventListener("match:status", fetchTable);
  // On the window, this comes after site.js has asked for any confirmation.
  addEventListener("submit", act);
}
