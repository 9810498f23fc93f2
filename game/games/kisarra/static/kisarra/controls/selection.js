// Which units are selected. Several can be only if all are the player's own.

import { distance, holds } from "../../boards/geometry.js";
import { pieceSide } from "../map/pieces.js";

const FINGER_PX = 22;
const SAME_SPOT_PX = 8;

function piecesNear({ placed, camera }, screen) {
  const reach = Math.max(pieceSide(camera) * 0.6, FINGER_PX);
  return placed
    .filter(({ at }) => distance(at, screen) <= reach)
    .sort((a, b) => distance(a.at, screen) - distance(b.at, screen))
    .map(({ piece }) => piece);
}

export const pieceAt = (surface, screen) => piecesNear(surface, screen)[0];

export class Selection extends EventTarget {
  #surface;
  #lastTap = null;

  constructor(surface) {
    super();
    this.#surface = surface;
  }

  get ids() {
    return [...this.#surface.selected];
  }

  get pieces() {
    return this.#surface.scene.pieces.filter(({ id }) => this.#surface.selected.has(id));
  }

  get canBeOrdered() {
    return this.#surface.scene.editable && this.pieces.some((piece) => this.#isOwn(piece));
  }

  /** A plain tap on the ground sends such units there, since they have no job to lose. */
  get awaitsOrders() {
    return this.canBeOrdered && this.pieces.every(({ idle }) => idle);
  }

  /** Ids that the scene no longer holds are dropped. */
  set(ids) {
    const wanted = new Set(ids);
    const pieces = this.#surface.scene.pieces.filter(({ id }) => wanted.has(id));
    const own = pieces.filter((piece) => this.#isOwn(piece));
    const chosen = new Set((own.length ? own : pieces.slice(-1)).map(({ id }) => id));
    if (String([...chosen]) === String(this.ids)) return;
    this.#surface.selected = chosen;
    this.#surface.redraw();
    this.dispatchEvent(new Event("change"));
  }

  toggle(ids) {
    const all = ids.every((id) => this.#surface.selected.has(id));
    this.set(all ? this.ids.filter((id) => !ids.includes(id)) : [...this.ids, ...ids]);
  }

  /** Tapping the same spot again steps through the crowd there. */
  tap(screen, adding) {
    const near = piecesNear(this.#surface, screen).map(({ id }) => id);
    const again = this.#lastTap !== null && distance(this.#lastTap, screen) < SAME_SPOT_PX;
    this.#lastTap = screen;
    if (adding) this.toggle(near.slice(0, 1));
    else if (!again || this.ids.length !== 1) this.set(near.slice(0, 1));
    else this.set([near[(near.indexOf(this.ids[0]) + 1) % near.length]]);
  }

  box(screenBox, adding) {
    const inside = this.#surface.placed.filter(
      ({ piece, at }) => this.#isOwn(piece) && holds(screenBox, at),
    );
    this.set([...(adding ? this.ids : []), ...inside.map(({ piece }) => piece.id)]);
  }

  allLike(model) {
    const { kinds, pieces } = this.#surface.scene;
    if (!model || !this.#isOwn(model)) return;
    this.set(
      pieces.filter(({ kind }) => kinds[kind].type === kinds[model.kind].type).map(({ id }) => id),
    );
  }

  /** Returns whether there is one. */
  nextIdle() {
    const idle = this.#surface.scene.pieces.filter((piece) => piece.idle).map(({ id }) => id);
    if (idle.length) this.set([idle[(idle.indexOf(this.ids[0]) + 1) % idle.length]]);
    return idle.length > 0;
  }

  #isOwn({ owner }) {
    return owner === this.#surface.scene.seat;
  }
}
