// The camera over a map of cells, whose unit is the km.

import { Camera } from "../../boards/camera.js";
import { clamp } from "../../boards/geometry.js";

const WIDEST_CELL_PX = 180;

export class CellCamera extends Camera {
  constructor(cells, cellKm, clearArea) {
    super(cells * cellKm, WIDEST_CELL_PX / cellKm, clearArea);
    this.cells = cells;
    this.cellKm = cellKm;
  }

  get cellPx() {
    return this.scale * this.cellKm;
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

  centreOn(point, cellPx = this.cellPx) {
    this.lookAt(point, cellPx / this.cellKm);
  }
}
