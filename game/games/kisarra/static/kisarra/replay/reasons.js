// What each unit is doing at the tick on screen, and why: in the roster, under the replay bar and
// over the unit that the player follows. The roster's health and the score keep to that tick too.

import { gettext, LOCALE } from "../../site/words.js";
import { label } from "../map/labels.js";
import { DANGER, TEXT } from "../map/palette.js";
import { circle, line, stroke } from "../map/pen.js";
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
    options.sort((a, b) => a.text.localeCompare(b.text, LOCALE, { numeric: true }));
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
    const whyAbsent = (id) =>
      moment.wrecks.has(id) ? this.#line.dataset.destroyed : gettext("Not in the field");
    for (const reason of this.#root.querySelectorAll("#units:not([hidden]) [data-reason]")) {
      const { piece } = byId.get(reason.dataset.reason) ?? {};
      const row = reason.closest(".entry");
      const health = row.querySelector("meter");
      write(reason, piece?.reason ?? whyAbsent(reason.dataset.reason));
      row.classList.toggle("absent", !piece);
      health.value = health.max * (piece?.health ?? 0);
    }
    for (const gauge of moment.figures ? this.#root.querySelectorAll("[data-figure]") : []) {
      write(gauge, String(moment.figures[gauge.dataset.figure]));
    }
    const { piece, at } = byId.get(this.followed) ?? {};
    const enemy = byId.get(piece?.enemy);
    if (enemy) {
      stroke(context, line([at, enemy.at]), DANGER, 1, [2, 5]);
      stroke(context, circle(enemy.at, pieceSide(camera) * 0.6), DANGER, 2);
    }
    const absent = this.followed
      ? whyAbsent(this.followed)
      : gettext("Pick a unit to see what it does, and why.");
    write(this.#line, piece?.reason ?? absent);
    if (piece?.reason && camera.shows(at, 0)) {
      label(context, piece.reason, [at[0], at[1] - pieceSide(camera) * 0.6 - 14], TEXT, true);
    }
  }
}
