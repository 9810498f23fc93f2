// The place that the mouse or the arrow keys point at, and the line that describes it.

import { cornersOf } from "../map/geometry.js";
import { IN_SIGHT, UNSEEN } from "../map/ground.js";
import { ACCENT } from "../map/palette.js";
import { circle, line, stroke } from "../map/pen.js";
import { pieceAt } from "./selection.js";

const TERRAIN = { s: "Sand", m: "Mountains", b: "Base" };

export class Cursor {
  /** In km, or null. */
  point = null;
  #byKeys = false;
  #stage;
  #readout;

  constructor(stage, readout) {
    this.#stage = stage;
    this.#readout = readout;
    stage.overlays.add(() => this.#draw());
  }

  hover(screen) {
    if (this.#byKeys) this.#stage.redraw();
    this.#byKeys = false;
    this.#moveTo(screen && this.#stage.camera.toMap(screen));
  }

  /** The first key press finds the cursor in the middle of the window. Gives its place on screen. */
  step(dxCells, dyCells) {
    const { camera } = this.#stage;
    const inView = this.#byKeys && camera.shows(camera.toScreen(this.point), 0);
    const [x, y] = inView ? this.point : camera.toMap(camera.clearCentre);
    this.#byKeys = true;
    this.#moveTo(camera.keepOnMap([x + dxCells * camera.cellKm, y + dyCells * camera.cellKm]));
    camera.reveal(this.point);
    return camera.toScreen(this.point);
  }

  #moveTo(point) {
    this.point = point;
    // A mouse would make a screen reader chatter.
    this.#readout.ariaLive = this.#byKeys ? "polite" : "off";
    this.#readout.textContent = point ? this.#describe(point) : "";
  }

  #describe(point) {
    const { camera, scene, moment } = this.#stage;
    if (point.some((km) => km < 0 || km > camera.sideKm)) return "";
    const ground = moment?.ground ?? this.#stage.ground;
    const [x, y] = camera.cellOf(point);
    const cell = ground.indexOf([x, y]);
    const piece = pieceAt(this.#stage, camera.toScreen(point));
    const kg = Math.round(ground.betirium[cell]);
    const sight = ground.sight[cell];
    const facts = [
      piece?.name &&
        (piece.owner === scene.seat ? piece.name : `${scene.names[piece.owner]}: ${piece.name}`),
      sight === UNSEEN ? "Unexplored" : TERRAIN[scene.map[y][x]],
      kg && `${kg} kg of Betirium`,
      sight !== UNSEEN && sight !== IN_SIGHT && "out of sight",
      `${point.map(Math.round).join(", ")} km`,
    ];
    return facts.filter(Boolean).join(" · ");
  }

  #draw() {
    const { context, camera, canvas } = this.#stage;
    if (!this.#byKeys || document.activeElement !== canvas) return;
    const [left, top] = camera.toScreen(
      camera.cellOf(this.point).map((index) => index * camera.cellKm),
    );
    const box = { left, top, right: left + camera.cellPx, bottom: top + camera.cellPx };
    stroke(context, line(cornersOf(box), true), ACCENT, 1);
    stroke(context, circle(camera.toScreen(this.point), 6), ACCENT, 2);
  }
}
