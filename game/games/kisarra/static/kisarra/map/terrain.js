// Sand and mountains, cached as tiles at several levels of detail.

import { clamp, distance } from "../../boards/geometry.js";
import { paintRelief } from "./relief.js";

const TILE_PX = 128;
const COARSEST_PX_PER_CELL = 8;
const FINEST_PX_PER_CELL = 128;
const MOST_TILES = 1200;
const PAINTING_MS_PER_FRAME = 12;
const PLAIN_SAND = "#d6b279";
const ROUGH_DRAFT_FACTOR = 4;

/** The first cell of each tile on screen, in the order in which they should be painted. */
function tilesFromMiddle(camera, span) {
  const { left, top, right, bottom } = camera.visibleCells;
  const tiles = [];
  for (let y = top - (top % span); y <= bottom; y += span) {
    for (let x = left - (left % span); x <= right; x += span) tiles.push([x, y]);
  }
  const middle = camera.cellOf(camera.toMap([camera.width / 2, camera.height / 2]));
  return tiles.sort((a, b) => distance(a, middle) - distance(b, middle));
}

/** The first cell and the side of the part of a tile that is out of date. Slopes spill a cell over. */
function changedSquare({ shape, painted }, x, y, span, last) {
  const [west, north] = [Math.max(x - 1, 0), Math.max(y - 1, 0)];
  const width = Math.min(x + span, last) - west + 1;
  const changed = painted ? [...shape].flatMap((now, at) => (now === painted[at] ? [] : [at])) : [];
  if (!changed.length) return [x, y, span];
  const columns = changed.map((at) => west + (at % width));
  const rows = changed.map((at) => north + Math.floor(at / width));
  const [left, top] = [Math.max(Math.min(...columns) - 1, x), Math.max(Math.min(...rows) - 1, y)];
  const side = Math.max(Math.max(...columns) + 2 - left, Math.max(...rows) + 2 - top);
  return [left, top, Math.min(side, span)];
}

export class Terrain {
  #rows = [];
  #mountains = new Uint8Array();
  #edition = 0;
  #tiles = new Map();

  /** `rows` hold a letter for each cell. The fog hides what a replay has yet to discover. */
  chart(rows) {
    const letters = rows.join("");
    if (letters === this.#rows.join("")) return;
    this.#rows = rows;
    this.#mountains = Uint8Array.from(letters, (letter) => letter === "m");
    this.#edition++;
  }

  /** Returns false while some tiles are stand-ins, and another frame would improve on them. */
  draw(context, camera, pixelRatio) {
    const wanted = 2 ** Math.ceil(Math.log2(camera.cellPx * Math.min(pixelRatio, 1.5) * 0.85));
    const level = clamp(wanted, COARSEST_PX_PER_CELL, FINEST_PX_PER_CELL);
    const span = TILE_PX / level;
    const deadline = performance.now() + PAINTING_MS_PER_FRAME;
    // Tiles meet on whole device pixels, which leaves no seams.
    const snap = (origin, cell) =>
      Math.round((origin + cell * camera.cellPx) * pixelRatio) / pixelRatio;
    let complete = true;
    for (const [x, y] of tilesFromMiddle(camera, span)) {
      const tile = this.#tile(level, x, y);
      if (tile.unseen) continue;
      if (tile.stale && performance.now() < deadline) this.#paint(tile, level, x, y);
      complete &&= !tile.stale;
      const [left, top] = [snap(camera.x, x), snap(camera.y, y)];
      const box = [left, top, snap(camera.x, x + span) - left, snap(camera.y, y + span) - top];
      if (tile.canvas) context.drawImage(tile.canvas, ...box);
      else this.#drawStandIn(context, level, x, y, box);
    }
    return complete;
  }

  #tile(level, x, y) {
    const key = `${level},${x},${y}`;
    const tile = this.#tiles.get(key) ?? {};
    // A Map keeps insertion order, so its first key is the one unused for longest.
    this.#tiles.delete(key);
    this.#tiles.set(key, tile);
    if (this.#tiles.size > MOST_TILES) this.#tiles.delete(this.#tiles.keys().next().value);
    if (tile.edition !== this.#edition) {
      const span = TILE_PX / level;
      const letters = this.#rows
        .slice(Math.max(y - 1, 0), y + span + 1)
        .map((row) => row.slice(Math.max(x - 1, 0), x + span + 1))
        .join("");
      const shape = letters.replace(/[^m]/g, "s");
      tile.stale ||= shape !== tile.shape;
      Object.assign(tile, { shape, unseen: !/[^?]/.test(letters), edition: this.#edition });
    }
    return tile;
  }

  #paint(tile, level, x, y) {
    const last = this.#rows.length - 1;
    const isMountain = (column, row) =>
      this.#mountains[clamp(row, 0, last) * (last + 1) + clamp(column, 0, last)];
    const [left, top, side] = changedSquare(tile, x, y, TILE_PX / level, last);
    tile.canvas ??= new OffscreenCanvas(TILE_PX, TILE_PX);
    const relief = paintRelief(isMountain, left, top, level, side * level);
    tile.canvas.getContext("2d").putImageData(relief, (left - x) * level, (top - y) * level);
    Object.assign(tile, { stale: false, painted: tile.shape });
  }

  /** Enlarges a coarser tile. A very coarse one is cheap enough to paint on the spot. */
  #drawStandIn(context, level, x, y, box) {
    for (let coarser = level / 2; coarser >= COARSEST_PX_PER_CELL; coarser /= 2) {
      const span = TILE_PX / coarser;
      const corner = [x - (x % span), y - (y % span)];
      const tile = this.#tile(coarser, ...corner);
      if (tile.stale && coarser * ROUGH_DRAFT_FACTOR <= level)
        this.#paint(tile, coarser, ...corner);
      if (!tile.stale) {
        const side = (TILE_PX * coarser) / level;
        context.drawImage(
          tile.canvas,
          (x % span) * coarser,
          (y % span) * coarser,
          side,
          side,
          ...box,
        );
        return;
      }
    }
    context.fillStyle = PLAIN_SAND;
    context.fillRect(...box);
  }
}
