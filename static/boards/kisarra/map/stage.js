// The canvas, and the order of its layers. It redraws only when something has changed.

import { drawAmounts, drawCrystals } from "./crystals.js";
import { Fog } from "./fog.js";
import { Ground } from "./ground.js";
import { drawDanger, drawRichFields, LAYERS } from "./layers.js";
import { TABLE } from "./palette.js";
import { circle, fill, stroke } from "./pen.js";
import { drawBases, drawGhosts, drawPieces, placePieces } from "./pieces.js";
import { drawPlans, drawReach, drawRefills, drawZones } from "./plans.js";
import { Terrain } from "./terrain.js";

const GRID_FROM_CELL_PX = 22;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** The ids of the selected units. */
  selected = new Set();
  /** A moment of a replay, shown instead of the scene: `{ground, pieces, drawUnder, drawOver}`. */
  moment = null;
  /** Functions that draw above all else, such as a tool's preview and the cursor. */
  overlays = new Set();
  /** The pieces as last drawn, each with its place on screen. */
  placed = [];
  /** Where the selected units' ranges are shown while a tool picks their position. */
  reachOrigin = null;
  /** Whether a tool is drawing the selected units' new order in place of their present one. */
  picking = false;
  /** The id of the unit whose reasons a replay shows, or null. */
  followed = null;
  /** A key of LAYERS, or null. */
  layer = null;
  /** By id: the name of every own unit that a scene has held, since a replay shows the dead too. */
  names = new Map();
  #terrain = new Terrain();
  #fog;
  #request = null;

  constructor(canvas, camera, art, scene) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
    this.camera = camera;
    this.art = art;
    this.#fog = new Fog(scene.map.length);
    this.show(scene);
    this.#fog.fadeTo(this.ground, true);
    this.#fit();
    camera.addEventListener("move", () => this.redraw());
    new ResizeObserver(() => {
      this.#fit();
      this.draw();
    }).observe(canvas);
  }

  show(scene) {
    this.scene = scene;
    this.ground = Ground.of(scene);
    for (const { id, name, plan } of scene.pieces) if (plan) this.names.set(id, name);
    this.#terrain.chart(scene.map);
    this.redraw();
  }

  /** `cut` is for a jump in time, across which the fog should not fade. */
  showMoment(moment, cut = false) {
    this.moment = moment;
    if (cut) this.#fog.fadeTo(moment?.ground ?? this.ground, true);
    this.redraw();
  }

  redraw() {
    this.#request ??= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#request);
    this.#request = null;
    const { context, camera, moment } = this;
    const ratio = this.art.pixelRatio;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineCap: "round",
    });
    const settled = this.#drawGround(moment?.ground ?? this.ground);
    this.placed = placePieces(camera, (moment ?? this.scene).pieces);
    if (moment) {
      moment.drawUnder(this);
      drawPieces(this, this.placed, new Set([this.followed]));
      moment.drawOver(this);
    } else {
      this.#drawPlanning();
    }
    for (const overlay of this.overlays) overlay(this);
    if (!settled) this.redraw();
  }

  #fit() {
    const { canvas, camera } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    this.art.pixelRatio = ratio;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [
      Math.round(camera.width * ratio),
      Math.round(camera.height * ratio),
    ];
  }

  #drawGround(ground) {
    const { context, camera, art } = this;
    const side = camera.sideKm * camera.scale;
    context.fillStyle = TABLE;
    context.fillRect(0, 0, camera.width, camera.height);
    context.save();
    context.beginPath();
    context.rect(
      Math.ceil(camera.x),
      Math.ceil(camera.y),
      Math.floor(side) - 1,
      Math.floor(side) - 1,
    );
    context.clip();
    const detailed = this.#terrain.draw(context, camera, art.pixelRatio);
    const faded = this.#fog.fadeTo(ground, reducedMotion.matches);
    this.#fog.draw(context, camera);
    this.#drawGrid();
    drawCrystals(context, camera, art, ground);
    if (this.layer && !this.moment) LAYERS[this.layer](this, ground);
    else drawAmounts(context, camera, ground);
    context.restore();
    Object.assign(context, { strokeStyle: "#6b5c40", lineWidth: 2 });
    context.strokeRect(camera.x, camera.y, side, side);
    drawBases(this, ground);
    return detailed && faded;
  }

  #drawGrid() {
    const { context, camera } = this;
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

  #drawPlanning() {
    const { context, camera, scene, selected } = this;
    const chosen = scene.pieces.filter(({ id }) => selected.has(id));
    if (chosen.some(({ plan }) => plan)) {
      drawDanger(this);
      drawRefills(this);
    }
    drawRichFields(this);
    drawZones(this, selected);
    drawGhosts(this);
    drawReach(this, chosen, this.reachOrigin);
    drawPlans(this, this.placed, selected);
    drawPieces(this, this.placed, selected);
    for (const shell of scene.shells) {
      fill(context, circle(camera.toScreen(shell), 9), "#ff9a3d", 0.4);
      stroke(context, circle(camera.toScreen(shell), 2), "#fff3c9", 4);
    }
  }
}
