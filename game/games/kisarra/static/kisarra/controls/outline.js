// The points of a route or a zone, with the handles by which they are moved and added to.

import { between, distance, lengthOf, splitAt } from "../../boards/geometry.js";
import { INK } from "../map/palette.js";
import { circle, fill, line, stroke } from "../map/pen.js";

const GRIP_PX = 18;
const ROOM_FOR_A_GAP_PX = 70;

export class Outline {
  /** The bends on the way to each point, where the server has planned a road. */
  legs = null;

  /** A route has the `start` that it leaves from. A zone has none, and closes on itself. */
  constructor(camera, points, { start = null, fewest, most }) {
    Object.assign(this, { camera, start, fewest, most });
    this.points = [...points];
  }

  /** The route that all the pieces follow, or null. */
  static ofRoute({ camera, scene }, pieces) {
    const { plan, position } = pieces[0] ?? {};
    const same = (other) => other?.kind === plan.kind && String(other.stops) === String(plan.stops);
    if (!plan?.stops.length || !pieces.every((piece) => same(piece.plan))) return null;
    const [fewest, most] =
      plan.kind === "move" ? [1, scene.maxRoutePoints] : [plan.stops.length, plan.stops.length];
    const outline = new Outline(camera, plan.stops, { start: position, fewest, most });
    outline.legs = plan.trip?.legs;
    return outline;
  }

  static ofZone({ camera, scene }, corners) {
    return new Outline(camera, corners, { fewest: scene.minZonePoints, most: scene.maxZonePoints });
  }

  get hasRoom() {
    return this.points.length < this.most;
  }

  /** In order along the outline. A `gap` is the place for a new point before `index`. */
  get handles() {
    return this.points.flatMap((point, index) => {
      const before = this.points[index - 1] ?? this.start ?? this.points.at(-1);
      const bends = this.legs?.length === this.points.length ? this.legs[index] : [];
      const leg = [before, ...(bends.length ? bends : [point])];
      const gap = splitAt(leg, lengthOf(leg) / 2)[0].at(-1);
      const roomy = this.hasRoom && lengthOf(leg) * this.camera.scale > ROOM_FOR_A_GAP_PX;
      return [...(roomy ? [{ index, point: gap, gap: true }] : []), { index, point, gap: false }];
    });
  }

  handleAt(point) {
    const px = (handle) => distance(handle.point, point) * this.camera.scale;
    return this.handles.filter((handle) => px(handle) <= GRIP_PX).sort((a, b) => px(a) - px(b))[0];
  }

  /** Gives the index of the handle's point, which a gap first makes. */
  take({ index, point, gap }) {
    if (gap) this.points.splice(index, 0, point);
    return index;
  }

  /** A route grows at its end, and a zone at its nearest side. */
  add(point) {
    if (!this.hasRoom) return;
    const away = this.points.map((corner, index) =>
      distance(between(this.points.at(index - 1), corner, 0.5), point),
    );
    this.points.splice(this.start ? away.length : away.indexOf(Math.min(...away)), 0, point);
  }

  draw(context, colour, held = null) {
    for (const { index, point, gap } of this.handles) {
      const [x, y] = this.camera.toScreen(point);
      const isHeld = !gap && index === held;
      const knob = circle([x, y], gap ? 7 : isHeld ? 10 : 7.5);
      fill(context, knob, gap ? colour : isHeld ? "#fff" : INK);
      stroke(context, knob, colour, gap ? 0.5 : 3);
      if (!gap) continue;
      const plus = line([
        [x - 3.5, y],
        [x + 3.5, y],
      ]);
      plus.moveTo(x, y - 3.5);
      plus.lineTo(x, y + 3.5);
      Object.assign(context, { strokeStyle: INK, lineWidth: 1.8 });
      context.stroke(plus);
    }
  }
}
