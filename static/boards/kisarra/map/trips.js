// A drive as the server has worked it out: the road, its hour marks, and where it ends or fails.

import { distance, splitAt } from "./geometry.js";
import { DANGER, FONT, INK } from "./palette.js";
import { circle, fill, label, line, stroke } from "./pen.js";

const MARKS_FROM_PX = 7;
const FIGURES_FROM_PX = 26;

function drawArrowhead(context, [from, to], colour) {
  if (!to || distance(from, to) < 14) return;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const back = (turn, length) => [
    to[0] - length * Math.cos(angle + turn),
    to[1] - length * Math.sin(angle + turn),
  ];
  const head = line([back(0, 6), back(0.3, 18), back(-0.3, 18)], true);
  stroke(context, head, colour, 1);
  fill(context, head, colour);
}

function drawHourMarks({ context, camera, scene }, { hourMarks, dryHours }, colour) {
  const marks = hourMarks.slice(0, dryHours ?? undefined).map((km) => camera.toScreen(km));
  const gap = Math.max(0, ...marks.slice(1).map((at, index) => distance(at, marks[index])));
  const hoursPerTurn = scene.ticksPerTurn / scene.ticksPerHour;
  for (const [index, at] of marks.entries()) {
    const hour = index + 1;
    if (hour % hoursPerTurn === 0) {
      label(context, `End of turn ${scene.turn + hour / hoursPerTurn - 1}`, at, colour);
    } else if (gap >= FIGURES_FROM_PX || marks.length === 1) {
      fill(context, circle(at, 7.5), INK, 0.9);
      Object.assign(context, { font: `700 10px ${FONT}`, fillStyle: colour });
      context.fillText(hour, at[0], at[1] + 0.5);
    } else if (gap >= MARKS_FROM_PX) {
      fill(context, circle(at, 3.5), INK);
      fill(context, circle(at, 2.2), colour);
    }
  }
}

/** `detailed` adds the hour marks and the words. */
export function drawTrip(stage, start, trip, colour, width, detailed) {
  const { context, camera } = stage;
  const [driven, beyond] = splitAt([start, ...trip.legs.flat()], trip.dryKm ?? Infinity).map(
    (part) => part.map((km) => camera.toScreen(km)),
  );
  stroke(context, line(driven), colour, width);
  if (trip.dryAt) {
    const at = camera.toScreen(trip.dryAt);
    stroke(context, line(beyond), DANGER, width, [3, 7]);
    fill(context, circle(at, 5), DANGER);
    stroke(context, circle(at, 5), DANGER, 1);
  } else {
    drawArrowhead(context, driven.slice(-2), colour);
  }
  if (!detailed) return;
  drawHourMarks(stage, trip, colour);
  const [x, y] = driven.at(-1);
  // The words go on the side away from the road.
  const side = driven.at(-2)?.[1] < y ? 1 : -1;
  label(
    context,
    trip.dryLabel || trip.arrival,
    [x, y + side * 26],
    trip.dryAt ? DANGER : colour,
    true,
  );
}

/** Straight lines stand in until the server has answered. `stops` begin at the unit. */
export function drawSketch({ context, camera }, stops, colour) {
  stroke(context, line(stops.map((km) => camera.toScreen(km))), colour, 1.25, [2, 6]);
}

export function drawStops({ context, camera }, stops, colour) {
  for (const stop of stops) {
    const ring = circle(camera.toScreen(stop), 4);
    fill(context, ring, INK);
    stroke(context, ring, colour, 1.5);
  }
}
