// Marks a zone as a rectangle, corner by corner, or with a brush.

import { boxOf, cornersOf, encode } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { ACCENT } from "../map/palette.js";
import { circle, fill, line, stroke } from "../map/pen.js";
import { Painting } from "./painting.js";
import { Tool } from "./tools.js";

export class ZoneTool extends Tool {
  enough = this.surface.scene.minZonePoints;
  /** Null while the brush is put away. */
  painting = null;

  get help() {
    return this.painting
      ? gettext("Paint over its cells, or round them, then press Done.")
      : gettext("Drag a rectangle, pick its corners one by one, or paint it.");
  }

  toggleBrush() {
    this.painting = this.painting ? null : new Painting();
    this.points = [];
  }

  tap(point) {
    if (this.painting) {
      this.grab(point).move(point);
      return;
    }
    const closing = this.isOn(point, this.points[0]) || this.isOn(point, this.points.at(-1));
    if (!closing && this.points.length < this.surface.scene.maxZonePoints) this.points.push(point);
    else if (this.points.length >= this.enough) this.done();
  }

  grab(start) {
    if (!this.painting) return null;
    const { camera } = this.surface;
    this.painting.begin(camera.cellOf(start));
    return {
      move: (point) => {
        this.painting.extend(camera.cellOf(point));
        this.#trace();
      },
    };
  }

  undo() {
    (this.painting?.strokes ?? this.points).pop();
    if (this.painting) this.#trace();
  }

  /** Once a corner is down, dragging pans instead. */
  get takesBox() {
    return !this.painting && this.points.length === 0;
  }

  /** A rectangle grows to whole cells, so that it holds every cell that it touches. */
  outline(from, to) {
    const { camera } = this.surface;
    const { left, top, right, bottom } = boxOf(camera.cellOf(from), camera.cellOf(to));
    return this.#inKm(cornersOf({ left, top, right: right + 1, bottom: bottom + 1 }));
  }

  box(from, to) {
    this.points = this.outline(from, to);
    this.done();
  }

  done() {
    this.finish({ corner: this.points.map(encode) });
  }

  draw(cursor) {
    const { context, camera } = this.surface;
    if (this.earlier) this.preview.draw([this.earlier]);
    if (!this.points.length) return;
    const corners = this.points.map((point) => camera.toScreen(point));
    const loose = cursor && !this.painting ? [camera.toScreen(cursor)] : [];
    const shape = line([...corners, ...loose], true);
    fill(context, shape, ACCENT, 0.22);
    stroke(context, shape, ACCENT, 1.5);
    if (this.painting) return;
    for (const [index, corner] of corners.entries())
      stroke(context, circle(corner, index ? 2 : 7), ACCENT, 2);
  }

  #trace() {
    this.points = this.#inKm(this.painting.outline(this.surface.scene.maxZonePoints));
  }

  #inKm(corners) {
    return corners.map((corner) => corner.map((index) => index * this.surface.camera.cellKm));
  }
}
