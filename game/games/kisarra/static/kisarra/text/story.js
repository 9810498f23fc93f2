// @ts-check
// Tells a rehearsal or a past turn in words, from the reports that the map would play.

import { gettext, ngettext, number } from "../../site/words.js";
import { clockOf, Timeline } from "../replay/timeline.js";
import { squareAt } from "./squares.js";

const MOST_UNFOLDED = 6;
const MOST_DEEDS = 6;

/**
 * @param {string} tag
 * @param {...(Node | string)} content
 */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @param {string[]} lines */
const listOf = (lines) => element("ul", ...lines.map((line) => element("li", line)));

/**
 * @param {Timeline} timeline
 * @returns {string[]}
 */
function outcomes(timeline) {
  const { report, scene } = timeline;
  const [frags, kg] = [report.frags_earned, report.betirium_unloaded].map(Math.round);
  /** @type {(pattern: (values: any) => string) => (sighting: any) => string} */
  const about =
    (words) =>
    ({ unit, position }) =>
      words({ unit: timeline.nameOf(unit), square: squareAt(scene, position) });
  const lines = [
    ...report.wrecks.map(about((it) => gettext("Destroyed in %(square)s: %(unit)s.", it))),
    ...report.arrivals.map(about((it) => gettext("Built in %(square)s: %(unit)s.", it))),
    frags && ngettext("Earned %(count)s frag.", "Earned %(count)s frags.", frags),
    kg && gettext("Harvesters delivered %(kg)s kg.", { kg: number(kg) }),
  ].filter(Boolean);
  return lines.length ? lines : [gettext("Nothing to report.")];
}

/**
 * @param {Timeline} timeline
 * @param {any} track
 */
function dayOf(timeline, { unit, poses, activities }) {
  const { scene } = timeline;
  const [, x, y, , , health] = poses.at(-1);
  const values = { unit: timeline.nameOf(unit), square: squareAt(scene, [x, y]) };
  const ending = timeline.report.wrecks.some((/** @type {any} */ wreck) => wreck.unit === unit)
    ? gettext("Destroyed in %(square)s: %(unit)s.", values)
    : gettext("%(unit)s ends in %(square)s, with health %(health)s.", {
        ...values,
        health: number(health),
      });
  /** What it did at tick 0 belongs to the turn before. @type {[number, string][]} */
  const deeds = activities[1]?.[0] === 1 ? activities.slice(1) : activities;
  // A unit goes back and forth between a few things, so each is told once, and the last again.
  const told = deeds
    .filter(([, what], index) => deeds.findIndex(([, other]) => other === what) === index)
    .slice(0, MOST_DEEDS - 1);
  const times = [...new Set([...told, ...deeds.slice(-1)])].map(
    ([tick, what]) => `${clockOf(tick, scene)} ${what}.`,
  );
  return element("li", element("b", ending), " ", element("span", times.join(" ")));
}

/**
 * One for each unit, though a carrier that deploys goes on in a new track.
 * @param {any} report
 */
function ownTracks(report) {
  const byUnit = new Map();
  for (const track of report.tracks) {
    if (!track.activities) continue;
    const earlier = byUnit.get(track.unit)?.activities ?? [];
    byUnit.set(track.unit, { ...track, activities: [...earlier, ...track.activities] });
  }
  return [...byUnit.values()];
}

/**
 * @param {any[]} reports
 * @param {any} surface
 */
export function storyOf(reports, surface) {
  return reports.flatMap((report, index) => {
    const timeline = new Timeline(report, surface);
    const tracks = ownTracks(report);
    const days = element("ul", ...tracks.map((/** @type {any} */ it) => dayOf(timeline, it)));
    const fold = element("details", element("summary", gettext("What each unit did")), days);
    fold.toggleAttribute("open", index === 0 && tracks.length <= MOST_UNFOLDED);
    const heading = element("h3", gettext("Turn %(turn)s", { turn: report.turn }));
    return [heading, listOf(outcomes(timeline)), fold];
  });
}
