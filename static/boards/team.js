// @ts-check
/** A map's layer for a team: the partners' plans, and pings. Without a team it does nothing. */

import { isSecondPress, notify } from "../play/match.js";
import { ask, Feed, newTicket, refusalIn } from "../site/requests.js";
import { clamp, TURN } from "./geometry.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{points: Point[], drafted: boolean, label: string, closed: boolean}} Stroke
 * @typedef {{id: number, seat: number, point: Point, name: string, news: string}} Ping
 */

const RIPPLE_MS = 900;
const RIPPLES = 3;
const EDGE_PX = 30;
const LINE_PX = 15;
const TICKET_BYTES = 16;
const CASING = "rgb(10 10 14 / 75%)";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class TeamLayer {
  /** @type {{seat: number, strokes: Stroke[]}[]} */
  plans = [];
  /** @type {Ping[]} */
  pings = [];
  /** @type {{point: Point, seat: number, start: number} | null} */
  #ripple = null;
  /** @type {number | null} */
  #newestPing = null;
  #lastTapPinged = false;
  #button = document.getElementById("ping");
  #canvas;
  #camera;
  #redraw;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./camera.js").Camera} camera
   * @param {() => void} redraw
   */
  constructor(canvas, camera, redraw) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.#redraw = redraw;
    const url = document.getElementById("match")?.dataset.teamUrl;
    if (!url) return;
    const feed = new Feed(
      () => url,
      ({ ok, text }) => ok && this.#show(JSON.parse(text)),
    );
    for (const name of ["match:team", "match:chat", "match:step", "match:connected"]) {
      document.body.addEventListener(name, () => feed.refresh());
    }
    feed.refresh();
    document.body.addEventListener("team:show", (event) => {
      const { point, seat } = /** @type {CustomEvent} */ (event).detail;
      camera.lookAt(point);
      this.#startRipple(point, seat);
    });
    this.#button?.addEventListener("click", () => this.#arm(!this.#isArmed));
    canvas.addEventListener("keydown", ({ key }) => key === "Escape" && this.#arm(false));
  }

  /**
   * @param {Point} screen
   * @returns {boolean} whether the tap was a ping, and so is nothing else
   */
  takeTap(screen) {
    const url = this.#button?.dataset.pingUrl;
    // The second half of a double click must not become an order.
    const echoes = this.#lastTapPinged && isSecondPress();
    this.#lastTapPinged = this.#isArmed;
    if (!url || !this.#isArmed) return echoes;
    this.#arm(false);
    const [x, y] = this.#camera.keepOnMap(this.#camera.toMap(screen));
    const fields = new URLSearchParams({ x, y, ticket: newTicket(TICKET_BYTES) });
    ask(url, fields).then((answer) => answer?.ok || notify(refusalIn(answer)));
    return true;
  }

  /** @param {CanvasRenderingContext2D} context in CSS pixels */
  draw(context, { withPlans = true } = {}) {
    if (!this.plans.length && !this.pings.length && !this.#ripple) return;
    const style = getComputedStyle(this.#canvas);
    const colourOf = (/** @type {number} */ seat) => style.getPropertyValue(`--seat-${seat}`);
    context.save();
    Object.assign(context, {
      font: `600 12px ${style.fontFamily}`,
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineCap: "round",
    });
    for (const { seat, strokes } of withPlans ? this.plans : []) {
      this.#drawPlan(context, strokes, colourOf(seat));
    }
    for (const ping of this.pings) this.#drawPing(context, ping, colourOf(ping.seat));
    if (this.#ripple) this.#drawRipple(context, this.#ripple, colourOf(this.#ripple.seat));
    context.restore();
  }

  get #isArmed() {
    return this.#button?.ariaPressed === "true";
  }

  /** @param {boolean} armed */
  #arm(armed) {
    if (!this.#button) return;
    this.#button.ariaPressed = String(armed);
    if (!armed) return;
    notify(this.#button.dataset.advice ?? "");
    this.#canvas.focus();
  }

  /** @param {Pick<TeamLayer, "plans" | "pings">} layer */
  #show({ plans, pings }) {
    const known = this.#newestPing;
    for (const { id, point, seat, news } of pings) {
      if (known === null || id <= known) continue;
      if (news) notify(news);
      this.#startRipple(point, seat);
    }
    this.#newestPing = Math.max(known ?? 0, ...pings.map(({ id }) => id));
    Object.assign(this, { plans, pings });
    this.#redraw();
  }

  /** @type {(point: Point, seat: number) => void} */
  #startRipple(point, seat) {
    this.#ripple = { point, seat, start: performance.now() };
    this.#redraw();
  }

  /** @type {(context: CanvasRenderingContext2D, strokes: Stroke[], colour: string) => void} */
  #drawPlan(context, strokes, colour) {
    /** @type {Map<string, {at: number[], texts: Set<string>}>} */
    const labels = new Map();
    for (const { points, drafted, label, closed } of strokes) {
      const path = new Path2D();
      const places = points.map((point) => this.#camera.toScreen(point));
      const at = places[places.length - 1];
      for (const [x, y] of places) path.lineTo(x, y);
      if (closed) path.closePath();
      context.globalAlpha = drafted ? 1 : 0.55;
      trace(context, path, colour, drafted ? 2 : 1.25, [2, 6]);
      if (!closed && places.length > 1) trace(context, ring(at, 4), colour, 1.5);
      // Orders for one spot share a list, and a group's is written once.
      const key = String(at.map((px) => Math.round(px / (2 * LINE_PX))));
      const list = labels.get(key) ?? { at, texts: new Set() };
      if (label) labels.set(key, { at: list.at, texts: list.texts.add(label) });
    }
    context.globalAlpha = 1;
    for (const { at, texts } of labels.values()) {
      for (const [row, text] of [...texts].entries()) {
        write(context, text, [at[0], at[1] - (row + 1.5) * LINE_PX], colour);
      }
    }
  }

  /** @type {(context: CanvasRenderingContext2D, ping: Ping, colour: string) => void} */
  #drawPing(context, { point, name }, colour) {
    const [x, y] = this.#camera.toScreen(point);
    const at = this.#inSight(point);
    trace(context, ring(at, 11), colour, 2.5);
    const mark = ring(at, 1.5);
    if (at[0] !== x || at[1] !== y) {
      const bearing = Math.atan2(y - at[1], x - at[0]);
      mark.moveTo(at[0], at[1]);
      mark.lineTo(at[0] + 22 * Math.cos(bearing), at[1] + 22 * Math.sin(bearing));
    }
    trace(context, mark, colour, 2.5);
    write(context, name, [at[0], at[1] + (y > at[1] ? -22 : 22)], colour);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{point: Point, start: number}} ripple
   * @param {string} colour
   */
  #drawRipple(context, { point, start }, colour) {
    const passed = (performance.now() - start) / RIPPLE_MS;
    const spread = stillness.matches ? 0.3 : passed % 1;
    context.globalAlpha = 1 - spread;
    if (passed < RIPPLES) trace(context, ring(this.#inSight(point), 12 + 40 * spread), colour, 3);
    else this.#ripple = null;
    this.#redraw();
  }

  /**
   * A ping beyond the window waits at its edge.
   * @param {Point} point
   */
  #inSight(point) {
    const [x, y] = this.#camera.toScreen(point);
    const { left, top, right, bottom } = this.#camera.clearArea();
    if (x >= left && x <= right && y >= top && y <= bottom) return [x, y];
    return [
      clamp(x, left + EDGE_PX, right - 2.5 * EDGE_PX),
      clamp(y, top + 2.5 * EDGE_PX, bottom - EDGE_PX),
    ];
  }
}

/** @type {(at: number[], radius: number) => Path2D} */
function ring([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} colour
 * @param {number} width
 * @param {number[]} dash
 */
function trace(context, path, colour, width, dash = []) {
  context.setLineDash(dash);
  Object.assign(context, { strokeStyle: CASING, lineWidth: width + 2.5 }).stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
  context.setLineDash([]);
}

/** @type {(context: CanvasRenderingContext2D, text: string, at: number[], colour: string) => void} */
function write(context, text, [x, y], colour) {
  Object.assign(context, { strokeStyle: CASING, lineWidth: 4, fillStyle: colour });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}
