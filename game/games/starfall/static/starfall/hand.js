// What pointing, tapping and keys do on the chart.

import { select } from "../boards/stage/stage.js";
import { ngettext } from "../site/words.js";
import { aimAt, sendTo } from "./voyage.js";

const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PX = 80;

export class Hand {
  #chart;
  #readout;
  /** The star of the preview that was last asked for, which may still be on its way. */
  #aimed = null;

  constructor(chart, readout) {
    this.#chart = chart;
    this.#readout = readout;
  }

  refresh() {
    const { scene, pointed } = this.#chart;
    this.#aimed = scene.aim?.to;
    this.#point(pointed?.kind === "star" ? scene.star(pointed.id) : null);
  }

  tap(screen) {
    if (!this.#chart.team.takeTap(screen)) this.#pick(this.#at(screen));
  }

  command(screen) {
    const thing = this.#at(screen);
    const star = thing?.kind === "star" ? thing.id : thing?.star;
    if (this.#chart.scene.aim && star) sendTo(star);
  }

  hover(screen) {
    const thing = screen && this.#at(screen);
    this.#chart.canvas.classList.toggle("pointing", Boolean(thing));
    if (thing !== this.#chart.pointed) this.#point(thing);
  }

  doubleTap(screen) {
    if (!this.#at(screen)) this.#chart.camera.zoomBy(2, screen);
  }

  press(event) {
    const { camera, scene, pointed } = this.#chart;
    const heading = HEADINGS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (heading && event.shiftKey) {
      camera.panBy(-heading[0] * PAN_PX, -heading[1] * PAN_PX);
    } else if (heading) {
      const start = pointed ?? scene.selected;
      const star = start
        ? (scene.starBeyond(start.at, heading) ?? pointed)
        : scene.starNearest(camera.toMap(camera.clearCentre));
      this.#point(star);
      if (star) camera.reveal(star.at);
    } else if (event.key === "Enter" || event.key === " ") {
      if (pointed && !event.repeat && !this.#chart.team.takeTap(camera.toScreen(pointed.at)))
        this.#pick(pointed);
    } else {
      return;
    }
    event.preventDefault();
  }

  grab() {}

  box() {}

  wantsBox() {
    return false;
  }

  /** While a fleet is being aimed, another's fleet at a star stands for that star. */
  #at(screen) {
    const { scene } = this.#chart;
    const thing = this.#chart.thingAt(screen);
    return scene.aim && thing?.star && !thing.mine ? scene.star(thing.star) : thing;
  }

  #pick(thing) {
    const { aim, selected } = this.#chart.scene;
    const home = thing && thing.id === selected?.star && !selected.stops.length;
    if (!thing) select("");
    else if (!aim || thing.kind === "fleet" || home) this.#open(thing);
    else if (thing.id === this.#aimed) sendTo(thing.id);
    else aimAt(thing.id);
    this.#aimed = aim && thing?.id !== this.#aimed ? thing?.id : null;
  }

  #open({ kind, id }) {
    select(String(new URLSearchParams({ [kind]: id })));
  }

  #point(thing) {
    this.#chart.pointed = thing;
    this.#chart.redraw();
    const turns = thing?.kind === "star" && this.#chart.scene.aim?.ways[thing.id]?.[0];
    const away = turns && ngettext("%(count)s turn away", "%(count)s turns away", turns);
    const arrival = away ? `. ${away}` : "";
    this.#readout.textContent = thing ? `${thing.name}: ${thing.about}${arrival}` : "";
  }
}
