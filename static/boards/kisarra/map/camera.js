// Turns km on the map into CSS pixels on the canvas, and back.

import { clamp } from "./geometry.js";

const WIDEST_CELL_PX = 180;
const EDGE_MARGIN_PX = 48;

export class Camera extends EventTarget {
  /** Pixels per km. */
  scale = 1;
  /** Where the map's north-west corner is on the canvas. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  /** `clearArea` gives the box of the canvas that no panel covers. */
  constructor(cells, cellKm, clearArea) {
    super();
    this.cells = cells;
    this.cellKm = cellKm;
    this.sideKm = cells * cellKm;
    this.clearArea = clearArea;
  }

  get cellPx() {
    return this.scale * this.cellKm;
  }

  get clearCentre() {
    const { left, top, right, bottom } = this.clearArea();
    return [(left + right) / 2, (top + bottom) / 2];
  }

  toScreen([x, y]) {
    return [this.x + x * this.scale, this.y + y * this.scale];
  }

  toMap([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  keepOnMap(point) {
    return point.map((km) => clamp(km, 0, this.sideKm));
  }

  centreOf(cell) {
    return cell.map((index) => (index + 0.5) * this.cellKm);
  }

  cellOf(point) {
    return point.map((km) => clamp(Math.floor(km / this.cellKm), 0, this.cells - 1));
  }

  /** The cells on screen, both ends included. */
  get visibleCells() {
    const [left, top] = this.cellOf(this.toMap([0, 0]));
    const [right, bottom] = this.cellOf(this.toMap([this.width, this.height]));
    return { left, top, right, bottom };
  }

  shows([x, y], marginPx) {
    return (
      x > -marginPx && y > -marginPx && x < this.width + marginPx && y < this.height + marginPx
    );
  }

  /** Some of the map always stays in the middle of the window. */
  panBy(dx, dy) {
    const sidePx = this.sideKm * this.scale;
    this.x = clamp(this.x + dx, this.width / 4 - sidePx, (this.width * 3) / 4);
    this.y = clamp(this.y + dy, this.height / 4 - sidePx, (this.height * 3) / 4);
    this.dispatchEvent(new Event("move"));
  }

  zoomBy(factor, pivot = this.clearCentre) {
    const held = this.toMap(pivot);
    const widest = WIDEST_CELL_PX / this.cellKm;
    const wholeMap = (0.8 * Math.min(this.width, this.height)) / this.sideKm;
    this.scale = clamp(this.scale * factor, Math.min(wholeMap, widest / 4), widest);
    this.#pin(held, pivot);
  }

  centreOn(point, cellPx = this.cellPx) {
    this.zoomBy(cellPx / this.cellPx);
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
    this.centreOn(
      [(west + east) / 2, (north + south) / 2],
      Math.min(this.scale, fit) * this.cellKm,
    );
  }

  showAll() {
    const { left, top, right, bottom } = this.clearArea();
    const cellPx = (0.94 * Math.min(right - left, bottom - top)) / this.cells;
    this.centreOn([this.sideKm / 2, this.sideKm / 2], cellPx);
  }

  #pin(point, screen) {
    const [x, y] = this.toScreen(point);
    this.panBy(screen[0] - x, screen[1] - y);
  }
}
