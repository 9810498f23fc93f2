// The server's scene, with the look-ups that drawing and picking need.

import { distance } from "../../boards/geometry.js";

const SIDEWAYS_COSTS = 1.5;

function least(things, costOf) {
  return things.reduce(
    (best, thing) => (best && costOf(best) <= costOf(thing) ? best : thing),
    null,
  );
}

export class Scene {
  #stars;

  constructor(data) {
    Object.assign(this, data);
    for (const star of this.stars) star.kind = "star";
    for (const fleet of this.fleets) fleet.kind = "fleet";
    this.fleets.sort((one, other) => other.count - one.count);
    // Most fleets add nothing to what the colonies see, and every circle costs each frame.
    this.vision = data.vision.filter(
      ([at, radius]) => !data.vision.some(([by, wider]) => distance(at, by) + radius < wider),
    );
    this.#stars = new Map(this.stars.map((star) => [star.id, star]));
    this.selected =
      this.fleets.find(({ id }) => id === data.selection.fleet) ?? this.star(data.selection.star);
  }

  star(id) {
    return this.#stars.get(id);
  }

  starNearest(point) {
    return least(this.stars, ({ at }) => distance(at, point));
  }

  /** The star that an arrow key leads to. */
  starBeyond([x, y], [dx, dy]) {
    const ahead = ({ at }) => (at[0] - x) * dx + (at[1] - y) * dy;
    const aside = ({ at }) => Math.abs((at[0] - x) * dy + (at[1] - y) * dx);
    return least(
      this.stars.filter((star) => ahead(star) > 0.01),
      (star) => ahead(star) + SIDEWAYS_COSTS * aside(star),
    );
  }
}
