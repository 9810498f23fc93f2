// Turns points on a square map into CSS pixels on the canvas, and back.

import { clamp } from "./geometry.js";

const EDGE_MARGIN_PX = 48;
const HIGHEST_DENSITY = 2;

export class Camera extends EventTarget {
  /** Pixels per unit of the map. */
  scale = 1;
  /** Where the map's north-west corner is on the canvas. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  #fittedCentre = [0, 0];

  /** `clearArea` gives the box of the canvas that no panel covers. */
  constructor(side, widestScale, clearArea) {
    super();
    this.side = side;
    this.widestScale = widestScale;
    this.clearArea = clearArea;
  }

  get clearCentre() {
    const { left, top, right, bottom } = this.clearArea();
    return [(left + right) / 2, (top + bottom) / 2];
  }

  /** When the width changes, as when a phone is turned, the middle stays in the middle. */
  #resize(width, height) {
    const [x, y] = this.clearCentre;
    if (this.width && width !== this.width) {
      this.x += x - this.#fittedCentre[0];
      this.y += y - this.#fittedCentre[1];
    }
    [this.width, this.height, this.#fittedCentre] = [width, height, [x, y]];
  }

  /** Gives the canvas as many pixels as it shows, and returns how many make a CSS pixel. */
  fit(canvas) {
    const density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
    this.#resize(canvas.clientWidth, canvas.clientHeight);
    canvas.width = Math.round(this.width * density);
    canvas.height = Math.round(this.height * density);
    return density;
  }

  /** @param {number[]} point */
  toScreen([x, y]) {
    return [this.x + x * this.scale, this.y + y * this.scale];
  }

  /** @param {number[]} pixel */
  toMap([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  keepOnMap(point) {
    return point.map((along) => clamp(along, 0, this.side));
  }

  /**
   * @param {number[]} pixel
   * @param {number} marginPx
   */
  shows([x, y], marginPx) {
    return (
      x > -marginPx && y > -marginPx && x < this.width + marginPx && y < this.height + marginPx
    );
  }

  /** Some of the map always stays in the middle of the window. */
  panBy(dx, dy) {
    const sidePx = this.side * this.scale;
    this.x = clamp(this.x + dx, this.width / 4 - sidePx, (this.width * 3) / 4);
    this.y = clamp(this.y + dy, this.height / 4 - sidePx, (this.height * 3) / 4);
    this.dispatchEvent(new Event("move"));
  }

  zoomBy(factor, pivot = this.clearCentre) {
    const held = this.toMap(pivot);
    const widest = this.widestScale;
    const wholeMap = (0.8 * Math.min(this.width, this.height)) / this.side;
    this.scale = clamp(this.scale * factor, Math.min(wholeMap, widest / 4), widest);
    this.#pin(held, pivot);
  }

  lookAt(point, scale = this.scale) {
    this.zoomBy(scale / this.scale);
    this.#pin(point, this.clearCentre);
  }

  /** Pans no farther than it takes to bring a point into the clear. */
  reveal(point) {
    const [x, y] = this.toScreen(point);
    const { left, top, right, bottom } = this.clearArea();
    this.panBy(
      clamp(x, left + EDGE_MARGIN_PX, right - EDGE_MARGIN_PX) - x,
      clamp(y, top + EDGE_MARGIN_PX, bottom - EDGE_MARGIN_PX) - y,
    );
  }

  /** Centres on the points, and zooms out only if they do not fit. */
  frame(points) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [west, east] = [Math.min(...xs), Math.max(...xs)];
    const [north, south] = [Math.min(...ys), Math.max(...ys)];
    const { left, top, right, bottom } = this.clearArea();
    const fit = 0.7 * Math.min((right - left) / (east - west), (bottom - top) / (south - north));
    this.lookAt([(west + east) / 2, (north + south) / 2], Math.min(this.scale, fit));
  }

  showAll() {
    const { left, top, right, bottom } = this.clearArea();
    const scale = (0.94 * Math.min(right - left, bottom - top)) / this.side;
    this.lookAt([this.side / 2, this.side / 2], scale);
  }

  #pin(point, screen) {
    const [x, y] = this.toScreen(point);
    this.panBy(screen[0] - x, screen[1] - y);
  }
}
