// Zones, orders and ranges. Drafted things are amber, and standing ones are pale.

import { distance, middle, radians } from "./geometry.js";
import { ACCENT, DANGER, INK, TEXT, WARNING } from "./palette.js";
import { circle, fill, label, line, ringSector, stroke } from "./pen.js";

const MOST_RANGE_RINGS = 6;

export function drawZones({ context, camera, scene }, selected) {
  const inUse = new Set(
    scene.pieces.filter(({ id }) => selected.has(id)).map(({ plan }) => plan?.zone),
  );
  for (const { name, corners, drafted } of scene.zones) {
    const points = corners.map((corner) => camera.toScreen(corner));
    const colour = drafted ? WARNING : TEXT;
    const outline = line(points, true);
    fill(context, outline, colour, inUse.has(name) ? 0.2 : 0.07);
    stroke(context, outline, colour, inUse.has(name) ? 2 : 1, [8, 5]);
    const top = Math.min(...points.map(([, y]) => y));
    const summit = middle(points.filter(([, y]) => y - top < 4));
    if (camera.cellPx > 14) label(context, name, summit, colour);
  }
}

function drawArrowhead(context, from, to, colour) {
  if (distance(from, to) < 14) return;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const back = (turn, length) => [
    to[0] - length * Math.cos(angle + turn),
    to[1] - length * Math.sin(angle + turn),
  ];
  const head = line([back(0, 6), back(0.3, 18), back(-0.3, 18)], true);
  stroke(context, head, colour, 1);
  fill(context, head, colour);
}

/** `points` are on screen, and begin at the unit. */
export function drawRoute(context, points, colour, width) {
  if (points.length < 2) return;
  stroke(context, line(points), colour, width);
  drawArrowhead(context, points.at(-2), points.at(-1), colour);
  for (const stop of points.slice(1)) {
    fill(context, circle(stop, 4), INK);
    stroke(context, circle(stop, 4), colour, width);
  }
}

export function drawArc({ context, camera, scene }, origin, weapon, degrees, colour) {
  const [inner, outer] = weapon.map((km) => km * camera.scale);
  const [from, to] = [-1, 1].map((side) => radians(degrees + side * scene.suppressHalfArc));
  const arc = ringSector(camera.toScreen(origin), inner, outer, from, to);
  fill(context, arc, DANGER, 0.2);
  stroke(context, arc, colour, 1.5);
}

export function drawPlans(stage, placed, selected) {
  const { context, camera, scene } = stage;
  const zoneCentres = new Map(scene.zones.map(({ name, corners }) => [name, middle(corners)]));
  for (const { piece, at } of placed) {
    const { plan } = piece;
    if (!plan) continue;
    const chosen = selected.has(piece.id);
    const colour = plan.drafted ? WARNING : TEXT;
    const ahead = plan.stops.filter(
      (stop) => plan.stops.length > 1 || distance(stop, piece.position) > 0.5,
    );
    const points = [at, ...ahead.map((stop) => camera.toScreen(stop))];
    context.globalAlpha = chosen || plan.drafted ? 1 : 0.5;
    drawRoute(context, points, colour, chosen ? 2 : 1.25);
    if (plan.zone !== null && (chosen || plan.drafted)) {
      stroke(
        context,
        line([points.at(-1), camera.toScreen(zoneCentres.get(plan.zone))]),
        colour,
        1.5,
        [1, 6],
      );
    }
    if (plan.direction !== null && piece.reach.weapon) {
      drawArc(stage, plan.stops[0] ?? piece.position, piece.reach.weapon, plan.direction, colour);
    }
  }
  context.globalAlpha = 1;
}

/** Rings around where each piece is told to stand, or around `origin` while that is being picked. */
export function drawReach({ context, camera }, pieces, origin) {
  if (pieces.length > MOST_RANGE_RINGS) return;
  for (const { reach, plan, position } of pieces) {
    const at = camera.toScreen(origin ?? plan?.stops.at(-1) ?? position);
    const ring = (km, name, colour, side, dash) => {
      const radius = km * camera.scale;
      stroke(context, circle(at, radius), colour, 1, dash);
      if (pieces.length === 1 && radius > 55) {
        label(context, `${name} ${Math.round(km)} km`, [at[0], at[1] + side * radius], colour);
      }
    };
    if (reach.weapon) {
      const [inner, outer] = reach.weapon.map((km) => km * camera.scale);
      fill(context, ringSector(at, inner, outer), DANGER, 0.16 / pieces.length);
      ring(reach.weapon[1], "Fire", DANGER, -1);
    }
    if (reach.supply) ring(reach.supply, "Supply", ACCENT, -1);
    if (pieces.length === 1) ring(reach.sight, "Sight", TEXT, 1, [2, 6]);
  }
}
