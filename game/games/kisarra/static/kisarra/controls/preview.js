// Asks the server how the units would drive to the points that are being chosen.

import { encode } from "../../boards/geometry.js";
import { ask, contentOf } from "../../site/requests.js";
import { ACCENT } from "../map/palette.js";
import { drawSketch, drawTrip } from "../map/trips.js";

const REST_MS = 60;
const MOST_SKETCHES = 12;

export class Preview {
  /** By unit: the latest answer, which may lag behind the pointer. */
  trips = {};
  #surface;
  #url;
  #job;
  #wanted = null;
  #answered = null;
  #asking = false;

  /** `job` has the order's `command` and its `pieces`. */
  constructor(surface, url, job) {
    this.#surface = surface;
    this.#url = url;
    this.#job = job;
  }

  draw(stops) {
    if (!stops.length) return;
    const pieces = this.#job.pieces.slice(0, MOST_SKETCHES);
    this.#wanted = String(
      new URLSearchParams([
        ["command", this.#job.command],
        ["units", pieces.map(({ id }) => id)],
        ...stops.map((stop) => ["stop", encode(stop)]),
      ]),
    );
    this.#ask();
    for (const [index, { id, position }] of pieces.entries()) {
      if (id in this.trips)
        drawTrip(this.#surface, position, this.trips[id], ACCENT, 2, index === 0);
      else if (this.#answered === null) drawSketch(this.#surface, [position, ...stops], ACCENT);
    }
  }

  /** One request at a time. If it fails, the order can still be given without its preview. */
  async #ask() {
    if (this.#asking || this.#wanted === this.#answered) return;
    this.#asking = true;
    const query = this.#wanted;
    const answer = await ask(`${this.#url}?${query}`);
    const data = answer?.ok ? contentOf(answer).querySelector("script") : null;
    this.trips = JSON.parse(data?.textContent ?? "{}");
    this.#answered = query;
    this.#surface.redraw();
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    this.#asking = false;
    this.#ask();
  }
}
