/**
 * Drives a server-drawn board by the attributes in its markup.
 *
 * - `data-show="QUERY"` redraws the stage for that query, which is kept until the next.
 *   On a form, the fields are the query.
 * - `data-play="FIELDS"` plays an action, and `data-edit="FIELDS"` changes the draft. Beside
 *   either, `data-then="QUERY"` is the query from then on.
 * - `data-undo` and `data-redo` go through the draft's changes.
 * - `data-hotkey="KEY"` gives an element a key, and `data-cell` puts it under the arrow keys,
 *   which start from `data-cell="home"`.
 * - `data-per-step` on the stage itself drops the query at each new step.
 *
 * A board with a script of its own hears `stage:drawing`, whose detail is the fresh content, and
 * then `stage:drawn`.
 */

import { editDraft, holdResults, play, redo, undo } from "../../matches/match.js";
import { morphChildren } from "../morph.js";
import { scrub } from "../scrubber.js";
import { placeCursor } from "./cursor.js";

const CONTROLS = "[data-play], [data-edit], [data-undo], [data-redo], [data-show]:not(form)";
const LAST_LOOK_MS = 1200;

const stage = document.getElementById("stage");
const zoom = document.getElementById("stage-zoom");
let query = "";
let at = new URLSearchParams(location.search).get("at");
let latest = 0;
let acting = false;
let missed = false;

function draw(content) {
  const focused = stage.contains(document.activeElement) && document.activeElement;
  // A cell that lost its tabindex to the morph would lose the focus with it.
  for (const cell of content.querySelectorAll("[data-cell]")) cell.tabIndex = -1;
  stage.dispatchEvent(new CustomEvent("stage:drawing", { detail: content }));
  morphChildren(stage, content);
  placeCursor();
  if (focused && (!focused.isConnected || focused.disabled)) {
    stage.querySelector('[data-cell][tabindex="0"]')?.focus({ preventScroll: true });
  }
  stage.dispatchEvent(new Event("stage:drawn"));
}

async function fetchStage() {
  latest += 1;
  const request = latest;
  const parameters = new URLSearchParams(query);
  if (at !== null) parameters.set("at", at);
  const handler = (_, { xhr }) => {
    if (request !== latest || xhr.status !== 200) return;
    const fresh = document.createElement("template");
    fresh.innerHTML = xhr.responseText;
    draw(fresh.content);
  };
  // htmx queues the requests of one source, and a newer one here must not wait.
  const source = stage.parentElement.appendChild(document.createElement("data"));
  stage.ariaBusy = "true";
  await htmx.ajax("GET", `${stage.dataset.url}?${parameters}`, { source, handler }).catch(() => {});
  source.remove();
  if (request === latest) stage.ariaBusy = null;
}

export function select(next) {
  query = next;
  fetchStage();
}

async function act({ play: fields, then = "" }) {
  // The second of two quick clicks was aimed at a board that the first is changing.
  if (acting) return;
  acting = true;
  stage.ariaBusy = "true";
  const fresh = await play(fields, then).finally(() => {
    acting = false;
  });
  if (fresh) {
    latest += 1;
    query = then;
    draw(fresh.content);
  }
  stage.ariaBusy = null;
  if (missed && !fresh) fetchStage();
  missed = false;
}

export function edit(fields, next = query) {
  query = next;
  const form = new FormData();
  for (const [name, value] of new URLSearchParams(fields)) form.append(name, value);
  editDraft(form);
}

function follow() {
  if (acting) missed = true;
  else fetchStage();
}

stage.addEventListener("click", ({ target }) => {
  const data = target.closest(CONTROLS)?.dataset ?? {};
  if ("play" in data) act(data);
  else if ("edit" in data) edit(data.edit, data.then);
  else if ("undo" in data) undo();
  else if ("redo" in data) redo();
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
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || repeat) return;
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

document.body.addEventListener("match:draft", follow);
document.body.addEventListener("match:step", () => {
  if ("perStep" in stage.dataset) query = "";
  follow();
  holdResults(new Promise((done) => setTimeout(done, LAST_LOOK_MS)));
});

scrub((step) => {
  at = step;
  return fetchStage();
});
placeCursor();
