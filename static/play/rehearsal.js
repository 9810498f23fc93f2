/** Asks for a forecast of the draft, and waits for it without holding up other requests. */

import { ask } from "../site/requests.js";
import { gettext } from "../site/words.js";
import { post } from "./requests.js";
import { match } from "./shell.js";
import { notify } from "./toasts.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;
const NOT_READY = 202;
const REFUSED = 409;
const LOST = gettext("The rehearsal did not arrive. Check your connection and try again.");

/** @returns {Promise<object[] | null>} a replay for each turn, or null after a toast says why not */
export async function rehearse() {
  const asked = await post(match.dataset.rehearseUrl, new URLSearchParams());
  if (!asked) return null;
  // The server refuses a rehearsal that has waited too long, which ends this loop.
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const answer = await ask(asked.headers.get("Location"));
    if (!answer?.ok) {
      notify(answer?.status === REFUSED ? answer.text : LOST);
      return null;
    }
    if (answer.status !== NOT_READY) return JSON.parse(answer.text);
  }
}
