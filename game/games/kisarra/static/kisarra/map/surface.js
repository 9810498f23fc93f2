// The canvas, and the order of its layers. It redraws only when something has changed.

import { Backdrop } from "./backdrop.js";
import { Decals } from "./decals.js";
import { Ground } from "./ground.js";
import { writeLabels } from "./labels.js";
import { drawDanger, drawRichFields, LAYERS } from "./layers.js";
import { circle, fill, stroke } from "./pen.js";
import { boxesOf, drawBases, drawGhosts, drawPieces, placePieces } from "./pieces.js";
import { drawPlaces } from "./places.js";
import { drawPlans, drawReach, drawRefills, drawZones } from "./plans.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Surface {
  /** The ids of the selected units. */
  selected = new Set();
  /** A moment of a replay, shown instead of the scene: `{ground, pieces, drawUnder, drawOver}`. */
  moment = null;
  /** Functions that draw above all else, such as a tool's preview and the cursor. */
  overlays = new Set();
  /** The pieces as last drawn, each with its place on screen. */
  placed = [];
  /** The labels as last written, each with its box on screen. */
  labels = [];
  /** Where the selected units' ranges are shown while a tool picks their position. */
  reachOrigin = null;
  /** Whether a tool is drawing the selected units' new order in place of their present one. */
  picking = false;
  /** The id of the unit whose reasons a replay shows, or null. */
  followed = null;
  /** Whether the replay is a forecast, to which the drafted zones apply. */
  forecasting = false;
  /** A key of LAYERS, or null. */
  layer = null;
  /** By id: the name of every own unit that a scene has held, since a report's arrivals have none. */
  names = new Map();
  decals = new Decals();
  #backdrop;
  /** Whether the next frame follows a jump in time, across which the fog should not fade. */
  #cut = true;
  #request = null;

  constructor(canvas, camera, art, scene) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    this.camera = camera;
    this.art = art;
    this.#backdrop = new Backdrop(camera, art);
    canvas.before(Object.assign(this.#backdrop.canvas, { id: "backdrop", ariaHidden: "true" }));
    this.show(scene);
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
    this.#backdrop.chart(scene.map);
    this.redraw();
  }

  showMoment(moment, cut = false) {
    this.moment = moment;
    this.#cut ||= cut;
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
    context.resetTransform();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.scale(ratio, ratio);
    Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineCap: "round",
    });
    const settled = this.#drawGround(moment?.ground ?? this.ground);
    this.placed = placePieces(camera, (moment ?? this.scene).pieces);
    if (moment) {
      if (this.forecasting) drawZones(this, new Set([this.followed]));
      moment.drawUnder(this);
      drawPieces(this, this.placed, new Set([this.followed]));
      moment.drawOver(this);
    } else {
      this.#drawPlanning();
    }
    for (const overlay of this.overlays) overlay(this);
    this.labels = writeLabels(context, camera, boxesOf(this));
    if (!settled) this.redraw();
  }

  #fit() {
    this.art.pixelRatio = this.camera.fit(this.canvas);
  }

  #drawGround(ground) {
    const layer = this.moment ? null : this.layer;
    const fades = !reducedMotion.matches;
    const settled = this.#backdrop.update(ground, { cut: this.#cut, fades, amounts: !layer });
    this.#cut = false;
    LAYERS[layer]?.(this, ground);
    drawPlaces(this);
    drawBases(this, ground);
    return settled;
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
