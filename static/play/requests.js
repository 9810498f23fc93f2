// @ts-check
/** A match page's requests. Each press is bound to the step and revision that were on screen. */

import {
  ask,
  contentOf,
  Feed,
  Line,
  NO_ANSWER,
  newTicket,
  pauseAfter,
  refusalIn,
} from "../site/requests.js";
import { gettext } from "../site/words.js";
import { askTogether, dropEnclosed, partsAfter, unpack } from "./bundles.js";
import { Outbox } from "./outbox.js";
import { emit, reload, show } from "./shell.js";
import { notify } from "./toasts.js";
import { hideLoss, showLoss, watchUnsaved } from "./unsaved.js";

/**
 * @import { Answer } from "../site/requests.js"
 * @import { Change, Moment } from "./outbox.js"
 */

const FORBIDDEN = 403;
const SHUT_OUT = [204, 404];

const match = /** @type {HTMLElement} */ (document.getElementById("match"));
const line = new Line();
const outbox = new Outbox(deliver, pauseAfter);
const status = new Feed(() => match.dataset.statusUrl ?? null, showFetchedStatus, {
  line,
  fetcher: (url) =>
    ask(url, undefined, { ...partsAfter("match:step"), "Match-Step": match.dataset.step ?? "" }),
});
/** @type {WeakMap<Change, (answer: Answer) => void>} */
const whenSaved = new WeakMap();
/** @type {WeakMap<Element, Moment>} */
const drawnAt = new WeakMap();
let lastPress = "";

unpack(document);

/**
 * Keeps a part of the board current, and notes which moment of the match it shows.
 * @param {HTMLElement} part
 * @param {() => string | null} url
 * @param {(answer: Answer) => void} draw
 * @param {(busy: boolean) => void} [onBusy]
 */
export function feedFor(part, url, draw, onBusy = (busy) => markBusy(part, busy)) {
  drawnAt.set(part, momentAt(match));
  /** @param {Answer} answer */
  const drawIfSound = (answer) => {
    if (!answer.ok) return;
    noteDrawn(part, answer);
    draw(answer);
  };
  return new Feed(url, drawIfSound, { line, onBusy, fetcher: askTogether });
}

/**
 * Fetches what the player has asked to see, and says so if it does not come.
 * @param {Feed} feed
 */
export async function bring(feed) {
  await feed.refresh();
  if (feed.isFailing) notify(NO_ANSWER);
}

/**
 * @param {HTMLElement} part
 * @param {boolean} busy
 */
function markBusy(part, busy) {
  part.ariaBusy = busy ? "true" : null;
}

/**
 * @param {Element} part
 * @param {Answer} answer
 */
export function noteDrawn(part, { headers }) {
  const [step, revision] = (headers.get("Match-Moment") ?? "").split(" ").map(Number);
  if (step) drawnAt.set(part, { step, revision });
}

/**
 * @param {Element | null} control
 * @returns {Moment}
 */
function momentAt(control) {
  for (let part = control; part; part = part.parentElement) {
    const moment = drawnAt.get(part);
    if (moment) return moment;
  }
  return { step: Number(match.dataset.step), revision: Number(match.dataset.revision) };
}

/**
 * Posts a change to the orders, and tries again until the server has answered.
 * @param {string} url
 * @param {URLSearchParams} fields
 * @param {object} [options]
 * @param {Element | null} [options.from] the control that was pressed
 * @param {boolean} [options.repeats] the same press again means one more
 * @param {boolean} [options.exact]
 * @param {boolean} [options.sends]
 * @param {(answer: Answer) => void} [options.then] runs before the board hears of the change
 * @returns {Promise<boolean>} whether it was saved
 */
export async function submit(url, fields, { from = null, repeats, exact, sends, then } = {}) {
  const seen = momentAt(from);
  const press = `${url} ${fields} ${seen.step} ${seen.revision}`;
  const isBehind = outbox.isAheadOf(seen);
  if (isBehind && press === lastPress && !repeats && !from?.matches("[data-repeats]")) return false;
  const change = {
    url,
    fields: String(fields),
    ticket: newTicket(),
    seen,
    sends,
    exact: exact || from?.matches("[data-exact]"),
  };
  if (isBehind && change.exact) {
    notify(gettext("The board is still catching up with your last change. Try that again."));
    return false;
  }
  lastPress = press;
  if (then) whenSaved.set(change, then);
  return reportFate(await outbox.add(change));
}

/** @param {import("./outbox.js").Fate} fate */
function reportFate(fate) {
  if (fate === "held back") {
    showLoss(
      gettext("Your last change was not saved, so your orders were not sent. Check them first."),
    );
  }
  if (fate === "discarded") {
    // It may have arrived all the same.
    refresh();
    emit("match:draft");
  }
  return fate === "saved";
}

/**
 * @param {Change} change
 * @param {Moment} moment
 */
function deliver(change, moment) {
  const body = fieldsAt(moment, change.fields);
  body.set("ticket", change.ticket);
  return line.add(async () => {
    // The board is not drawn between changes that are waiting in a row.
    const isLast = outbox.waiting.length <= 1;
    const answer = await ask(change.url, body, isLast ? partsAfter("match:draft") : {});
    if (!answer) return null;
    const { saved, boardWasTold } = showStatus(answer, whenSaved.get(change));
    // They would undo, on screen, a change that was made while this one was on its way.
    if (outbox.waiting.length > 1) dropEnclosed();
    if (saved && change.sends) hideLoss();
    if (saved) return true;
    if (change.late) showLoss(gettext("Not saved. %(reason)s", { reason: refusalIn(answer) }));
    else notify(refusalIn(answer));
    if (!boardWasTold) emit("match:draft");
    return false;
  });
}

/**
 * Posts once what is no change to the orders, after the changes that came before it.
 * @param {string} url
 * @param {URLSearchParams} fields
 * @returns {Promise<Answer | null>} null after a refusal, which it shows
 */
export async function post(url, fields) {
  const seen = momentAt(match);
  while (outbox.waiting.length && !outbox.isLate) {
    await new Promise((resolve) => outbox.addEventListener("change", resolve, { once: true }));
  }
  return line.add(async () => {
    const answer = await ask(url, fieldsAt(outbox.reachedFrom(seen), String(fields)));
    if (answer && showStatus(answer).saved) return answer;
    notify(answer ? refusalIn(answer) : NO_ANSWER);
    // The request may have arrived although its answer did not.
    if (!answer) refresh();
    return null;
  });
}

/**
 * @param {Moment} moment
 * @param {string} fields
 */
function fieldsAt({ step, revision }, fields) {
  const body = new URLSearchParams(fields);
  body.set("step", String(step));
  body.set("revision", String(revision));
  return body;
}

/**
 * @param {Answer} answer
 * @param {(answer: Answer) => void} [ifSaved]
 */
function showStatus(answer, ifSaved) {
  const content = contentOf(answer);
  const fresh = content.getElementById("match");
  unpack(content);
  const saved = answer.ok && fresh !== null;
  // The match's own page says why the visitor no longer has a place in it.
  if (SHUT_OUT.includes(answer.status)) reload();
  if (saved) ifSaved?.(answer);
  return { saved, boardWasTold: fresh !== null && show(fresh) };
}

/** @param {Answer} answer */
function showFetchedStatus(answer) {
  if (answer.status === FORBIDDEN) reload();
  else if (!showStatus(answer).saved) notify(refusalIn(answer));
}

export function refresh() {
  return status.refresh();
}

/**
 * Usually the news is of this page's own request, whose answer is still in the line.
 * @param {string} step
 * @param {string} revision
 */
export async function catchUpTo(step, revision) {
  await line.idle();
  const shown = momentAt(match);
  if ((Number(step) - shown.step || Number(revision) - shown.revision) > 0) refresh();
}

/** @param {() => void} listener hears when a change has to wait for the server */
export function onLate(listener) {
  outbox.addEventListener("change", () => outbox.isLate && listener());
}

/** Call it once the board can hear of changes. */
export async function resumeSaving() {
  if (!match.dataset.seat) return;
  const left = watchUnsaved(outbox, `unsaved ${match.dataset.statusUrl} ${match.dataset.seat}`);
  if (left) (await outbox.restore(left)).forEach(reportFate);
}
