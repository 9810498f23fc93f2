// @ts-check
// The places that a mission marks. They show through the fog.

import { label } from "./labels.js";
import { INK } from "./palette.js";
import { circle, fill, stroke } from "./pen.js";

const COLOUR = "#ffe9a8";
const SMALLEST_RING_PX = 6;

/**
 * @param {{
 *   context: CanvasRenderingContext2D,
 *   camera: import("./camera.js").CellCamera,
 *   scene: { places: { label: string, points: [number, number][], radius: number }[] },
 * }} surface
 */
export function drawPlaces({ context, camera, scene }) {
  for (const place of scene.places) {
    const radius = Math.max(place.radius * camera.scale, SMALLEST_RING_PX);
    for (const point of place.points) {
      const [x, y] = camera.toScreen(point);
      const ring = circle([x, y], radius);
      fill(context, ring, COLOUR, 0.08);
      stroke(context, ring, INK, 3.5);
      stroke(context, ring, COLOUR, 1.5);
      label(context, place.label, [x, y + radius], COLOUR, true);
    }
  }
}
