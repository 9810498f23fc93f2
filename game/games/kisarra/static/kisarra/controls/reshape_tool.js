// Moves, adds and removes the points of a route or a zone that already exists.

import { gettext } from "../../site/words.js";
import { ACCENT } from "../map/palette.js";
import { fill, line, stroke } from "../map/pen.js";
import { Tool } from "./tools.js";

export class ReshapeTool extends Tool {
  shape = this.pick.shape;
  points = this.shape.points;
  enough = this.shape.fewest;
  undoLabel = gettext("Remove point");
  /** The index of the point in hand, or null. */
  held = null;
  #before = String(this.points);

  get isBegun() {
    return String(this.points) !== this.#before;
  }

  get help() {
    if (this.held !== null) return gettext("Pick the point's new place, or remove it.");
    const moving = gettext("Drag a point, or pick it and then its new place.");
    const adding = gettext("A + or any other place adds one.");
    return this.shape.hasRoom ? `${moving} ${adding}` : moving;
  }

  get canUndo() {
    return this.points.length > this.shape.fewest;
  }

  tap(point) {
    if (this.held !== null) {
      this.points[this.held] = point;
      this.held = null;
      return;
    }
    const handle = this.shape.handleAt(point);
    if (handle) this.held = this.shape.take(handle);
    else this.shape.add(point);
  }

  grab(start) {
    const handle = this.shape.handleAt(start);
    if (!handle) return null;
    const index = this.shape.take(handle);
    this.held = null;
    return {
      move: (point) => {
        this.points[index] = point;
      },
    };
  }

  /** For the keyboard, whose cursor rarely lands on a point. Gives the point. */
  holdNext() {
    this.held = ((this.held ?? -1) + 1) % this.points.length;
    return this.points[this.held];
  }

  /** Puts a new point into the leg that leads to the one in hand. */
  insert() {
    const gap = this.shape.handles.find(({ gap, index }) => gap && index === this.held);
    return gap && this.points[this.shape.take(gap)];
  }

  undo() {
    if (this.canUndo) this.points.splice(this.held ?? -1, 1);
    this.held = null;
  }

  draw() {
    const { context, camera } = this.surface;
    if (this.shape.start) {
      this.preview.draw(this.points);
      this.shape.legs = this.preview.trips[this.pieces[0].id]?.legs ?? this.shape.legs;
    } else {
      const area = line(
        this.points.map((point) => camera.toScreen(point)),
        true,
      );
      fill(context, area, ACCENT, 0.18);
      stroke(context, area, ACCENT, 1.5);
    }
    this.shape.draw(context, ACCENT, this.held);
  }
}
