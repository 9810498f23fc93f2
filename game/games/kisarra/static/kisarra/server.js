// Fetches what never changes, such as art and replays, and tells the player when that fails.

import { notify } from "../play/match.js";
import { ask, pauseAfter } from "../site/requests.js";

const TRIES_BEFORE_TELLING = 3;

/** Resolves to null if it cannot be had. `apology` tells the player so. */
export async function fetchText(url, apology, { insist = false } = {}) {
  for (let failures = 1; ; failures += 1) {
    const answer = await ask(url);
    if (answer?.ok) return answer.text;
    if (failures === TRIES_BEFORE_TELLING) {
      notify(apology);
      if (!insist) return null;
    }
    await pauseAfter(failures);
  }
}

export async function fetchJson(url, apology) {
  return JSON.parse(await fetchText(url, apology));
}
