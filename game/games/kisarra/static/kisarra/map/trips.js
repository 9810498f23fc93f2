// A drive as the server has worked it out: the road, its hour marks, and where it ends or fails.

import { distance, splitAt } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { label } from "./labels.js";
import { DANGER, FONT, INK } from "./palette.js";
import { circle, fill, line, stroke } from "./pen.js";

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

/** A Tank that is turning stands still, and marks that would then overlap are left out. */
function drawHourMarks({ context, camera }, marks, colour) {
  const points = marks.map((km) => camera.toScreen(km));
  const gap = Math.max(...points.map((at, index) => distance(at, points[index - 1] ?? at)));
  const numbered = gap >= FIGURES_FROM_PX || points.length === 1;
  const drawn = [];
  for (const [index, at] of points.entries()) {
    if (drawn.some((other) => distance(at, other) < (numbered ? 16 : MARKS_FROM_PX))) continue;
    drawn.push(at);
    fill(context, circle(at, numbered ? 7.5 : 3.5), INK, 0.9);
    Object.assign(context, { font: `700 10px ${FONT}`, fillStyle: colour });
    if (numbered) context.fillText(index + 1, at[0], at[1] + 0.5);
    else context.fill(circle(at, 2.2));
  }
}

/** A flag where each turn leaves the unit, unless that is too near other words to be read. */
function drawTurnFlags({ context, camera, scene }, marks, words, colour) {
  const hoursPerTurn = scene.ticksPerTurn / scene.ticksPerHour;
  const taken = [words];
  for (let turns = 1; turns * hoursPerTurn <= marks.length; turns++) {
    const [x, y] = camera.toScreen(marks[turns * hoursPerTurn - 1]);
    const top = [x, y - 32];
    if (taken.some((at) => Math.abs(at[0] - x) < 130 && Math.abs(at[1] - top[1]) < 24)) continue;
    taken.push(top);
    stroke(context, line([[x, y - 7], top]), colour, 1);
    label(context, gettext("End of turn %(turn)s", { turn: scene.turn + turns - 1 }), top, colour);
  }
}

/** `detailed` adds the hour marks and the words. */
export function drawTrip(surface, start, trip, colour, width, detailed) {
  const { context, camera } = surface;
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
  const [x, y] = driven.at(-1);
  // The words go on the side away from the road.
  const side = driven.at(-2)?.[1] < y ? 1 : -1;
  const words = [x, y + side * 26];
  const marks = trip.hourMarks.slice(0, trip.dryHours ?? undefined);
  drawHourMarks(surface, marks, colour);
  drawTurnFlags(surface, marks, words, colour);
  label(context, trip.dryLabel || trip.arrival, words, trip.dryAt ? DANGER : colour, true);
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
