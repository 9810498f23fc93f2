/**
 * Drives a server-drawn board by the attributes in its markup.
 *
 * - `data-show="QUERY"` redraws the stage for that query, which is kept until the next.
 *   On a form, the fields are the query.
 * - `data-play="FIELDS"` plays an action, and `data-edit="FIELDS"` changes the draft. Beside
 *   either, `data-then="QUERY"` is the query from then on.
 * - `data-undo` and `data-redo` go through the draft's changes.
 * - `data-repeats` lets a double click count twice, and `data-exact` marks an edit that names
 *   something by its place in a list, which must wait until the board is up to date.
 * - `data-before-send="QUESTION"` has the player asked that before the orders go.
 * - `data-hotkey="KEY"` gives an element a key, and `data-cell` puts it under the arrow keys,
 *   which start from `data-cell="home"`.
 * - `data-plays-out="QUERY"` has a playing replay wait for the element's animations, and then show
 *   that query, unless it is empty.
 * - `data-cue="shot KEY"` or `"loss KEY"` makes that sound the first time that it is drawn.
 * - In the text view, whose query has `text`, `data-news="KEY"` is read out when it is first drawn,
 *   and the heading with `data-subject="KEY"` takes the focus when its key changes.
 * - `data-per-step` on the stage itself drops the query at each new step.
 *
 * A board with a script of its own hears `stage:drawing`, whose detail is the fresh content, and
 * then `stage:drawn`.
 */

import {
  bring,
  cue,
  editDraft,
  feedFor,
  holdResults,
  inTextView,
  noteDrawn,
  play,
  redo,
  undo,
} from "../../play/match.js";
import { keyOf } from "../../site/keys.js";
import { contentOf } from "../../site/requests.js";
import { morphChildren } from "../morph.js";
import { Scrubber } from "../scrubber.js";
import { placeCursor } from "./cursor.js";
import { leadFocus, tellNews } from "./reading.js";

const CONTROLS = "[data-play], [data-edit], [data-undo], [data-redo], [data-show]:not(form)";
const LAST_LOOK_MS = 1200;
const STILL_SCENE_MS = 1500;

const stage = document.getElementById("stage");
const zoom = document.getElementById("stage-zoom");
let query = "";
let at = new URLSearchParams(location.search).get("at");
// An action's answer brings the stage with it, so the step that it announces needs no request.
let isFresh = false;
let wasAsked = false;

const sounded = new Set(cuesOnStage());

const feed = feedFor(stage, address, (answer) => draw(contentOf(answer)));

function draw(content) {
  const focused = stage.contains(document.activeElement) && document.activeElement;
  // A cell that lost its tabindex to the morph would lose the focus with it.
  for (const cell of content.querySelectorAll("[data-cell]")) cell.tabIndex = -1;
  for (const heading of inTextView() ? content.querySelectorAll("h2") : []) heading.tabIndex = -1;
  stage.dispatchEvent(new CustomEvent("stage:drawing", { detail: content }));
  morphChildren(stage, content);
  placeCursor();
  const isLost = Boolean(focused && (!focused.isConnected || focused.disabled));
  if (inTextView()) leadFocus({ isLost, mayMove: wasAsked || Boolean(focused) });
  else if (isLost) stage.querySelector('[data-cell][tabindex="0"]')?.focus({ preventScroll: true });
  wasAsked = false;
  stage.dispatchEvent(new Event("stage:drawn"));
  soundNewCues();
  tellNews();
}

function cuesOnStage() {
  return [...stage.querySelectorAll("[data-cue]")].map(({ dataset }) => dataset.cue);
}

function soundNewCues() {
  const fresh = cuesOnStage().filter((each) => !sounded.has(each));
  for (const each of fresh) sounded.add(each);
  if (fresh.length) cue(fresh.some((each) => each.startsWith("loss")) ? "loss" : "shot");
}

function inThisView(fields) {
  const parameters = new URLSearchParams(fields);
  if (inTextView()) parameters.set("text", "");
  return parameters;
}

function address() {
  const parameters = inThisView(query);
  if (at !== null) parameters.set("at", at);
  return `${stage.dataset.url}?${parameters}`;
}

/** What the player last chose to see, which may still be on its way. */
export function chosen() {
  return new URLSearchParams(query);
}

export function select(next) {
  query = next;
  wasAsked = true;
  bring(feed);
}

function act(control) {
  const { play: fields, then = "" } = control.dataset;
  const before = query;
  play(fields, inThisView(then), control, (answer) => {
    // What the player has picked meanwhile is on its way, and stays picked.
    if (query !== before) return;
    query = then;
    feed.drop();
    noteDrawn(stage, answer);
    draw(contentOf(answer).getElementById("fresh-stage").content);
    isFresh = true;
    queueMicrotask(() => {
      isFresh = false;
    });
  });
}

export function edit(fields, next = query, from = stage) {
  query = next;
  editDraft(new URLSearchParams(fields), from);
}

function follow() {
  if (!isFresh) feed.refresh();
}

stage.addEventListener("click", ({ target }) => {
  const control = target.closest(CONTROLS);
  const data = control?.dataset ?? {};
  if ("play" in data) act(control);
  else if ("edit" in data) edit(data.edit, data.then, control);
  else if ("undo" in data) undo(control);
  else if ("redo" in data) redo(control);
  else if ("show" in data) select(data.show);
});

for (const type of ["change", "submit"]) {
  stage.addEventListener(type, (event) => {
    const form = event.target.closest("form[data-show]");
    if (!form) return;
    event.preventDefault();
    select(String(new URLSearchParams(new FormData(form, event.submitter))));
  });
}

document.addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const key = keyOf(event);
  if (!key || ctrlKey || metaKey || altKey || repeat) return;
  if (target.closest("input, select, textarea, dialog")) return;
  if (key === "Escape") select("");
  const bound = document.querySelector(
    `[data-hotkey="${CSS.escape(key.toLowerCase())}"]:not(:disabled)`,
  );
  if (!bound) return;
  event.preventDefault();
  bound.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

zoom?.addEventListener("click", () => {
  zoom.ariaPressed = String(zoom.ariaPressed !== "true");
  const cursor = stage.querySelector('[data-cell][tabindex="0"]');
  cursor?.scrollIntoView({ block: "center", inline: "center" });
});

document.body.addEventListener("mission:show", ({ detail }) => {
  select(String(new URLSearchParams(detail)));
});
document.body.addEventListener("match:draft", follow);
document.body.addEventListener("match:text-view", () => bring(feed));
document.body.addEventListener("match:step", () => {
  if ("perStep" in stage.dataset) query = "";
  follow();
  holdResults(new Promise((done) => setTimeout(done, LAST_LOOK_MS)));
});

function showStep(step) {
  at = step;
  return feed.refresh();
}

async function playOut(goesOn) {
  const scene = stage.querySelector("[data-plays-out]");
  if (!scene || !goesOn()) return;
  scene.scrollIntoView({ block: "nearest" });
  const ends = scene.getAnimations({ subtree: true }).map(({ finished }) => finished);
  await Promise.allSettled([...ends, new Promise((done) => setTimeout(done, STILL_SCENE_MS))]);
  if (!scene.isConnected || !scene.dataset.playsOut || !goesOn()) return;
  query = scene.dataset.playsOut;
  await feed.refresh();
  if (!feed.isFailing) await playOut(goesOn);
}

const timeline = document.getElementById("scrubber");
if (timeline) new Scrubber(timeline, { show: showStep, linger: playOut });
placeCursor();
if (inTextView()) bring(feed);
