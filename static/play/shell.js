/** Keeps the bar and the leaderboard current, and tells the board what changed. */

import { gettext } from "../site/words.js";
import { cue } from "./sound.js";
import { announce } from "./speech.js";

export const match = document.getElementById("match");

const results = document.getElementById("results");
const regions = [...match.querySelectorAll("[data-region]")];
/** These would give a step's end away, so they wait as the leaderboard does. */
const paced = regions.filter((region) => "paced" in region.dataset);
const shown = new Map(regions.map((region) => [region, region.innerHTML]));
const pageTitle = document.title;
let holds = [];
let lastSaid = stateInWords();

/**
 * Keeps the leaderboard back until `promise` settles. Call it within a `match:step` listener.
 * @param {Promise<unknown>} promise
 */
export function holdResults(promise) {
  holds.push(promise);
}

export function emit(name, detail) {
  document.body.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

/**
 * Takes over a fresh rendering of `#match`.
 * @returns {boolean} whether the board was told of a new draft
 */
export function show(fresh) {
  const before = { ...match.dataset };
  // A board is built for one seat, or for none.
  if (fresh.dataset.seat !== before.seat) {
    reload();
    return false;
  }
  Object.assign(match.dataset, fresh.dataset);
  for (const region of regions) if (!paced.includes(region)) redraw(region, fresh);
  showTitle();
  const told = tellBoard(before);
  redrawPaced(fresh);
  emit("match:status");
  return told;
}

function tellBoard({ step: previous, revision, boardVersion, over, awaited }) {
  if (match.dataset.step !== previous) {
    holds = [];
    emit("match:step", { step: Number(match.dataset.step), previous: Number(previous) });
    // In a sequential game each action is a step, and only the first begins a turn.
    const goesOn = "sequential" in match.dataset && awaited === "true";
    const { step } = match.dataset;
    Promise.allSettled(holds).then(() => {
      if (match.dataset.over === "true") announceEnd();
      else if (match.dataset.step === step && match.dataset.awaited === "true" && !goesOn)
        cue("turn");
    });
    return false;
  }
  if (match.dataset.over !== over) announceEnd();
  if (match.dataset.revision === revision && match.dataset.boardVersion === boardVersion)
    return false;
  emit("match:draft");
  return true;
}

function announceEnd() {
  cue("end");
  showResults();
}

/** For when this page can no longer play, and so has nothing to ask before it goes. */
export function reload() {
  emit("match:reload");
  location.reload();
}

function verdict() {
  return results.querySelector(".eyebrow, h2")?.textContent ?? "";
}

export function showResults() {
  if (match.dataset.over !== "true" || results.open) return;
  // An open dialog silences the rest of the page, so it must tell the result itself.
  results.setAttribute("aria-description", verdict());
  results.showModal();
  // The focus goes to a link further down, and the verdict is at the top.
  results.scrollTop = 0;
}

export function showConnection(connected) {
  const light = document.getElementById("connection");
  const state = connected ? "live" : "lost";
  if (light.dataset.state === state) return;
  if (connected) emit("match:connected");
  light.dataset.state = state;
  light.title = connected ? gettext("Connected") : gettext("Reconnecting");
  light.firstElementChild.textContent = light.title;
}

async function redrawPaced(fresh) {
  const awaited = holds;
  for (const region of paced) region.ariaBusy = "true";
  await Promise.allSettled(awaited);
  if (awaited !== holds) return;
  for (const region of paced) {
    redraw(region, fresh);
    region.ariaBusy = "false";
  }
  sayWhatChanged();
}

/** The turn and who is awaited, or else the result. */
function stateInWords() {
  const heading = document.getElementById("match-heading").textContent;
  const { over, awaited } = match.dataset;
  if (over === "true") return `${heading}. ${verdict()}`;
  if (awaited === "true") return `${heading}. ${gettext("Your move.")}`;
  const names = [...match.querySelectorAll(".thinking bdi")].map((name) => name.textContent);
  if (!names.length) return "";
  return `${heading}. ${gettext("Waiting for: %(names)s.", { names: names.join(", ") })}`;
}

function sayWhatChanged() {
  const words = stateInWords();
  if (words !== lastSaid) announce(words);
  lastSaid = words;
}

function redraw(region, fresh) {
  const html = fresh.querySelector(`#${region.id}`).innerHTML;
  if (shown.get(region) === html) return;
  shown.set(region, html);
  const hadFocus = region.contains(document.activeElement);
  region.innerHTML = html;
  if (!hadFocus) return;
  const next = region.querySelector("[autofocus]") ?? region.querySelector("button") ?? region;
  next.focus({ preventScroll: true });
}

function showTitle() {
  const { name } = match.dataset;
  const heading = document.getElementById("match-heading").textContent;
  document.title = `${heading} · ${name ? `${name} · Kisarra` : pageTitle}`;
}

showTitle();
// Whoever follows a link to a replay may not want to know the ending first.
if (!match.dataset.reviewing) showResults();
