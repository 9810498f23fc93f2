/** Puts `site/_time.html` into the viewer's zone, whenever and however it reaches the page. */

import { LOCALE } from "./words.js";

const STYLE = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};
const thisYear = new Intl.DateTimeFormat(LOCALE, STYLE);
const otherYear = new Intl.DateTimeFormat(LOCALE, { ...STYLE, year: "numeric" });
const { timeZone } = thisYear.resolvedOptions();
const times = document.getElementsByTagName("time");

/** @param {Date} moment */
export function localTime(moment) {
  return (moment.getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(moment);
}

function localize() {
  for (const time of times) {
    if (time.dataset.local === undefined || time.dataset.local === time.textContent) continue;
    time.dataset.local = localTime(new Date(time.dateTime));
    time.textContent = time.dataset.local;
  }
}

function offerOwnZone(root) {
  for (const select of root.querySelectorAll("select[data-own-zone]")) {
    if (!select.value) select.value = timeZone;
  }
}

localize();
offerOwnZone(document);
document.addEventListener("htmx:load", ({ target }) => offerOwnZone(target));
new MutationObserver(localize).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
});
