// Where each fleet's marker goes, and how it looks.

import { between, clamp, distance, mix } from "../../boards/geometry.js";
import { gettext, LOCALE } from "../../site/words.js";
import { Crowd } from "./crowd.js";
import { colourOf, INK } from "./pen.js";
import { radiusOf } from "./stars.js";

const ARROWHEAD = new Path2D("M10 0-7 7.5-3.5 0-7-7.5Z");
const BERTH_ANGLE = -0.6;
const MARKER_PX = 15;
const MOST_SIDESTEPS = 2;
const compact = new Intl.NumberFormat(LOCALE, { notation: "compact" });

const shifted = ([x, y], angle, by) => [x + by * Math.cos(angle), y + by * Math.sin(angle)];

/** A fleet at a star is drawn beside it, and one about to arrive is kept just outside it. */
function placeOf({ scene, camera }, fleet, at, size) {
  const [star, next] = [scene.star(fleet.star), scene.star(fleet.stops[0]?.[0])];
  const heading = next && Math.atan2(next.at[1] - fleet.at[1], next.at[0] - fleet.at[0]);
  const clearance = radiusOf(star ?? next, camera) + 11 * size;
  let point = camera.toScreen(at);
  if (star) point = shifted(point, heading ?? BERTH_ANGLE, clearance);
  else if (distance(at, next.at) * camera.scale < clearance) {
    point = shifted(camera.toScreen(next.at), heading, -clearance);
  }
  return { point, heading };
}

/**
 * The most important come first. `origins` and `progress` let fleets glide from where they were
 * last turn.
 */
export function placeFleets(chart, origins, progress) {
  const { scene, camera } = chart;
  const crowd = new Crowd();
  const zoom = clamp(camera.scale / 80, 0.45, 1.05);
  // In a big war, small fleets shrink so that the large ones stand out.
  const largest = Math.log(10 + Math.max(0, ...scene.fleets.map(({ count }) => count)));
  return scene.fleets.map((fleet) => {
    const least = fleet.mine ? 0.65 : 0.3;
    const size = zoom * mix(least, 1, Math.log(10 + fleet.count) / largest);
    const at = between(origins.get(fleet.id) ?? fleet.at, fleet.at, progress);
    let { point, heading } = placeOf(chart, fleet, at, size);
    const width = MARKER_PX * size;
    // Markers at one star step aside, so that each can be picked.
    for (let steps = 0; fleet.star && steps < MOST_SIDESTEPS; steps++) {
      if (crowd.claim(point, width, width)) break;
      point = shifted(point, (heading ?? 0) + Math.PI / 2, width + 3);
    }
    return { fleet, point, size, angle: heading ?? -Math.PI / 2 };
  });
}

/** A tag that would cover another, a star or a fleet is left out unless its fleet is singled out. */
function drawTag({ pen, scene, pointed, distant }, { fleet, point: [x, y], size }, crowd) {
  const singled = fleet === scene.selected || fleet === pointed;
  if (distant && !singled) return;
  fleet.tag ??= fleet.seen
    ? gettext("%(ships)s · turn %(turn)s", { ships: compact.format(fleet.count), turn: fleet.seen })
    : compact.format(fleet.count);
  const icons = [...(fleet.mine ? [] : [`owner-${fleet.owner}`]), ...fleet.civilians];
  const width = pen.measure(fleet.tag) + 12 * icons.length + 9;
  const aside = 3 + 8 * size + width / 2;
  const free = [x + aside, x - aside].find((middle) => crowd.claim([middle, y], width, 16));
  if (free === undefined && !singled) return;
  const left = (free ?? x + aside) - width / 2;
  pen.plate([left + width / 2, y], width, "rgb(7 9 18 / 78%)");
  icons.forEach((name, index) => {
    pen.icon(name, [left + 9 + 12 * index, y], 10, colourOf(fleet.owner));
  });
  pen.text(fleet.tag, [left + 5 + 12 * icons.length, y], fleet.seen ? INK.muted : INK.text);
}

export function drawFleets(chart, crowd) {
  const { pen, camera } = chart;
  const shown = chart.markers.filter(({ point }) => camera.shows(point, 80));
  for (const { fleet, point, angle, size } of shown.toReversed()) {
    pen.at(point, { angle, scale: size, alpha: fleet.seen ? 0.75 : 1 }, (context) => {
      const colour = colourOf(fleet.owner);
      context.fillStyle = fleet.seen ? INK.space : colour;
      context.strokeStyle = fleet.seen ? colour : fleet.mine ? INK.text : INK.space;
      context.lineWidth = 1.3;
      context.lineJoin = "round";
      context.fill(ARROWHEAD);
      if (fleet.seen || !chart.distant) context.stroke(ARROWHEAD);
    });
  }
  const leads = ({ fleet }) => fleet.mine || fleet.star;
  for (const { point, size } of shown) crowd.take(point, 12 * size, 12 * size);
  for (const marker of shown.filter(leads)) drawTag(chart, marker, crowd);
  for (const marker of shown.filter((each) => !leads(each))) drawTag(chart, marker, crowd);
}
