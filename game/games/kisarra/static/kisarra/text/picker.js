// @ts-check
// Gives the tool in hand its points from a named place or typed squares, in place of the map.

import { distance, encode } from "../../boards/geometry.js";
import { inTextView } from "../../play/match.js";
import { keyOf } from "../../site/keys.js";
import { gettext } from "../../site/words.js";
import { readSquares, squareAt } from "./squares.js";

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);

const USUAL_WIDTH_CELLS = 3;

/** @param {string} tool */
function wordsFor(tool) {
  if (tool === "zone") {
    const about = gettext(
      "One square is the zone's middle. Two are its opposite corners, and more are its outline.",
    );
    return [gettext("Mark the zone"), about];
  }
  return tool === "route"
    ? [gettext("Add to the route"), gettext("One square or several, such as C4 D6.")]
    : [gettext("Use this place"), gettext("A square, such as C4.")];
}

export class Picker {
  #board;
  #form = find("#picker");

  /** @param {any} board */
  constructor(board) {
    this.#board = board;
    board.ordering.addEventListener("change", () => this.#begin());
    board.panels.addEventListener("swap", (/** @type {CustomEvent} */ { detail }) => {
      const isWaiting = document.activeElement === find("#prompt");
      if (detail === "places" && isWaiting) this.#form.elements.place.focus();
    });
    this.#form.addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#tool) this.#complain(this.#pick());
    });
    this.#form.addEventListener("change", (/** @type {any} */ { target }) => {
      if (target.name !== "place") return;
      const { squares, width } = this.#form.elements;
      squares.value = "";
      width.value = target.selectedOptions[0].dataset.width ?? width.value;
    });
    find('[data-prompt="name"]').addEventListener("keydown", (/** @type {any} */ event) => {
      if (keyOf(event) === "Enter" && inTextView()) this.#form.requestSubmit();
    });
    find('[data-prompt="undo"]').addEventListener("click", () => {
      if (!inTextView()) return;
      this.#tellRoute();
      this.#form.elements.squares.focus();
    });
  }

  get #tool() {
    return this.#board.ordering.tool;
  }

  /** Where the units would come from. */
  get #origin() {
    const { points, earlier, pieces } = this.#tool;
    return points.at(-1) ?? earlier ?? pieces[0]?.position;
  }

  #begin() {
    const isWanted = Boolean(this.#tool) && inTextView();
    find("#places").hidden = !isWanted;
    find("#places").replaceChildren();
    if (!isWanted) return;
    const { tool } = this.#tool.pick;
    const [action, about] = wordsFor(tool);
    this.#form.reset();
    this.#form.elements.width.value = USUAL_WIDTH_CELLS * this.#board.surface.scene.cellKm;
    find("#prompt").dataset.tool = tool;
    find("#pick").textContent = action;
    find("#about-squares").textContent = about;
    find("#picked-from").value = this.#origin ? encode(this.#origin) : "";
    this.#complain("");
    this.#tellRoute();
    this.#board.panels.refresh("places");
    find("#prompt").focus();
  }

  /** @returns {string} what is wrong with the form, if anything */
  #pick() {
    const { ordering, surface } = this.#board;
    const { place, squares } = this.#form.elements;
    const { points, problem } = readSquares(surface.scene, squares.value);
    if (problem) return problem;
    if (!points.length && place?.value) points.push(place.value.split(",").map(Number));
    if (!points.length) return gettext("Choose a place, or type a square.");
    const tool = this.#tool;
    const kind = tool.pick.tool;
    if (kind === "zone") return this.#markZone(points);
    const most = ["route", "destination"].includes(kind) ? surface.scene.maxRoutePoints : 1;
    if (tool.points.length + points.length > most) {
      return gettext("That is too many squares. The most that this order takes is %(most)s.", {
        most,
      });
    }
    const last = points.length - 1;
    points[last] = this.#stoppedShort(points[last - 1] ?? this.#origin, points[last]);
    ordering.use(() => tool.points.push(...points));
    if (kind !== "route" || tool.points.length === most) {
      tool.done();
    } else {
      this.#form.reset();
      this.#tellRoute();
    }
    return "";
  }

  /** @param {number[][]} points */
  #markZone(points) {
    const tool = this.#tool;
    const half = this.#form.elements.width.valueAsNumber / 2;
    if (points.length === 1) {
      if (!(half > 0)) return gettext("Give the zone a width.");
      const [[x, y]] = points;
      const corners = [
        [x - half, y - half],
        [x + half, y - half],
        [x + half, y + half],
        [x - half, y + half],
      ];
      tool.points = corners.map((corner) => this.#board.camera.keepOnMap(corner));
    } else {
      tool.points = points.length === 2 ? tool.outline(...points) : points;
    }
    tool.done();
    return "";
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   */
  #stoppedShort(from, to) {
    const km = this.#form.elements.short.valueAsNumber;
    const way = distance(from, to);
    if (!(km > 0 && way > 0)) return to;
    // A unit that is nearer than that backs away.
    return this.#board.camera.keepOnMap(to.map((at, axis) => at + ((from[axis] - at) * km) / way));
  }

  #tellRoute() {
    const { scene } = this.#board.surface;
    const squares = this.#tool.points.map((/** @type {number[]} */ at) => squareAt(scene, at));
    find('[data-picker="route"]').textContent = squares.length
      ? gettext("The route so far: %(squares)s. Add more, or press Done.", {
          squares: squares.join(", "),
        })
      : "";
  }

  /** @param {string} problem */
  #complain(problem) {
    find('[data-picker="problem"]').textContent = problem;
  }
}
