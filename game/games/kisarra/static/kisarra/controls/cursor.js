// The place that the mouse or the arrow keys point at, and the line that describes it.

import { cornersOf, distance } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { REMEMBERED, UNSEEN } from "../map/ground.js";
import { ACCENT } from "../map/palette.js";
import { circle, line, stroke } from "../map/pen.js";
import { pieceSide } from "../map/pieces.js";
import { squareAt } from "../text/squares.js";
import { pieceAt } from "./selection.js";

const TERRAIN = { s: gettext("Sand"), m: gettext("Mountains"), b: gettext("Base") };

export class Cursor {
  /** In km, or null. */
  point = null;
  #byKeys = false;
  #start = null;
  #surface;
  #readout;

  constructor(surface, readout) {
    this.#surface = surface;
    this.#readout = readout;
    surface.overlays.add(() => this.#draw());
  }

  hover(screen) {
    if (this.#byKeys) this.#surface.redraw();
    this.#byKeys = false;
    this.#moveTo(screen && this.#surface.camera.toMap(screen));
  }

  /** Where the next key press finds the cursor, in place of the middle of the window. */
  startAt(point) {
    this.#start = point;
  }

  /** Gives the cursor's new place on screen. */
  step(dxCells, dyCells) {
    const { camera } = this.#surface;
    const from = this.#start ?? (this.#byKeys && this.point);
    const inView = from && camera.shows(camera.toScreen(from), 0);
    const [x, y] = inView ? from : camera.toMap(camera.clearCentre);
    this.place(camera.keepOnMap([x + dxCells * camera.cellKm, y + dyCells * camera.cellKm]));
    return camera.toScreen(this.point);
  }

  /** Puts the keys' cursor on a point. */
  place(point) {
    [this.#byKeys, this.#start] = [true, null];
    this.#moveTo(point);
    this.#surface.camera.reveal(point);
  }

  #moveTo(point) {
    this.point = point;
    // A mouse would make a screen reader chatter.
    this.#readout.ariaLive = this.#byKeys ? "polite" : "off";
    this.#readout.textContent = point ? this.#describe(point) : "";
  }

  #describe(point) {
    const { camera, scene, moment } = this.#surface;
    if (point.some((km) => km < 0 || km > camera.side)) return "";
    const ground = moment?.ground ?? this.#surface.ground;
    const [x, y] = camera.cellOf(point);
    const cell = ground.indexOf([x, y]);
    const piece = pieceAt(this.#surface, camera.toScreen(point));
    const kg = Math.round(ground.betirium[cell]);
    const sight = ground.sight[cell];
    const near = ({ position }) => distance(position, point) * camera.scale < pieceSide(camera) / 2;
    const ghost = !moment && !piece && scene.ghosts.find(near);
    const whose = ({ owner }) => (moment || owner === scene.seat ? "" : `${scene.names[owner]}: `);
    const facts = [
      piece && whose(piece) + piece.name,
      piece?.reason,
      ghost &&
        gettext("%(unit)s, seen in turn %(turn)s", {
          unit: whose(ghost) + scene.kinds[ghost.kind].name,
          turn: ghost.turn,
        }),
      sight === UNSEEN ? gettext("Unexplored") : TERRAIN[scene.map[y][x]],
      kg && gettext("%(kg)s kg of Betirium", { kg }),
      sight === REMEMBERED &&
        (moment
          ? gettext("out of sight")
          : gettext("seen in turn %(turn)s", { turn: scene.seenInTurn[cell] })),
      !moment && scene.danger.includes(cell) && gettext("under enemy guns"),
      squareAt(scene, point),
      gettext("%(km)s km", { km: point.map(Math.round).join(", ") }),
    ];
    return facts.filter(Boolean).join(" · ");
  }

  #draw() {
    const { context, camera, canvas } = this.#surface;
    if (!this.#byKeys || document.activeElement !== canvas) return;
    const [left, top] = camera.toScreen(
      camera.cellOf(this.point).map((index) => index * camera.cellKm),
    );
    const box = { left, top, right: left + camera.cellPx, bottom: top + camera.cellPx };
    stroke(context, line(cornersOf(box), true), ACCENT, 1);
    stroke(context, circle(camera.toScreen(this.point), 6), ACCENT, 2);
  }
}
