// Zones, orders and ranges. Drafted things are amber, and standing ones are pale.

import { middle, radians } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { label } from "./labels.js";
import { ACCENT, DANGER, TEXT, WARNING } from "./palette.js";
import { circle, fill, line, ringSector, stroke } from "./pen.js";
import { drawSketch, drawStops, drawTrip } from "./trips.js";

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

export function drawArc({ context, camera, scene }, origin, weapon, degrees, colour) {
  const [inner, outer] = weapon.map((km) => km * camera.scale);
  const [from, to] = [-1, 1].map((side) => radians(degrees + side * scene.suppressHalfArc));
  const arc = ringSector(camera.toScreen(origin), inner, outer, from, to);
  fill(context, arc, DANGER, 0.2);
  stroke(context, arc, colour, 1.5);
}

export function drawPlans(surface, placed, selected) {
  const { context, camera, scene } = surface;
  const zoneCentres = new Map(scene.zones.map(({ name, corners }) => [name, middle(corners)]));
  // Of a group's trips, the longest gets the hour marks.
  const hours = ({ piece }) => piece.plan?.trip?.hourMarks.length ?? -1;
  const [slowest] = placed
    .filter(({ piece }) => selected.has(piece.id))
    .sort((a, b) => hours(b) - hours(a));
  for (const { piece, at } of placed) {
    const { plan } = piece;
    const chosen = selected.has(piece.id);
    if (!plan || (chosen && surface.picking)) continue;
    const colour = plan.drafted ? WARNING : TEXT;
    context.globalAlpha = chosen || plan.drafted ? 1 : 0.5;
    if (plan.trip) {
      const detailed = piece === slowest?.piece;
      drawTrip(
        surface,
        piece.position,
        plan.trip,
        colour,
        chosen || plan.drafted ? 2.5 : 1.5,
        detailed,
      );
      drawStops(surface, plan.stops, colour);
    } else if (plan.trip === undefined) {
      drawSketch(surface, [piece.position, ...plan.stops], colour);
    }
    const post = plan.stops.length ? camera.toScreen(plan.stops.at(-1)) : at;
    if (plan.zone !== null && (chosen || plan.drafted)) {
      stroke(
        context,
        line([post, camera.toScreen(zoneCentres.get(plan.zone))]),
        colour,
        1.5,
        [1, 6],
      );
    }
    if (plan.direction !== null && piece.reach.weapon) {
      drawArc(surface, plan.stops[0] ?? piece.position, piece.reach.weapon, plan.direction, colour);
    }
  }
  context.globalAlpha = 1;
}

/** Where the team's bases and depots refill, for whoever is planning a drive. */
export function drawRefills({ context, camera, scene }) {
  const rings = new Path2D();
  const team = [scene.seat, ...scene.partners];
  for (const seat of team) {
    const [x, y] = camera.toScreen(scene.bases[seat].map((index) => index * camera.cellKm));
    rings.rect(x, y, camera.cellPx, camera.cellPx);
  }
  for (const { owner, reach, position } of scene.pieces) {
    if (team.includes(owner) && reach.refill)
      rings.addPath(circle(camera.toScreen(position), reach.refill * camera.scale));
  }
  stroke(context, rings, ACCENT, 1, [4, 4]);
}

/** Rings around where each piece is told to stand, or around `origin` while that is being picked. */
export function drawReach({ context, camera }, pieces, origin) {
  if (pieces.length > MOST_RANGE_RINGS) return;
  for (const { reach, plan, position } of pieces) {
    const at = camera.toScreen(origin ?? plan?.stops.at(-1) ?? position);
    const ring = (km, words, colour, side, dash) => {
      const radius = km * camera.scale;
      stroke(context, circle(at, radius), colour, 1, dash);
      if (pieces.length === 1 && radius > 55) {
        label(context, words({ km: Math.round(km) }), [at[0], at[1] + side * radius], colour);
      }
    };
    if (reach.weapon) {
      const [inner, outer] = reach.weapon.map((km) => km * camera.scale);
      fill(context, ringSector(at, inner, outer), DANGER, 0.16 / pieces.length);
      ring(reach.weapon[1], (km) => gettext("Fire %(km)s km", km), DANGER, -1);
    }
    if (reach.feeding) ring(reach.feeding, (km) => gettext("Feeds %(km)s km", km), ACCENT, -1);
    if (reach.refill) ring(reach.refill, (km) => gettext("Refills %(km)s km", km), ACCENT, -1);
    if (pieces.length === 1)
      ring(reach.sight, (km) => gettext("Sight %(km)s km", km), TEXT, 1, [2, 6]);
  }
}
