// @ts-check
/** Plays the cues unless they are muted. This browser remembers the one mute, for every match. */

import { recall, remember } from "../site/memory.js";
import { Speaker } from "./cues.js";

const KEY = "muted";

const button = /** @type {HTMLElement} */ (document.getElementById("mute"));
/** @type {Speaker | null} */
let speaker = null;

const isMuted = () => button.ariaPressed === "true";

/** @param {import("./cues.js").Cue} name */
export function cue(name) {
  // A browser plays nothing before the first press, and would save it up until then.
  if (isMuted() || !navigator.userActivation?.hasBeenActive) return;
  speaker ??= new Speaker(new AudioContext());
  speaker.play(name);
}

function showMute() {
  button.ariaPressed = String(recall(KEY) === true);
}

button.addEventListener("click", () => {
  remember(KEY, !isMuted());
  button.ariaPressed = String(!isMuted());
  cue("turn");
});
addEventListener("storage", showMute);
showMute();
