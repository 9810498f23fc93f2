/** A match page's talk with the server: one request at a time, in the order asked for. */

import { emit, match, show } from "./shell.js";
import { notify } from "./toasts.js";

const GIVE_UP_AFTER_MS = 30_000;
const REFRESH_AGAIN_MS = 3000;
const SHUT_OUT = [204, 404];

let line = Promise.resolve();
let refreshWaiting = false;
let failures = 0;

function inLine(job) {
  const result = line.then(job);
  line = result.catch(reportError);
  return result;
}

function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

async function ask(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("match");
  // The match's own page says why the visitor no longer has a place in it.
  if (SHUT_OUT.includes(response.status)) location.reload();
  return {
    page,
    status: response.status,
    ok: response.ok && fresh !== null,
    refusal: page.getElementById("refusal")?.textContent ?? "The server did not accept that.",
    location: response.headers.get("Location"),
    boardWasTold: fresh !== null && show(fresh),
  };
}

/** Fetches the status. Calls that pile up behind a slow request count as one. */
export function refresh() {
  if (refreshWaiting) return;
  refreshWaiting = true;
  inLine(async () => {
    refreshWaiting = false;
    const answer = await ask(match.dataset.statusUrl).catch(() => null);
    if (!answer || answer.status >= 500) setTimeout(refresh, REFRESH_AGAIN_MS);
    else if (!answer.ok) notify(answer.refusal);
  });
}

/** Usually the news is of this page's own request, whose answer is ahead of it in the line. */
export function catchUpTo(step, revision) {
  inLine(() => {
    const behind = step - match.dataset.step || revision - match.dataset.revision;
    if (behind > 0) refresh();
  });
}

/**
 * The step is the one on screen at the click, so that nothing slips into a turn that the player
 * has not seen. The revision is the one that the requests before it led to.
 * @param {URLSearchParams} body
 * @returns {Promise<{page: Document, location: string | null} | null>} null after a refusal, which it shows
 */
export function post(url, body, { onlyIfAllSaved = false, isChange = true } = {}) {
  body.set("step", match.dataset.step);
  const failuresBefore = failures;
  return inLine(async () => {
    if (onlyIfAllSaved && failures !== failuresBefore) {
      notify("Your last change was not saved, so your orders were not sent. Check them first.");
      return null;
    }
    body.set("revision", match.dataset.revision);
    const headers = { "X-CSRFToken": csrfToken() };
    const answer = await ask(url, { method: "POST", body, headers }).catch(() => null);
    if (answer?.ok) return answer;
    if (isChange) failures += 1;
    notify(answer?.refusal ?? "The server did not answer. Check your connection and try again.");
    if (!answer?.boardWasTold) emit("match:draft");
    // The request may have arrived although its answer did not.
    if (!answer) refresh();
    return null;
  });
}
