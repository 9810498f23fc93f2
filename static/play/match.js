/** The match page's shell, and all of it that a board's script may import. */

import { keyOf } from "../site/keys.js";
import { listen } from "../site/live.js";
import "./countdown.js";
import "./drawer.js";
import "./presses.js";
import { catchUpTo, onLate, post, refresh, resumeSaving, submit } from "./requests.js";
import { sendUnlessStopped } from "./sending.js";
import { emit, match, showConnection, showResults } from "./shell.js";
import "./acts.js";

export { wantAfter } from "./bundles.js";
export { isSecondPress, isStrayPress } from "./presses.js";
export { rehearse } from "./rehearsal.js";
export { bring, feedFor, noteDrawn } from "./requests.js";
export { beforeSending } from "./sending.js";
export { holdResults } from "./shell.js";
export { cue } from "./sound.js";
export { announce, inTextView } from "./speech.js";
export { notify } from "./toasts.js";

/**
 * Posts one change to the draft.
 * @param {Record<string, string | string[]> | FormData | URLSearchParams} fields
 * @param {Element} from the control or the canvas that was pressed
 * @returns {Promise<boolean>} whether it was saved
 */
export function editDraft(fields, from) {
  const body = new URLSearchParams();
  for (const [name, values] of Symbol.iterator in fields ? fields : Object.entries(fields)) {
    for (const value of [values].flat()) body.append(name, value);
  }
  return submit(match.dataset.draftUrl, body, { from });
}

/** Plays one action of a sequential game. `then` gets the answer, with the stage for `query`. */
export function play(fields, query, from, then) {
  const url = `${match.dataset.actUrl}?${query}`;
  return submit(url, new URLSearchParams(fields), { from, exact: true, then });
}

/** @returns {Promise<boolean>} true when the last change to the draft is undone */
export function undo(from) {
  return submit(match.dataset.undoUrl, new URLSearchParams(), { from, repeats: true });
}

/** @returns {Promise<boolean>} true when the last undone change is made again */
export function redo(from) {
  return submit(match.dataset.redoUrl, new URLSearchParams(), { from, repeats: true });
}

const LOOK_FOR_DELAY_MS = 60_000;

const board = document.getElementById("board");
const postedForms = new Set();

function saveForm(form, submitter) {
  if (form.dataset.draft === "change") postedForms.add(form);
  editDraft(new FormData(form, submitter), submitter ?? form);
}

board.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches("form[data-draft]")) return;
  event.preventDefault();
  saveForm(event.target, event.submitter);
});

board.addEventListener("change", ({ target: { form } }) => {
  if (form?.matches('[data-draft="change"]')) saveForm(form);
});

// The board shows only what the server holds.
onLate(() => {
  for (const form of postedForms) form.reset();
  postedForms.clear();
});
document.body.addEventListener("match:step", () => postedForms.clear());

// The Enter that confirms a composed word must not also submit its form.
board.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && !keyOf(event)) event.preventDefault();
});

let posting = false;

match.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-show-results]")) showResults();
  const from = target.closest("[data-post]");
  const { post: url, orders } = from?.dataset ?? {};
  const fields = new URLSearchParams();
  if (orders === "send") sendUnlessStopped(() => submit(url, fields, { from, sends: true }));
  else if (orders) submit(url, fields);
  else if (url && !posting) {
    posting = true;
    await post(url, fields);
    posting = false;
  }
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
  resumeSaving();
  if (match.dataset.socketUrl) listen(match.dataset.socketUrl, onChange, showConnection);
});

// A server that has stopped playing turns sends no word of that.
setInterval(() => {
  const { over, awaited, deadline } = match.dataset;
  const couldBeLate = awaited !== "true" || Date.parse(deadline) < Date.now();
  if (over === "false" && couldBeLate && !document.hidden) refresh();
}, LOOK_FOR_DELAY_MS);
