// The few strokes that every layer of the map is made of. Points and lengths are CSS pixels.

import { radians, TURN } from "../../boards/geometry.js";

export function stamp(context, sprite, [x, y], side, degrees = 0) {
  if (!degrees) {
    context.drawImage(sprite, x - side / 2, y - side / 2, side, side);
    return;
  }
  context.save();
  context.translate(x, y);
  context.rotate(radians(degrees));
  context.drawImage(sprite, -side / 2, -side / 2, side, side);
  context.restore();
}

export function line(points, closed = false) {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  if (closed) path.closePath();
  return path;
}

export function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

/** Angles are radians. */
export function ringSector([x, y], inner, outer, from = 0, to = TURN) {
  const path = new Path2D();
  path.arc(x, y, outer, from, to);
  if (to - from >= TURN) path.moveTo(x + inner, y);
  path.arc(x, y, inner, to, from, true);
  path.closePath();
  return path;
}

export function fill(context, path, colour, opacity = 1) {
  const outer = context.globalAlpha;
  context.globalAlpha = outer * opacity;
  context.fillStyle = colour;
  context.fill(path);
  context.globalAlpha = outer;
}

/** A dark casing keeps the line legible on bright sand and in fog alike. */
export function stroke(context, path, colour, width, dash = []) {
  context.setLineDash(dash);
  context.strokeStyle = "rgb(23 19 14 / 55%)";
  context.lineWidth = width + 2;
  context.stroke(path);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
  context.setLineDash([]);
}
