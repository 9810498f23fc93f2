// The map tools, each of which collects one thing that an order needs. A tool takes points in km
// and calls `finish` with the fields to post.

import { distance, encode } from "../../boards/geometry.js";
import { pgettext } from "../../site/words.js";
import { ACCENT } from "../map/palette.js";
import { drawArc } from "../map/plans.js";
import { drawStops } from "../map/trips.js";
import { pieceAt } from "./selection.js";

const SAME_SPOT_PX = 14;
const MOST_ARCS = 12;

export class Tool {
  points = [];
  /** How many points make Done available, or null for a tool without that button. */
  enough = null;
  undoLabel = pgettext("take back the last point", "Back");

  /** `earlier` is the point that the same order's previous tool took, if any. */
  constructor({ surface, pick, pieces, earlier, preview, finish }) {
    Object.assign(this, { surface, pick, pieces, earlier, preview, finish });
  }

  get canUndo() {
    return this.points.length > 0;
  }

  /** Whether the player has shown anything of what they mean. */
  get isBegun() {
    return this.points.length > 0;
  }

  undo() {
    this.points.pop();
  }

  done() {
    this.finish({ [this.pick.field]: this.points.map(encode) }, this.points.at(-1));
  }

  isOn(point, other) {
    return other !== undefined && distance(point, other) * this.surface.camera.scale < SAME_SPOT_PX;
  }

  draw(cursor) {
    const picked = [this.earlier, ...this.points].filter(Boolean);
    this.preview.draw(cursor ? [...picked, cursor] : picked);
    drawStops(this.surface, picked, ACCENT);
  }
}

export class PointTool extends Tool {
  carriesReach = true;

  /** A tap on a depot means the depot, which may be drawn a little aside. */
  tap(point) {
    const piece = pieceAt(this.surface, this.surface.camera.toScreen(point));
    this.points = [piece?.kind === "depot" ? piece.position : point];
    this.done();
  }
}

export class RouteTool extends Tool {
  carriesReach = true;
  enough = 1;

  tap(point) {
    const repeated = this.isOn(point, this.points.at(-1));
    if (!repeated) this.points.push(point);
    if (repeated || this.points.length === this.surface.scene.maxRoutePoints) this.done();
  }
}

/** One tap, unless Shift asks for a route. */
export class DestinationTool extends RouteTool {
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

export class DirectionTool extends Tool {
  tap(point) {
    this.points = [point];
    this.done();
  }

  draw(cursor) {
    if (this.earlier) this.preview.draw([this.earlier]);
    if (!cursor) return;
    for (const { position, reach } of this.pieces.slice(0, MOST_ARCS)) {
      const [x, y] = this.earlier ?? position;
      const degrees = (Math.atan2(cursor[1] - y, cursor[0] - x) * 180) / Math.PI;
      if (reach.weapon) drawArc(this.surface, [x, y], reach.weapon, degrees, ACCENT);
    }
  }
}
