// @ts-check
/** The editor's page. A game's own script draws on `draft`, and listens to `findings`. */

import { keyOf } from "../site/keys.js";
import { ask, contentOf, Feed, refusalIn } from "../site/requests.js";
import { dataIn, find, findAll, numberIn } from "./dom.js";
import { Draft } from "./draft.js";
import { editGoals } from "./goals.js";
import { Saver } from "./saver.js";
import { editSeats } from "./seats.js";

const ASK_OF_BOTS_EVERY_MS = 2000;

const { kind, revision = "", saveUrl = "", checksUrl = "" } = find("#editor").dataset;
export const isMission = kind === "mission";
export const draft = new Draft(dataIn("document"));
/** Tells of a `check`, whose problems lie in `cells`, and of a wish to `reveal` them. */
export const findings = Object.assign(new EventTarget(), { cells: /** @type {number[][]} */ ([]) });

let isLeaving = false;
const checks = new Feed(() => checksUrl, showChecks, {
  onBusy: (busy) => find("#checks").setAttribute("aria-busy", String(busy)),
});
const trial = new Feed(() => find("#test")?.dataset.url ?? null, showTrial);
const saver = new Saver(draft, saveUrl, revision, (state, refusal) => {
  const status = find("#saving");
  status.dataset.state = state;
  status.textContent = status.dataset[state] ?? "";
  showRefusal(refusal);
  find("#stale").hidden = state !== "stale";
  if (state === "saved") for (const feed of [checks, trial]) feed.refresh();
});

/** @param {string} refusal */
function showRefusal(refusal) {
  Object.assign(find("#refused"), { textContent: refusal, hidden: !refusal });
}

/** @param {import("../site/requests.js").Answer} answer */
function showChecks(answer) {
  if (!answer.ok) return;
  find("#checks").replaceChildren(contentOf(answer));
  findings.cells = findAll("#checks [data-cells]")
    .flatMap(({ dataset }) => dataset.cells?.match(/\S+/g) ?? [])
    .map((cell) => cell.split(",").map(Number));
  findings.dispatchEvent(new Event("check"));
}

let trialTimer = 0;
/** @param {import("../site/requests.js").Answer} answer */
function showTrial(answer) {
  if (!answer.ok) return;
  find("#trial").replaceChildren(contentOf(answer));
  clearTimeout(trialTimer);
  if (find("#trial [data-running]")) {
    trialTimer = setTimeout(() => trial.refresh(), ASK_OF_BOTS_EVERY_MS);
  }
}

async function startTrial() {
  const answer = await ask(find("#test").dataset.url ?? "", new URLSearchParams());
  showRefusal(answer?.ok ? "" : refusalIn(answer));
  trial.refresh();
}

/** @param {HTMLInputElement} field */
function bindField(field) {
  const key = field.dataset.key ?? "";
  const isSwitch = field.type === "checkbox";
  const show = () => {
    if (isSwitch) field.checked = Boolean(draft.doc[key]);
    else field.value = draft.doc[key] ?? "";
  };
  field.addEventListener("input", () => {
    const typed = field.type === "number" ? numberIn(field) : field.value;
    draft.doc[key] = isSwitch ? field.checked : typed;
    draft.commit(isSwitch ? null : field);
  });
  field.addEventListener("change", show);
  draft.addEventListener("load", show);
  show();
}

/** @param {HTMLInputElement} control acts only once the server has all that the page has */
function holdUntilSaved(control) {
  let isClear = false;
  control.addEventListener("click", async (click) => {
    if (isClear || click.ctrlKey || click.metaKey) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    await saver.flush();
    await checks.settled();
    control.ariaBusy = null;
    const needsAll = "needsNoProblem" in control.dataset;
    if (needsAll && saver.state !== "saved") return;
    if (needsAll && find("#checks .problems")) return find("#checks").focus();
    isClear = true;
    control.click();
    isClear = false;
  });
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("textarea, input[maxlength]");
  const key = keyOf(event);
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
}

findAll("[data-key]").forEach(bindField);
findAll("[data-after-saving]").forEach(holdUntilSaved);
if (isMission) {
  editGoals(draft, findings);
  editSeats(draft);
}
draft.addEventListener("change", () => {
  find("#undo").disabled = !draft.canUndo;
  find("#redo").disabled = !draft.canRedo;
});
find("#undo").addEventListener("click", () => draft.undo());
find("#redo").addEventListener("click", () => draft.redo());
find("#test")?.addEventListener("click", startTrial);
find("#checks").addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).matches("[data-reveal]")) {
    findings.dispatchEvent(new Event("reveal"));
  }
});
find("#stale").addEventListener("submit", () => {
  find("#stale [name=document]").value = draft.text;
  isLeaving = true;
});
find("#reload").addEventListener("click", () => {
  isLeaving = true;
  location.reload();
});
addEventListener("keydown", undoByKey);
addEventListener("beforeunload", (event) => {
  saver.flush();
  if (saver.state !== "saved" && !isLeaving) event.preventDefault();
});
document.addEventListener("visibilitychange", () => saver.flush());
checks.refresh();
trial.refresh();
