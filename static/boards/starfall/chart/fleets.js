// Where each fleet's marker goes, and how it looks.

import { between, clamp, distance } from "../../geometry.js";
import { colourOf, INK } from "./pen.js";
import { radiusOf } from "./stars.js";

const ARROWHEAD = new Path2D("M10 0-7 7.5-3.5 0-7-7.5Z");
const BERTH_ANGLE = -0.6;
const CROWDED_PX = 15;

/**
 * A fleet at a star is drawn beside it: towards its next stop, or else in a berth.
 * `origins` and `progress` let fleets glide from where they were last turn.
 */
export function placeFleets({ scene, camera }, origins, progress) {
  const markers = [];
  for (const fleet of scene.fleets) {
    const next = scene.star(fleet.stops[0]?.[0]);
    const star = scene.star(fleet.star);
    const heading = next && Math.atan2(next.at[1] - fleet.at[1], next.at[0] - fleet.at[0]);
    let point = camera.toScreen(between(origins.get(fleet.id) ?? fleet.at, fleet.at, progress));
    const shift = (angle, by) => [point[0] + by * Math.cos(angle), point[1] + by * Math.sin(angle)];
    if (star) point = shift(heading ?? BERTH_ANGLE, radiusOf(star, camera) + 12);
    // Markers that would cover each other step aside, so that each can be picked.
    const covers = (other) => distance(other.point, point) < CROWDED_PX * sizeAt(camera);
    for (let tries = 0; tries < 4 && markers.some(covers); tries++) {
      point = shift((heading ?? 0) + Math.PI / 2, (CROWDED_PX + 3) * sizeAt(camera));
    }
    markers.push({ fleet, point, angle: heading ?? -Math.PI / 2 });
  }
  return markers;
}

const sizeAt = (camera) => clamp(camera.scale / 65, 0.6, 1.1);

function drawTag({ pen }, { fleet, point: [x, y] }) {
  const text = fleet.seen ? `${fleet.count} · turn ${fleet.seen}` : fleet.count;
  const icons = [...(fleet.mine ? [] : [`owner-${fleet.owner}`]), ...fleet.civilians];
  const width = pen.measure(text) + 12 * icons.length + 9;
  const left = x + 11;
  pen.plate([left + width / 2, y], width, "rgb(7 9 18 / 78%)");
  icons.forEach((name, index) => {
    pen.icon(name, [left + 9 + 12 * index, y], 10, colourOf(fleet.owner));
  });
  pen.text(text, [left + 5 + 12 * icons.length, y], fleet.seen ? INK.muted : INK.text);
}

export function drawFleets(chart) {
  const { pen, camera, scene } = chart;
  const shown = chart.markers.filter(({ point }) => camera.shows(point, 80));
  for (const marker of shown) {
    const singled = marker.fleet === scene.selected || marker.fleet === chart.pointed;
    if (singled || !chart.distant) drawTag(chart, marker);
  }
  for (const { fleet, point, angle } of shown) {
    pen.at(point, { angle, scale: sizeAt(camera), alpha: fleet.seen ? 0.75 : 1 }, (context) => {
      const colour = colourOf(fleet.owner);
      context.fillStyle = fleet.seen ? INK.space : colour;
      context.strokeStyle = fleet.seen ? colour : fleet.mine ? INK.text : INK.space;
      context.lineWidth = 1.3;
      context.lineJoin = "round";
      context.fill(ARROWHEAD);
      context.stroke(ARROWHEAD);
    });
  }
}
