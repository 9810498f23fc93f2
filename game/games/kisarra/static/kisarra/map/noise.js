// Fixed pseudo-random texture, so that a place looks the same at every zoom and on every visit.

import { mix, TURN } from "../../boards/geometry.js";

/** From 0 to 1. */
export function hash(a, b = 0) {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const PERIOD = 64;
const SLOPES_X = Float32Array.from({ length: PERIOD ** 2 }, (_, i) => Math.cos(hash(i) * TURN));
const SLOPES_Y = Float32Array.from({ length: PERIOD ** 2 }, (_, i) => Math.sin(hash(i) * TURN));

function ramp(column, row, dx, dy) {
  const index = (row & (PERIOD - 1)) * PERIOD + (column & (PERIOD - 1));
  return SLOPES_X[index] * dx + SLOPES_Y[index] * dy;
}

/** Gradient noise, from about -0.7 to 0.7. */
export function noise(x, y) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const dx = x - column;
  const dy = y - row;
  const across = dx * dx * (3 - 2 * dx);
  return mix(
    mix(ramp(column, row, dx, dy), ramp(column + 1, row, dx - 1, dy), across),
    mix(ramp(column, row + 1, dx, dy - 1), ramp(column + 1, row + 1, dx - 1, dy - 1), across),
    dy * dy * (3 - 2 * dy),
  );
}
