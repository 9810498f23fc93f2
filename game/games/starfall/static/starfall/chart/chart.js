// The star chart's canvas: its camera, its frames, and what lies under a point.

import { Camera } from "../../boards/camera.js";
import { between, distance, holds, middle, smoothstep, TURN } from "../../boards/geometry.js";
import { TeamLayer } from "../../boards/team.js";
import { traceBorders } from "./borders.js";
import { Crowd } from "./crowd.js";
import { drawFleets, placeFleets } from "./fleets.js";
import {
  drawArrivals,
  drawBorders,
  drawRange,
  drawRoutes,
  drawVision,
  routesOf,
} from "./layers.js";
import { INK, Pen } from "./pen.js";
import { Scene } from "./scene.js";
import { Sky } from "./sky.js";
import { drawStars, loadStars, radiusOf } from "./stars.js";

const WIDEST_SCALE = 220;
const HOME_SCALE = 105;
const DISTANT_SCALE = 50;
const GLIDE_MS = 600;
const PAN_MS = 300;
const REACH_PX = 22;
const EDGE_PX = 18;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const progressOf = (start, ms) =>
  stillness.matches ? 1 : smoothstep(0, ms, performance.now() - start);

export class Chart {
  layers = new Set();
  /** The star or fleet under the pointer or the keyboard's cursor. */
  pointed = null;
  markers = [];
  #frame = 0;
  #holdings = "";
  #glide = { origins: new Map(), start: -GLIDE_MS };
  #pan = null;

  constructor(canvas, data, clearArea) {
    this.canvas = canvas;
    this.pen = new Pen(canvas.getContext("2d", { alpha: false }));
    this.camera = new Camera(data.side, WIDEST_SCALE, clearArea);
    this.sky = new Sky(Math.round(data.side * 1000));
    this.team = new TeamLayer(canvas, this.camera, () => this.redraw());
    this.camera.addEventListener("move", () => this.redraw());
    this.show(data);
    this.#resize();
    this.showHome();
    new ResizeObserver(() => this.#resize()).observe(canvas);
    loadStars().then(() => this.redraw());
  }

  /** Too far out for the small print. */
  get distant() {
    return this.camera.scale < DISTANT_SCALE;
  }

  show(data) {
    const before = this.scene;
    const scene = new Scene(data);
    this.scene = scene;
    const holdings = String(scene.stars.map(({ owner }) => owner));
    if (holdings !== this.#holdings) this.borders = traceBorders(scene);
    this.#holdings = holdings;
    if (before && before.turn !== scene.turn) {
      const origins = new Map(before.fleets.map(({ id, at }) => [id, at]));
      this.#glide = { origins, start: performance.now() };
    }
    if (scene.aim?.to && scene.aim.to !== before.aim?.to) this.#bringIn(scene.star(scene.aim.to));
    else if (scene.selected && scene.selected.id !== before.selected?.id) {
      this.#bringIn(scene.selected);
    }
    this.redraw();
  }

  showHome() {
    const { camera, scene } = this;
    const own = scene.stars.filter(({ owner }) => owner !== null && owner === scene.seat);
    if (!own.length) return camera.showAll();
    const points = [...own, ...scene.stars.filter(({ place }) => place)].map(({ at }) => at);
    const { left, top, right, bottom } = camera.clearArea();
    camera.lookAt(middle(points), Math.min(HOME_SCALE, Math.min(right - left, bottom - top) / 4.6));
    camera.frame(points);
  }

  thingAt(screen) {
    const { camera, scene } = this;
    const near = [
      ...this.markers.map(({ fleet, point }) => [fleet, distance(point, screen)]),
      ...scene.stars.map((star) => [star, distance(camera.toScreen(star.at), screen)]),
    ].filter(([thing, away]) => away < Math.max(REACH_PX, this.#radius(thing)));
    // A star's core is always the star, however many fleets swarm around it.
    const cost = ([thing, away]) =>
      thing.kind === "star" && away < 0.6 * radiusOf(thing, camera) ? 0 : away;
    return near.sort((one, other) => cost(one) - cost(other))[0]?.[0] ?? null;
  }

  placeOf(thing) {
    const marker = this.markers.find(({ fleet }) => fleet === thing);
    return marker?.point ?? this.camera.toScreen(thing.at);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    const { pen, camera, layers } = this;
    const panning = this.#panOn();
    const glided = progressOf(this.#glide.start, GLIDE_MS);
    this.#frame = 0;
    this.markers = placeFleets(this, this.#glide.origins, glided);
    const routes = routesOf(this);
    const density = this.canvas.width / camera.width;
    pen.context.setTransform(density, 0, 0, density, 0, 0);
    this.sky.draw(pen.context, camera);
    if (layers.has("vision")) drawVision(this);
    if (layers.has("borders")) drawBorders(this);
    if (layers.has("range")) drawRange(this);
    drawRoutes(this, routes);
    const crowd = new Crowd();
    drawStars(this, crowd);
    drawFleets(this, crowd);
    drawArrivals(this, routes);
    this.team.draw(pen.context);
    this.#bracket(this.pointed, INK.text);
    this.#bracket(this.scene.selected, INK.accent);
    if (panning || glided < 1) this.redraw();
  }

  #radius(thing) {
    return thing.kind === "star" ? radiusOf(thing, this.camera) + 6 : 14;
  }

  #bracket(thing, colour) {
    if (!thing) return;
    const radius = this.#radius(thing);
    const eighth = (TURN * radius) / 8;
    this.pen.at(this.placeOf(thing), { angle: TURN / 16 }, () => {
      this.pen.ring([0, 0], radius, { colour, width: 2, dash: [eighth, eighth] });
    });
  }

  /** What is already in the clear stays put, so that the chart never moves under a second click. */
  #bringIn({ at }) {
    const { camera } = this;
    const { left, top, right, bottom } = camera.clearArea();
    const clear = { left, top, right, bottom: bottom - EDGE_PX };
    if (holds(clear, camera.toScreen(at))) return;
    this.#pan = { from: camera.toMap(camera.clearCentre), to: at, start: performance.now() };
  }

  #panOn() {
    if (!this.#pan) return false;
    const progress = progressOf(this.#pan.start, PAN_MS);
    this.camera.lookAt(between(this.#pan.from, this.#pan.to, progress));
    if (progress === 1) this.#pan = null;
    return true;
  }

  #resize() {
    this.camera.fit(this.canvas);
    // Resizing blanks a canvas, and the next frame would come too late to hide that.
    if (this.markers.length) this.draw();
    else this.redraw();
  }
}
