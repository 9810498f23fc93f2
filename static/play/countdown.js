/** The time left in the bar. The server alone decides when a turn ends. */

import { localTime } from "../site/times.js";
import { gettext } from "../site/words.js";
import { match } from "./shell.js";

const SOON_SHARE = 0.25;
const SECOND_MS = 1000;

const clock = document.getElementById("match-clock");
let endsAt = 0;
let timer = 0;

function spell(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48)
    return gettext("%(days)s d %(hours)s h", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return gettext("%(hours)s h %(minutes)s min", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw() {
  const { deadline, msLeft, turnSeconds } = match.dataset;
  const left = deadline ? Math.max(0, endsAt - Date.now()) : Number(msLeft);
  const seconds = Math.ceil(left / SECOND_MS);
  clock.textContent = spell(seconds);
  if (!deadline) clock.dataset.state = "stopped";
  else clock.dataset.state = seconds <= turnSeconds * SOON_SHARE ? "soon" : "running";
  if (deadline && left) timer = setTimeout(draw, left % SECOND_MS || SECOND_MS);
}

function restart() {
  const { deadline, msLeft } = match.dataset;
  clearTimeout(timer);
  clock.hidden = !msLeft;
  if (clock.hidden) return;
  endsAt = Date.now() + Number(msLeft);
  clock.title = deadline
    ? gettext("The turn ends %(time)s", { time: localTime(new Date(deadline)) })
    : gettext("The clock is stopped");
  draw();
}

if (clock) {
  restart();
  document.body.addEventListener("match:status", restart);
}
