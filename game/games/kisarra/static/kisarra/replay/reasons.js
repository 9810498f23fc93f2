// What each unit is doing at the tick on screen, and why: in the roster, under the replay bar and
// over the unit that the player follows.

import { TEXT } from "../map/palette.js";
import { label } from "../map/pen.js";
import { pieceSide } from "../map/pieces.js";

const write = (element, text) => {
  if (element.textContent !== text) element.textContent = text;
};

export class Reasons {
  #surface;
  #root;
  #choice;
  #line;

  constructor(surface, root, onChoice) {
    this.#surface = surface;
    this.#root = root;
    this.#choice = root.querySelector('[data-replay="unit"]');
    this.#line = root.querySelector('[data-replay="reason"]');
    this.#choice.addEventListener("change", () => onChoice(this.#choice.value));
    surface.overlays.add(() => this.#draw());
  }

  /** Offers the units that have reasons to give, and follows `wanted` if it is among them. */
  cast(timeline, wanted) {
    const options = [...timeline.speakers].map(([id, name]) => new Option(name, id));
    options.sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
    this.#choice.replaceChildren(this.#choice.options[0], ...options);
    this.#choice.parentElement.hidden = options.length === 0;
    this.follow(wanted);
  }

  get followed() {
    return this.#choice.value || null;
  }

  follow(id) {
    this.#choice.value = [...this.#choice.options].some(({ value }) => value === id) ? id : "";
    this.#surface.followed = this.followed;
    this.#surface.redraw();
  }

  #draw() {
    const { moment, placed, context, camera } = this.#surface;
    if (!moment) return;
    const byId = new Map(placed.map((place) => [place.piece.id, place]));
    for (const line of this.#root.querySelectorAll("#units:not([hidden]) [data-reason]")) {
      write(line, byId.get(line.dataset.reason)?.piece.reason ?? "Not in the field");
    }
    const { piece, at } = byId.get(this.followed) ?? {};
    const absent = this.followed ? "Not in the field" : "Pick a unit to see what it does, and why.";
    write(this.#line, piece?.reason ?? absent);
    if (piece?.reason && camera.shows(at, 0)) {
      label(context, piece.reason, [at[0], at[1] - pieceSide(camera) * 0.6 - 14], TEXT, true);
    }
  }
}
