// The card that chooses which layer tints the map, and explains its colours.

import { supplyGauge } from "../map/layers.js";

export class LayerSwitch {
  #surface;
  #card;
  #toggle;

  constructor(surface, card, toggle) {
    this.#surface = surface;
    this.#card = card;
    this.#toggle = toggle;
    toggle.addEventListener("click", () => this.#show(card.hidden));
    card.addEventListener("change", () => this.#show(true));
  }

  /** Steps through the layers, and then back to the plain map. */
  next() {
    const choices = [...this.#card.querySelectorAll("input")];
    const next = this.#card.hidden ? 0 : choices.findIndex(({ checked }) => checked) + 1;
    choices[next % choices.length].checked = true;
    this.#show(next < choices.length);
  }

  nameTheGauge() {
    const name = supplyGauge(this.#surface)?.name ?? "a unit";
    for (const gap of this.#card.querySelectorAll("[data-gauge]")) gap.textContent = name;
  }

  #show(shown) {
    const { value } = this.#card.querySelector(":checked");
    this.#card.hidden = !shown;
    this.#toggle.ariaPressed = String(shown);
    for (const key of this.#card.querySelectorAll("[data-layer]")) {
      key.hidden = key.dataset.layer !== value;
    }
    this.nameTheGauge();
    this.#surface.layer = shown ? value : null;
    this.#surface.redraw();
  }
}
