// The veil over remembered ground and the dark over unseen ground, as one small image of the
// whole map. Only the parts around cells that change are repainted.

import { clamp, mix, smoothstep } from "../../boards/geometry.js";
import { IN_SIGHT, UNSEEN } from "./ground.js";
import { noise } from "./noise.js";

const DARK = [27, 25, 22];
const VEIL = [20, 26, 42];
const VEIL_OPACITY = 0.46;
const FADE_MS = 220;

export class Fog {
  #fadedAt = 0;

  constructor(size) {
    this.size = size;
    this.pxPerCell = size > 64 ? 6 : 10;
    const side = size * this.pxPerCell;
    this.canvas = new OffscreenCanvas(side, side);
    this.known = new Float32Array(size ** 2);
    this.lit = new Float32Array(size ** 2);
    const context = this.canvas.getContext("2d");
    context.fillStyle = `rgb(${DARK})`;
    context.fillRect(0, 0, side, side);
    this.image = context.getImageData(0, 0, side, side);
  }

  /** Moves toward the ground's state, and gives the cells that it has changed. */
  fadeTo(ground, atOnce) {
    const now = performance.now();
    const step = atOnce ? 1 : Math.min(now - this.#fadedAt, 50) / FADE_MS;
    this.#fadedAt = now;
    const { size, known, lit } = this;
    const [cells, corners] = [[], new Set()];
    for (let cell = 0; cell < size ** 2; cell++) {
      const toKnown = (ground.sight[cell] !== UNSEEN) - known[cell];
      const toLit = (ground.sight[cell] === IN_SIGHT) - lit[cell];
      if (toKnown === 0 && toLit === 0) continue;
      known[cell] += clamp(toKnown, -step, step);
      lit[cell] += clamp(toLit, -step, step);
      cells.push(cell);
      const corner = cell + Math.floor(cell / size);
      for (const offset of [0, 1, size + 1, size + 2]) corners.add(corner + offset);
    }
    for (const corner of corners)
      this.#paintAround(corner % (size + 1), Math.floor(corner / (size + 1)));
    if (corners.size) this.canvas.getContext("2d").putImageData(this.image, 0, 0);
    return cells;
  }

  draw(context, camera) {
    const { left, top, right, bottom } = camera.visibleCells;
    const cells = [left, top, right - left + 1, bottom - top + 1];
    const [x, y, width, height] = cells.map((count) => count * camera.cellPx);
    const source = cells.map((count) => count * this.pxPerCell);
    context.drawImage(this.canvas, ...source, camera.x + x, camera.y + y, width, height);
  }

  /** Blends the four cells that meet at a corner of the grid. */
  #paintAround(column, row) {
    const { size, pxPerCell, image } = this;
    const [west, east] = [Math.max(column - 1, 0), Math.min(column, size - 1)];
    const [north, south] = [Math.max(row - 1, 0) * size, Math.min(row, size - 1) * size];
    const blend = (values, across, down) =>
      mix(
        mix(values[north + west], values[north + east], across),
        mix(values[south + west], values[south + east], across),
        down,
      );
    const [left, top] = [(column - 0.5) * pxPerCell, (row - 0.5) * pxPerCell];
    for (let y = Math.max(top, 0); y < Math.min(top + pxPerCell, image.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + pxPerCell, image.width); x++) {
        const across = (x - left + 0.5) / pxPerCell;
        const down = (y - top + 0.5) / pxPerCell;
        const wisp = noise((x / pxPerCell) * 1.4, (y / pxPerCell) * 1.4) * 0.2;
        const dark = 1 - smoothstep(0.2, 0.82, blend(this.known, across, down) + wisp);
        const veil =
          VEIL_OPACITY * (1 - smoothstep(0.2, 0.8, blend(this.lit, across, down) + wisp));
        const at = (y * image.width + x) * 4;
        for (let channel = 0; channel < 3; channel++) {
          image.data[at + channel] = mix(VEIL[channel], DARK[channel], dark);
        }
        image.data[at + 3] = 255 * mix(veil, 1, dark);
      }
    }
  }
}
