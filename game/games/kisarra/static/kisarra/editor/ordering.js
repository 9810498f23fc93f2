// @ts-check
// Puts an order together from the points that it asks for. The server judges the result.

import { cornersOf } from "../../boards/geometry.js";
import { find } from "../../editor/dom.js";

/** @typedef {{ field: string, tool: string, prompt: string }} Pick */

export class Ordering {
  /** @type {number[] | null} The first of a zone's two corners. */
  corner = null;
  /** @type {Pick[]} */
  #picks = [];
  /** @type {any} */
  #order = {};
  /** @type {number[][] | null} */
  #zone = null;
  /** @type {(order: any, zone: number[][] | null) => void} */
  #give = () => {};

  constructor() {
    find("#prompt button").addEventListener("click", () => this.cancel());
  }

  get isPicking() {
    return this.#picks.length > 0;
  }

  /**
   * @param {string} kind
   * @param {Pick[]} picks
   * @param {(order: any, zone: number[][] | null) => void} give
   */
  begin(kind, picks, give) {
    [this.#order, this.#picks, this.#give] = [{ kind }, [...picks], give];
    [this.corner, this.#zone] = [null, null];
    this.#goOn();
  }

  cancel() {
    [this.#picks, this.corner] = [[], null];
    find("#prompt").hidden = true;
  }

  /** @param {number[]} point */
  pick(point) {
    const [[{ field, tool }], order, [x, y]] = [this.#picks, this.#order, point];
    if (tool === "zone" && !this.corner) {
      this.corner = point;
      return;
    }
    if (this.corner) {
      const [left, top] = this.corner;
      this.#zone = cornersOf({ left, top, right: x, bottom: y });
    } else if (tool === "direction") {
      const angle = Math.atan2(y - order.point[1], x - order.point[0]);
      order.direction = Math.round((angle * 180) / Math.PI);
    } else {
      order[field] = tool === "destination" ? [point] : point;
    }
    this.corner = null;
    this.#picks.shift();
    this.#goOn();
  }

  #goOn() {
    const [[next], prompt] = [this.#picks, find("#prompt")];
    prompt.hidden = !next;
    if (!next) return this.#give(this.#order, this.#zone);
    const how = next.tool === "zone" ? prompt.dataset.corners : "";
    find("span", prompt).textContent = `${next.prompt} ${how}`;
  }
}
