// Fetches what the map draws, and tells the player when that fails.

import { notify } from "../../matches/match.js";

const RETRY_AFTER_MS = [500, 2000, 5000];

/** Resolves to null if it cannot be had. `what` names it for the player. */
export async function fetchText(url, what) {
  for (const pause of [...RETRY_AFTER_MS, null]) {
    try {
      const response = await fetch(url);
      if (response.ok) return await response.text();
      if (response.status < 500) break;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
  }
  notify(`Could not load ${what}. Your orders are safe: reload the page to try again.`);
  return null;
}

export async function fetchJson(url, what) {
  return JSON.parse(await fetchText(url, what));
}
