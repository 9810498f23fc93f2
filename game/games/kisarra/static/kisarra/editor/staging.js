// @ts-check
// A mission's units and places: putting them on the map, choosing, moving and removing them.

import { distance, middle } from "../../boards/geometry.js";
import { find, findAll, numberIn } from "../../editor/dom.js";
import { gettext } from "../../site/words.js";
import { TEXT } from "../map/palette.js";
import { circle, stroke } from "../map/pen.js";
import { drawPieces, pieceSide, placePieces } from "../map/pieces.js";
import { drawPlaces } from "../map/places.js";
import { drawZones } from "../map/plans.js";
import { drawSketch, drawStops } from "../map/trips.js";
import { chosenTool } from "./controls.js";
import { Ordering } from "./ordering.js";

const PLACE_RADIUS_KM = 20;
const MOST_PLACES = 20;
const GRIP_PX = 14;

/** @param {number[]} point */
const rounded = (point) => point.map((km) => Math.floor(km * 10) / 10);

/**
 * @param {string} stem
 * @param {object} taken
 */
function freeKey(stem, taken) {
  let number = 1;
  while (`${stem}${number}` in taken) number += 1;
  return `${stem}${number}`;
}

/** @param {any} order */
const stopsOf = ({ route, point, load_at, unload_at }) =>
  route ?? [point, load_at, unload_at].filter(Boolean);

export class Staging {
  /** @type {{ unit?: string, place?: string }} */
  #chosen = {};
  #ordering = new Ordering();
  #draft;
  #easel;
  #sides;
  #facts;

  /**
   * @param {import("../../editor/draft.js").Draft} draft
   * @param {import("./easel.js").Easel} easel
   * @param {import("./sides.js").Sides} sides
   * @param {any} facts
   */
  constructor(draft, easel, sides, facts) {
    this.#draft = draft;
    this.#easel = easel;
    this.#sides = sides;
    this.#facts = facts;
    for (const button of findAll("[data-order]")) {
      button.addEventListener("click", () => this.#beginOrder(button.dataset.order ?? ""));
    }
    for (const button of findAll("[data-remove]")) {
      button.addEventListener("click", () => this.#remove());
    }
    find("#place-card").addEventListener("input", ({ target }) => {
      const place = this.#places[this.#chosen.place ?? ""];
      place.label = find("#place-label").value;
      place.radius = numberIn(find("#place-radius"));
      draft.commit(target);
    });
    find("#tools").addEventListener("input", ({ target }) => {
      if (/** @type {HTMLInputElement} */ (target).name === "tool") this.#choose({});
      else this.#showCards();
    });
    easel.canvas.addEventListener("keydown", ({ key }) => {
      if (key === "Delete" || key === "Backspace") this.#remove();
      if (key === "Escape") this.#choose({});
    });
    draft.addEventListener("load", () => this.#ordering.cancel());
    draft.addEventListener("change", () => this.#showCards());
    this.#showCards();
  }

  /** @returns {import("./painting.js").Tool | undefined} */
  get tool() {
    if (this.#ordering.isPicking) {
      return { tap: (point) => this.#pick(point) };
    }
    /** @type {Record<string, import("./painting.js").Tool>} */
    const tools = {
      select: { tap: (at) => this.#choose(this.#under(at)), grab: (at) => this.#grab(at) },
      unit: { tap: (at) => this.#addUnit(at), grab: (at) => this.#grab(at) },
      place: { tap: (at) => this.#addPlace(at), grab: (at) => this.#grab(at) },
      base: { tap: (at) => this.#sides.moveBase(this.#easel.camera.cellOf(at)) },
    };
    return tools[chosenTool()];
  }

  draw() {
    const easel = this.#easel;
    const { context, camera, scene } = easel;
    const zonesOf = (/** @type {number} */ seat) => this.#position.players?.[seat]?.zones ?? {};
    const zones = Array.from({ length: this.#sides.count }, (_, seat) => zonesOf(seat));
    scene.zones = zones.flatMap(Object.entries).map(([name, corners]) => ({ name, corners }));
    scene.places = Object.values(this.#places).map((it) => ({ points: [], radius: 0, ...it }));
    scene.pieces = this.#pieces;
    drawPlaces(easel);
    drawZones(easel, new Set());
    for (const { id, position, order, owner } of scene.pieces) {
      const stops = stopsOf(order ?? {});
      const zone = zones[owner]?.[order?.zone];
      context.globalAlpha = id === this.#chosen.unit ? 1 : 0.6;
      drawSketch(easel, [position, ...stops, ...(zone ? [middle(zone)] : [])], TEXT);
      drawStops(easel, stops, TEXT);
    }
    context.globalAlpha = 1;
    easel.placed = placePieces(camera, scene.pieces);
    drawPieces(easel, easel.placed, new Set([this.#chosen.unit]));
    const marked = [this.#ordering.corner, this.#places[this.#chosen.place ?? ""]?.points?.[0]];
    for (const point of marked.filter(Boolean)) {
      const [x, y] = camera.toScreen(point);
      stroke(context, circle([x, y], 5), "#fff", 2);
    }
  }

  get #position() {
    return this.#draft.doc.position;
  }

  /** @returns {Record<string, any>} */
  get #units() {
    return this.#position.units ?? {};
  }

  /** @returns {Record<string, any>} */
  get #places() {
    return this.#draft.doc.places ?? {};
  }

  get #pieces() {
    return Object.entries(this.#units).map(([id, unit]) => ({ ...unit, id, health: 1 }));
  }

  /**
   * @param {number[]} point
   * @returns {{ unit?: string, place?: string }}
   */
  #under(point) {
    const { camera } = this.#easel;
    const apart = (/** @type {number[]} */ at) => distance(at, camera.toScreen(point));
    /** @type {{ piece: { id: string }, at: number[] }[]} */
    const placed = placePieces(camera, this.#pieces);
    const [nearest] = placed.sort((a, b) => apart(a.at) - apart(b.at));
    if (nearest && apart(nearest.at) <= Math.max(pieceSide(camera) / 2, GRIP_PX)) {
      return { unit: nearest.piece.id };
    }
    const place = Object.keys(this.#places).findLast((key) => {
      const { points = [], radius = 0 } = this.#places[key];
      const reach = Math.max(radius * camera.scale, GRIP_PX);
      return points.length > 0 && apart(camera.toScreen(points[0])) <= reach;
    });
    return { place };
  }

  /** @param {{ unit?: string, place?: string }} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#ordering.cancel();
    this.#showCards();
  }

  #showCards() {
    const unit = this.#units[this.#chosen.unit ?? ""];
    const place = this.#places[this.#chosen.place ?? ""];
    const { kinds } = this.#facts;
    find("#unit-card").hidden = !unit;
    find("#place-card").hidden = !place;
    find("#kind-shown").textContent = kinds[find("#kinds :checked").value].name;
    if (unit) {
      const { name, orders } = kinds[unit.kind];
      find("#unit-card h2").textContent = `${name} · ${this.#sides.nameOf(unit.owner)}`;
      for (const button of findAll("[data-order]")) {
        button.hidden = !orders.includes(button.dataset.order);
        button.ariaPressed = String(unit.order?.kind === button.dataset.order);
      }
    }
    if (place && !find("#place-card").contains(document.activeElement)) {
      find("#place-label").value = place.label ?? "";
      find("#place-radius").value = place.radius ?? 0;
    }
    this.#easel.redraw();
  }

  /** @param {number[]} point */
  #grab(point) {
    const { unit, place } = this.#under(point);
    if (!unit && !place) return null;
    this.#choose({ unit, place });
    /** @param {number[]} to */
    const move = (to) => {
      if (unit) this.#units[unit].position = rounded(to);
      if (place) this.#places[place].points[0] = rounded(to);
      this.#easel.redraw();
    };
    return { move, drop: () => this.#draft.commit() };
  }

  /** @param {number[]} point */
  #addUnit(point) {
    const unit = freeKey("unit-", this.#units);
    const [kind, owner] = [find("#kinds :checked").value, this.#sides.chosen];
    this.#position.units = { ...this.#units, [unit]: { kind, owner, position: rounded(point) } };
    this.#choose({ unit });
    this.#draft.commit();
  }

  /** @param {number[]} point */
  #addPlace(point) {
    const { place: there } = this.#under(point);
    if (there || Object.keys(this.#places).length >= MOST_PLACES) {
      return this.#choose({ place: there });
    }
    const place = freeKey("place-", this.#places);
    const label = place.replace("place-", `${find("#place-card").dataset.name} `);
    const added = { label, points: [rounded(point)], radius: PLACE_RADIUS_KM };
    this.#draft.doc.places = { ...this.#places, [place]: added };
    this.#easel.canvas.focus({ preventScroll: true });
    this.#choose({ place });
    this.#draft.commit();
  }

  #remove() {
    const { unit = "", place = "" } = this.#chosen;
    const { goals, bonuses = [] } = this.#draft.doc;
    const gone = this.#units[unit];
    delete this.#units[unit];
    delete this.#places[place];
    if (gone) this.#dropZone(gone.owner, gone.order?.zone);
    for (const { pieces } of [...goals, ...bonuses]) {
      if (place && pieces?.at === place) pieces.at = undefined;
    }
    this.#choose({});
    this.#draft.commit();
  }

  /** @param {number[]} point */
  #pick(point) {
    this.#ordering.pick(rounded(point));
    this.#easel.redraw();
  }

  /** @param {string} kind */
  #beginOrder(kind) {
    const unit = this.#units[this.#chosen.unit ?? ""];
    this.#ordering.begin(kind, this.#facts.picks[kind], (order, zone) => {
      const before = unit.order?.zone;
      unit.order = order;
      this.#dropZone(unit.owner, before);
      if (zone) {
        const player = this.#sides.entryOf(unit.owner);
        order.zone = freeKey(gettext("Zone").concat(" "), player.zones ?? {});
        player.zones = { ...player.zones, [order.zone]: zone };
      }
      this.#draft.commit();
    });
    if (this.#ordering.isPicking) this.#easel.canvas.focus();
  }

  /**
   * Unless an order still names it.
   * @param {number} seat
   * @param {string | undefined} name
   */
  #dropZone(seat, name) {
    if (!name) return;
    const player = this.#sides.entryOf(seat);
    const own = Object.values(this.#units).filter(({ owner }) => owner === seat);
    const orders = [...own.map(({ order }) => order), ...Object.values(player.first_orders ?? {})];
    if (!orders.some((order) => order?.zone === name)) delete player.zones?.[name];
  }
}
