// The ground with its fog, grid and Betirium, on a canvas of its own beneath the map's. While the
// camera rests, only the patches round cells that change are painted again.

import { drawAmounts, drawCrystals, lookOf } from "./crystals.js";
import { Fog } from "./fog.js";
import { TABLE } from "./palette.js";
import { Terrain } from "./terrain.js";

const GRID_FROM_CELL_PX = 22;
const PATCH_CELLS = 3;
// Further patches wait for the next frames, so that moving fog never holds the units up.
const PATCH_PX_PER_FRAME = 160 ** 2;

function drawGrid(context, camera) {
  const every = camera.cellPx < GRID_FROM_CELL_PX ? 5 : 1;
  const { left, top, right, bottom } = camera.visibleCells;
  context.fillStyle = "rgb(125 100 62 / 17%)";
  for (let x = left - (left % every); x <= right; x += every) {
    context.fillRect(Math.round(camera.x + x * camera.cellPx), 0, 1, camera.height);
  }
  for (let y = top - (top % every); y <= bottom; y += every) {
    context.fillRect(0, Math.round(camera.y + y * camera.cellPx), camera.width, 1);
  }
}

export class Backdrop {
  canvas = document.createElement("canvas");
  #context = this.canvas.getContext("2d", { alpha: false });
  #terrain = new Terrain();
  #camera;
  #art;
  #fog;
  /** By cell, how its Betirium is painted. */
  #looks;
  /** All else that the picture depends on, or null while it is unfinished. */
  #painted = null;
  /** The first cells of the patches that are out of date, the oldest first. */
  #stale = new Set();

  constructor(camera, art) {
    this.#camera = camera;
    this.#art = art;
    this.#fog = new Fog(camera.cells);
    this.#looks = new Int32Array(camera.cells ** 2);
  }

  chart(rows) {
    this.#terrain.chart(rows);
    this.#painted = null;
  }

  /** As `chart`, for a map that differs from the last only in these cells. */
  retouch(rows, cells) {
    this.#terrain.chart(rows);
    this.#outdate(cells);
  }

  /** Returns false if another frame would improve on it. `cut` marks a jump in time. */
  update(ground, { cut, fades, amounts }) {
    const camera = this.#camera;
    const ratio = this.#art.pixelRatio;
    const fading = this.#fog.fadeTo(ground, cut || !fades);
    this.#outdate([...fading, ...this.#regrown(ground)]);
    const wanted = String([
      camera.x,
      camera.y,
      camera.scale,
      camera.width,
      camera.height,
      ratio,
      amounts,
    ]);
    if (wanted === this.#painted && !cut) {
      let room = PATCH_PX_PER_FRAME;
      for (const patch of this.#stale) {
        this.#stale.delete(patch);
        room -= this.#paintPatch(patch, ground, amounts);
        if (room <= 0) break;
      }
    } else {
      this.#stale.clear();
      const [width, height] = [camera.width, camera.height].map(
        (px) => Math.round(px * ratio) || 1,
      );
      if (width !== this.canvas.width || height !== this.canvas.height) {
        Object.assign(this.canvas, { width, height });
      }
      this.#context.setTransform(ratio, 0, 0, ratio, 0, 0);
      this.#painted = this.#paint(camera, ground, amounts) ? wanted : null;
    }
    return this.#painted !== null && fading.length + this.#stale.size === 0;
  }

  #regrown(ground) {
    const cells = [];
    for (let cell = 0; cell < this.#looks.length; cell++) {
      const look = lookOf(this.#camera, ground.betirium[cell]);
      if (look !== this.#looks[cell]) cells.push(cell);
      this.#looks[cell] = look;
    }
    return cells;
  }

  /** Fog and crystals spill half a cell over. */
  #outdate(cells) {
    const size = this.#camera.cells;
    const first = (index) => Math.max(index - (index % PATCH_CELLS), 0);
    for (const cell of cells) {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      for (const column of [x - 1, Math.min(x + 1, size - 1)]) {
        for (const row of [y - 1, y + 1]) this.#stale.add(first(row) * size + first(column));
      }
    }
  }

  /** Gives the area painted, in CSS pixels. */
  #paintPatch(first, ground, amounts) {
    const [camera, context, ratio] = [this.#camera, this.#context, this.#art.pixelRatio];
    const [x, y] = [first % camera.cells, Math.floor(first / camera.cells)];
    const shown = camera.visibleCells;
    const cells = {
      left: Math.max(x - 1, shown.left),
      top: Math.max(y - 1, shown.top),
      right: Math.min(x + PATCH_CELLS, shown.right),
      bottom: Math.min(y + PATCH_CELLS, shown.bottom),
    };
    if (cells.left > cells.right || cells.top > cells.bottom) return 0;
    const snap = (origin, cell) => Math.round((origin + cell * camera.cellPx) * ratio) / ratio;
    const [left, top] = [snap(camera.x, x), snap(camera.y, y)];
    const [right, bottom] = [snap(camera.x, x + PATCH_CELLS), snap(camera.y, y + PATCH_CELLS)];
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    const patch = Object.create(camera, { visibleCells: { value: cells } });
    if (!this.#paint(patch, ground, amounts)) this.#stale.add(first);
    context.restore();
    return (right - left) * (bottom - top);
  }

  /** Paints the cells that `camera` shows, and returns whether the terrain has all its detail. */
  #paint(camera, ground, amounts) {
    const [context, art] = [this.#context, this.#art];
    const side = camera.side * camera.scale;
    Object.assign(context, {
      fillStyle: TABLE,
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
    });
    context.fillRect(0, 0, camera.width, camera.height);
    context.save();
    context.beginPath();
    const inner = Math.floor(side) - 1;
    context.rect(Math.ceil(camera.x), Math.ceil(camera.y), inner, inner);
    context.clip();
    const detailed = this.#terrain.draw(context, camera, art.pixelRatio);
    this.#fog.draw(context, camera);
    drawGrid(context, camera);
    drawCrystals(context, camera, art, ground);
    if (amounts) drawAmounts(context, camera, ground);
    context.restore();
    Object.assign(context, { strokeStyle: "#6b5c40", lineWidth: 2 });
    context.strokeRect(camera.x, camera.y, side, side);
    return detailed;
  }
}
