// @ts-check
// The editor's canvas: the board's own layers with no fog, and the marks of the tools above them.

import { Backdrop } from "../map/backdrop.js";
import { CellCamera } from "../map/camera.js";
import { Decals } from "../map/decals.js";
import { Ground, IN_SIGHT } from "../map/ground.js";
import { writeLabels } from "../map/labels.js";
import { boxesOf } from "../map/pieces.js";

export class Easel {
  /** @type {(() => void)[]} What is drawn over the ground, in order. */
  layers = [];
  showsRegrowth = false;
  decals = new Decals();
  /** @type {any} What the board's layers ask of a scene. */
  scene = { ghosts: [] };
  /** @type {{ piece: any, at: number[] }[]} The units as last drawn, which no label may cover. */
  placed = [];
  moment = null;
  #backdrop;
  #request = 0;
  #isFramed = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("../map/art.js").Art} art
   * @param {import("./sheet.js").Sheet} sheet
   * @param {number} cellKm
   */
  constructor(canvas, art, sheet, cellKm) {
    const whole = () => ({
      left: 0,
      top: 0,
      right: canvas.clientWidth,
      bottom: canvas.clientHeight,
    });
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.art = art;
    this.sheet = sheet;
    this.camera = new CellCamera(sheet.size, cellKm, whole);
    this.ground = new Ground(sheet.rows);
    this.ground.sight.fill(IN_SIGHT);
    this.#backdrop = new Backdrop(this.camera, art);
    canvas.before(Object.assign(this.#backdrop.canvas, { ariaHidden: "true" }));
    this.camera.addEventListener("move", () => this.redraw());
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(canvas);
    this.show(sheet);
  }

  /** @param {import("./sheet.js").Sheet} sheet of the same size */
  show(sheet) {
    this.sheet = sheet;
    this.#backdrop.chart(sheet.rows);
    this.redraw();
  }

  /** @param {number[]} cells whose terrain has changed */
  retouch(cells) {
    if (cells.length) this.#backdrop.retouch(this.sheet.rows, cells);
    this.redraw();
  }

  redraw() {
    this.#request ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { context, camera, canvas, ground, sheet } = this;
    ground.betirium.set(this.showsRegrowth ? sheet.regrowth : sheet.content);
    const settled = this.#backdrop.update(ground, { cut: false, fades: false, amounts: true });
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.scale(this.art.pixelRatio, this.art.pixelRatio);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    for (const layer of this.layers) layer();
    writeLabels(context, camera, boxesOf(this));
    if (!settled) this.redraw();
  }

  /** @param {number[]} cells as an outline round the whole of them */
  outlineOf(cells) {
    const { camera, sheet } = this;
    const [inside, path, side] = [new Set(cells), new Path2D(), camera.cellPx];
    for (const cell of cells) {
      const [column, row] = sheet.cellAt(cell);
      const [x, y] = [camera.x + column * side, camera.y + row * side];
      const edges = [
        [cell - sheet.size, x, y, x + side, y],
        [cell + sheet.size, x, y + side, x + side, y + side],
        [column ? cell - 1 : -1, x, y, x, y + side],
        [column < sheet.size - 1 ? cell + 1 : -1, x + side, y, x + side, y + side],
      ];
      for (const [neighbour, fromX, fromY, toX, toY] of edges) {
        if (inside.has(neighbour)) continue;
        path.moveTo(fromX, fromY);
        path.lineTo(toX, toY);
      }
    }
    return path;
  }

  #fit() {
    this.art.pixelRatio = this.camera.fit(this.canvas);
    if (!this.#isFramed) this.camera.showAll();
    this.#isFramed = true;
    this.redraw();
  }
}
