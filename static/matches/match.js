/** The match page's shell, and all of it that a board's script may import. */

import { listen } from "../site/live.js";
import "./countdown.js";
import "./drawer.js";
import { catchUpTo, post, refresh } from "./requests.js";
import { emit, match, showConnection, showResults } from "./shell.js";
import "./table.js";

export { rehearse } from "./rehearsal.js";
export { holdResults } from "./shell.js";
export { notify } from "./toasts.js";

/**
 * Posts one change to the draft.
 * @param {Record<string, string | string[]> | FormData} fields
 * @returns {Promise<boolean>} true when saved, false when refused
 */
export function editDraft(fields) {
  const body = new URLSearchParams();
  for (const [name, values] of fields instanceof FormData ? fields : Object.entries(fields)) {
    for (const value of [values].flat()) body.append(name, value);
  }
  return post(match.dataset.draftUrl, body).then(Boolean);
}

/**
 * Plays one action of a sequential game.
 * @returns {Promise<HTMLTemplateElement | null>} the stage for `query`, or null when refused
 */
export async function play(fields, query) {
  const answer = await post(`${match.dataset.actUrl}?${query}`, new URLSearchParams(fields));
  return answer?.page.getElementById("fresh-stage") ?? null;
}

/** @returns {Promise<boolean>} true when the last change to the draft is undone */
export function undo() {
  return post(match.dataset.undoUrl, new URLSearchParams()).then(Boolean);
}

/** @returns {Promise<boolean>} true when the last undone change is made again */
export function redo() {
  return post(match.dataset.redoUrl, new URLSearchParams()).then(Boolean);
}

const LOOK_FOR_DELAY_MS = 60_000;

const board = document.getElementById("board");

board.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches("form[data-draft]")) return;
  event.preventDefault();
  editDraft(new FormData(event.target, event.submitter));
});

board.addEventListener("change", ({ target: { form } }) => {
  if (form?.matches('[data-draft="change"]')) editDraft(new FormData(form));
});

let posting = false;

match.addEventListener("click", async (event) => {
  if (event.target.closest("[data-show-results]")) showResults();
  const button = event.target.closest("[data-post]");
  // By the second half of a double click, the button may take back, or send the next turn.
  if (!button || posting || event.detail > 1) return;
  posting = true;
  await post(button.dataset.post, new URLSearchParams(), { onlyIfAllSaved: true });
  posting = false;
});

// A held key would otherwise send one turn after another.
match.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

function onChange(message) {
  const [topic, ...moment] = message.split(" ");
  if (topic === "changed") refresh();
  else if (topic === "reached") catchUpTo(...moment);
  else emit(`match:${topic}`);
}

// By then the board's own modules have run, so they hear of every change.
document.addEventListener("DOMContentLoaded", () => {
  document.body.classList.add("ready");
  if (match.dataset.socketUrl) listen(match.dataset.socketUrl, onChange, showConnection);
});

// A server that has stopped playing turns sends no word of that.
setInterval(() => {
  const { over, awaited, deadline } = match.dataset;
  const couldBeLate = awaited !== "true" || Date.parse(deadline) < Date.now();
  if (over === "false" && couldBeLate && !document.hidden) refresh();
}, LOOK_FOR_DELAY_MS);
