/** Asks for a forecast of the draft, and waits for it without holding up other requests. */

import { post } from "./requests.js";
import { match } from "./shell.js";
import { notify } from "./toasts.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;
const ANSWER_WITHIN_MS = 30_000;
const NOT_READY = 202;
const REFUSED = 409;

/** @returns {Promise<object[] | null>} a replay for each turn, or null after a toast says why not */
export async function rehearse() {
  const asked = await post(match.dataset.rehearseUrl, new URLSearchParams(), { isChange: false });
  if (!asked) return null;
  return collect(asked.location).catch(() => {
    notify("The rehearsal did not arrive. Check your connection and try again.");
    return null;
  });
}

// The server refuses a rehearsal that has waited too long, which ends this loop.
async function collect(url) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const response = await fetch(url, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    if (response.status === REFUSED) {
      notify(await response.text());
      return null;
    }
    if (!response.ok) throw new Error(response.statusText);
    if (response.status !== NOT_READY) return response.json();
  }
}
