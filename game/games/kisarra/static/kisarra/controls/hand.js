// What a tap, a drag or a key on the map means: it goes to the tool in hand, or else selects.

import { boxOf, cornersOf } from "../../boards/geometry.js";
import { editDraft, isSecondPress } from "../../play/match.js";
import { gettext } from "../../site/words.js";
import { ACCENT, WARNING } from "../map/palette.js";
import { fill, line, stroke } from "../map/pen.js";
import { Outline } from "./outline.js";
import { pieceAt } from "./selection.js";

export class Hand {
  #dragged = null;
  #usedLast = null;
  #orderedLast = [false, false];

  /** While `boxToggle` is pressed, a plain drag selects: a phone has no Shift key. */
  constructor({ surface, selection, ordering, player, cursor, reasons, team }, boxToggle) {
    Object.assign(this, { surface, selection, ordering, player, cursor, reasons, team, boxToggle });
    boxToggle.addEventListener("click", () => {
      boxToggle.ariaPressed = String(!this.#selectsMany);
    });
    surface.overlays.add(() => this.#draw());
  }

  get #selectsMany() {
    return this.boxToggle.ariaPressed === "true";
  }

  /** The selected units' shared route, while it can be changed. */
  get #route() {
    const { surface, selection, player } = this;
    return selection.canBeOrdered && !player.isOpen
      ? Outline.ofRoute(surface, selection.pieces)
      : null;
  }

  /** Returns whether there is a route to edit. */
  editRoute() {
    const [shape, { ids, pieces }] = [this.#route, this.selection];
    if (!shape) return false;
    this.ordering.start({
      title: gettext("Edit the route"),
      fields: { do: "reroute", units: String(ids) },
      picks: [{ tool: "reshape", field: "stop", shape }],
      command: pieces[0].plan.kind,
      pieces,
    });
    return true;
  }

  tap(screen, shift, { byPointer = true } = {}) {
    const { ordering, surface, selection, player } = this;
    if (this.team.takeTap(screen)) return;
    const piece = pieceAt(surface, screen);
    // The first half of a double tap has finished its tool, and the second is not for what follows.
    if (this.#usedLast && this.#usedLast !== ordering.tool && byPointer && isSecondPress()) return;
    if (!ordering.tool && !piece && this.#route?.handleAt(this.#onMap(screen))) this.editRoute();
    this.#orderedLast = [this.#orderedLast[1], ordering.tool !== null];
    this.#usedLast = ordering.tool;
    if (ordering.tool) {
      ordering.use((tool) => tool.tap(this.#onMap(screen), shift));
    } else if (player.isOpen) {
      if (piece) player.keepOpen();
      this.reasons.follow(piece?.id);
    } else if (byPointer && !piece && !shift && !this.#selectsMany && selection.awaitsOrders) {
      this.command(screen, false);
    } else {
      selection.tap(screen, shift || this.#selectsMany);
    }
  }

  doubleTap(screen) {
    if (this.#orderedLast.includes(true) || this.player.isOpen) return;
    this.selection.allLike(pieceAt(this.surface, screen));
  }

  /** What a drag from here takes hold of, as `{move, drop}`, or null if it is to pan the map. */
  grab(screen) {
    const { ordering, selection } = this;
    const start = this.#onMap(screen);
    const direct = !ordering.tool && Boolean(this.#route?.handleAt(start)) && this.editRoute();
    const { tool } = ordering;
    const grip = tool?.grab?.(start);
    if (!grip) return null;
    return {
      move: (to) => ordering.use(() => grip.move(this.#onMap(to))),
      drop: () => {
        if (!direct || ordering.tool !== tool) return;
        // The next drag may begin before the server has answered.
        for (const { plan } of selection.pieces) {
          Object.assign(plan, { stops: tool.points, trip: undefined });
        }
        ordering.done();
      },
    };
  }

  command(screen, extend) {
    if (this.ordering.tool) {
      this.ordering.cancel();
    } else if (this.selection.canBeOrdered) {
      this.player.close();
      // An enemy may be drawn a little aside from where it stands.
      const target = pieceAt(this.surface, screen);
      const place = target && !target.plan ? target.position : this.#onMap(screen);
      const [units, point] = [String(this.selection.ids), String(place)];
      // The next tap may come before the server has answered, and is then no second order.
      for (const piece of this.selection.pieces) piece.idle = false;
      editDraft({ do: "go", units, point, extend: extend ? "on" : "" }, this.surface.canvas);
    }
  }

  hover(screen) {
    this.cursor.hover(screen);
    this.followCursor();
    const shape = this.ordering.tool ? this.ordering.tool.shape : this.#route;
    const overPiece =
      screen && (pieceAt(this.surface, screen) || shape?.handleAt(this.#onMap(screen)));
    this.surface.canvas.classList.toggle("over-piece", Boolean(overPiece));
  }

  followCursor() {
    const { tool } = this.ordering;
    if (tool?.carriesReach) this.surface.reachOrigin = this.cursor.point ?? tool.points.at(-1);
    if (tool) this.surface.redraw();
  }

  wantsBox(shift) {
    const { tool } = this.ordering;
    return tool ? Boolean(tool.takesBox) : shift || this.#selectsMany;
  }

  /** `ends` are two opposite corners, or null when the drag is given up. */
  box(ends, { done = false, shift = false } = {}) {
    this.#dragged = done ? null : ends;
    this.surface.redraw();
    if (!done) return;
    if (this.ordering.tool?.takesBox) {
      this.ordering.use((tool) => tool.box(...ends.map((end) => this.#onMap(end))));
    } else {
      this.selection.box(boxOf(...ends), shift);
      this.boxToggle.ariaPressed = "false";
    }
  }

  #onMap(screen) {
    return this.surface.camera.keepOnMap(this.surface.camera.toMap(screen));
  }

  #draw() {
    const { context, camera } = this.surface;
    const { tool } = this.ordering;
    tool?.draw(this.cursor.point && camera.keepOnMap(this.cursor.point));
    if (!tool) this.#route?.draw(context, WARNING);
    if (!this.#dragged) return;
    const corners = tool?.takesBox
      ? tool
          .outline(...this.#dragged.map((end) => this.#onMap(end)))
          .map((km) => camera.toScreen(km))
      : cornersOf(boxOf(...this.#dragged));
    fill(context, line(corners, true), ACCENT, 0.15);
    stroke(context, line(corners, true), ACCENT, 1.5);
  }
}
