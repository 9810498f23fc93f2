// The map tools, each of which collects one thing that an order needs. A tool takes points in km
// and calls `finish` with the fields to post.

import { boxOf, cornersOf, distance } from "../map/geometry.js";
import { ACCENT } from "../map/palette.js";
import { circle, fill, label, line, stroke } from "../map/pen.js";
import { drawArc, drawRoute } from "../map/plans.js";
import { pieceAt } from "./selection.js";

const SAME_SPOT_PX = 14;
const MOST_PREVIEWS = 12;

const encode = (point) => point.map((km) => km.toFixed(1)).join(",");

class Tool {
  points = [];
  /** How many points make Done available, or null for a tool without that button. */
  enough = null;

  /** `earlier` is the point that the same order's previous tool took, if any. */
  constructor({ stage, pick, pieces, earlier, finish }) {
    Object.assign(this, { stage, pick, pieces, earlier, finish });
  }

  undo() {
    this.points.pop();
  }

  done() {
    this.finish({ [this.pick.field]: this.points.map(encode) }, this.points.at(-1));
  }

  isOn(point, other) {
    return other !== undefined && distance(point, other) * this.stage.camera.scale < SAME_SPOT_PX;
  }

  draw(cursor) {
    const { context, camera } = this.stage;
    const stops = cursor ? [...this.points, cursor] : this.points;
    const starts = this.earlier ? [this.earlier] : this.pieces.map(({ position }) => position);
    for (const start of starts.slice(0, MOST_PREVIEWS)) {
      drawRoute(
        context,
        [start, ...stops].map((point) => camera.toScreen(point)),
        ACCENT,
        1.5,
      );
    }
    if (cursor && starts.length === 1) {
      const km = stops.reduce(
        (sum, stop, leg) => sum + distance(stops[leg - 1] ?? starts[0], stop),
        0,
      );
      const [x, y] = camera.toScreen(cursor);
      label(context, `${Math.round(km)} km`, [x, y - 22], ACCENT);
    }
  }
}

class PointTool extends Tool {
  carriesReach = true;

  /** A tap on a depot means the depot, which may be drawn a little aside. */
  tap(point) {
    const piece = pieceAt(this.stage, this.stage.camera.toScreen(point));
    this.points = [piece?.kind === "depot" ? piece.position : point];
    this.done();
  }
}

class RouteTool extends Tool {
  carriesReach = true;
  enough = 1;

  tap(point) {
    const repeated = this.isOn(point, this.points.at(-1));
    if (!repeated) this.points.push(point);
    if (repeated || this.points.length === this.stage.scene.maxRoutePoints) this.done();
  }
}

/** One tap, unless Shift asks for a route. */
class DestinationTool extends RouteTool {
  enough = null;

  tap(point, shift) {
    if (shift) {
      this.enough = 1;
      super.tap(point);
    } else {
      this.points.push(point);
      this.done();
    }
  }
}

class DirectionTool extends Tool {
  tap(point) {
    this.points = [point];
    this.done();
  }

  draw(cursor) {
    if (!cursor) return;
    for (const { position, reach } of this.pieces.slice(0, MOST_PREVIEWS)) {
      const [x, y] = this.earlier ?? position;
      const degrees = (Math.atan2(cursor[1] - y, cursor[0] - x) * 180) / Math.PI;
      if (reach.weapon) drawArc(this.stage, [x, y], reach.weapon, degrees, ACCENT);
    }
  }
}

class ZoneTool extends Tool {
  enough = this.stage.scene.minZonePoints;
  help = "Drag a rectangle, or pick its corners one by one.";

  tap(point) {
    const closing = this.isOn(point, this.points[0]) || this.isOn(point, this.points.at(-1));
    if (!closing && this.points.length < this.stage.scene.maxZonePoints) this.points.push(point);
    else if (this.points.length >= this.enough) this.done();
  }

  /** Once a corner is down, dragging pans instead. */
  get takesBox() {
    return this.points.length === 0;
  }

  /** A rectangle grows to whole cells, so that it holds every cell that it touches. */
  outline(from, to) {
    const { camera } = this.stage;
    const { left, top, right, bottom } = boxOf(camera.cellOf(from), camera.cellOf(to));
    const corners = cornersOf({ left, top, right: right + 1, bottom: bottom + 1 });
    return corners.map((corner) => corner.map((index) => index * camera.cellKm));
  }

  box(from, to) {
    this.points = this.outline(from, to);
    this.done();
  }

  done() {
    this.finish({ corner: this.points.map(encode) });
  }

  draw(cursor) {
    const { context, camera } = this.stage;
    if (this.earlier) stroke(context, circle(camera.toScreen(this.earlier), 5), ACCENT, 2);
    if (!this.points.length) return;
    const corners = this.points.map((point) => camera.toScreen(point));
    const shape = line(cursor ? [...corners, camera.toScreen(cursor)] : corners, true);
    fill(context, shape, ACCENT, 0.18);
    stroke(context, shape, ACCENT, 1.5);
    for (const [index, corner] of corners.entries())
      stroke(context, circle(corner, index ? 2 : 7), ACCENT, 2);
  }
}

export const TOOLS = {
  point: PointTool,
  route: RouteTool,
  destination: DestinationTool,
  direction: DirectionTool,
  zone: ZoneTool,
};
