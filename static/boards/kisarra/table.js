// The command table: builds the map and its controls, and ties them to the page's buttons.

import { notify } from "../../matches/match.js";
import { Cursor } from "./controls/cursor.js";
import { listenToPointers } from "./controls/gestures.js";
import { Hand } from "./controls/hand.js";
import { listenToKeys } from "./controls/keyboard.js";
import { Ordering } from "./controls/ordering.js";
import { Panels } from "./controls/panels.js";
import { Selection } from "./controls/selection.js";
import { Camera } from "./map/camera.js";
import { clamp, middle } from "./map/geometry.js";
import { Stage } from "./map/stage.js";
import { Player } from "./replay/player.js";

const ZOOM_STEP = 1.4;
const OPENING_CELLS_ACROSS = 12;
const OPENING_CELL_PX = [42, 76];
const narrow = matchMedia("(max-width: 760px)");

const byId = (id) => document.getElementById(id);

export class Table {
  constructor(root, panels, art, scene, replayUrl) {
    this.root = root;
    this.panels = panels;
    this.camera = new Camera(scene.map.length, scene.cellKm, () => this.#clearArea());
    this.stage = new Stage(byId("map"), this.camera, art, scene);
    this.selection = new Selection(this.stage);
    this.cursor = new Cursor(this.stage, byId("readout"));
    this.ordering = new Ordering(this.stage, byId("prompt"));
    this.player = new Player(this.stage, byId("replay"), replayUrl);
    this.hand = new Hand(this, byId("select-many"));

    const actions = this.#actions();
    root.addEventListener("click", (event) => {
      const button = event.target.closest("[data-action]");
      if (button) actions[button.dataset.action](button.dataset, event);
    });
    listenToPointers(this.stage.canvas, this.camera, this.hand);
    listenToKeys(this, actions);
    this.#keepPageInStep();
    this.goHome();
  }

  static openPanels(root) {
    const panels = new Panels(root);
    if (!narrow.matches) panels.open("units");
    return panels;
  }

  show(scene) {
    this.stage.show(scene);
    this.selection.set(this.selection.ids);
    if (!scene.editable) this.ordering.cancel();
  }

  goHome() {
    const { camera } = this;
    const { bases, seat } = this.stage.scene;
    const cellPx = clamp(
      Math.min(camera.width, camera.height) / OPENING_CELLS_ACROSS,
      ...OPENING_CELL_PX,
    );
    if (seat in bases) camera.centreOn(camera.centreOf(bases[seat]), cellPx);
    else camera.showAll();
  }

  /** By the `data-action` of a button, whose other data attributes each one receives. */
  #actions() {
    const { camera, selection, player, panels } = this;
    return {
      "zoom-in": () => camera.zoomBy(ZOOM_STEP),
      "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
      "whole-map": () => camera.showAll(),
      home: () => this.goHome(),
      help: () => byId("help").showModal(),
      open: ({ panel }) => panels.open(panel),
      dismiss: ({ card }) => byId(card).classList.add("dismissed"),
      deselect: () => selection.set([]),
      select: ({ units }, { shiftKey, detail }) => {
        if (shiftKey) return selection.toggle(units.split(","));
        selection.set(units.split(","));
        this.#goToSelection();
        // A click by keyboard has no count.
        if (detail === 0) byId("selection").focus();
      },
      "next-idle": () =>
        selection.nextIdle() ? this.#goToSelection() : notify("Every unit has a job."),
      order: ({ command, title, picks }) =>
        this.#startPicking(
          title,
          picks,
          { do: "order", command, units: String(selection.ids) },
          selection.pieces,
        ),
      "draw-zone": ({ title, picks }) => this.#startPicking(title, picks, { do: "draw_zone" }),
      "redraw-zone": ({ title, picks, zone }) =>
        this.#startPicking(title, picks, { do: "redraw_zone", zone }),
      "find-zone": ({ point }) => this.#goTo(point.split(",").map(Number)),
      watch: ({ turn, tick, point }) => {
        player.open(Number(turn), { tick: Number(tick) });
        this.#goTo(point.split(",").map(Number));
      },
    };
  }

  #startPicking(title, picks, fields, pieces) {
    this.player.close();
    this.#uncoverMap();
    this.ordering.start({ title, picks: JSON.parse(picks), fields, pieces });
  }

  #goToSelection() {
    this.player.close();
    const { pieces } = this.selection;
    if (pieces.length) this.#goTo(middle(pieces.map(({ position }) => position)));
  }

  #goTo(point) {
    this.#uncoverMap();
    this.camera.centreOn(point);
  }

  #uncoverMap() {
    if (narrow.matches) this.panels.open(null);
  }

  #keepPageInStep() {
    const { root, selection, ordering, player, panels } = this;
    const markSelected = () => {
      for (const button of root.querySelectorAll('[data-action="select"]')) {
        const chosen = button.dataset.units.split(",").every((id) => this.stage.selected.has(id));
        button.classList.toggle("chosen", chosen);
      }
    };
    panels.addEventListener("swap", markSelected);
    // A card that was fetched for an earlier selection would order the wrong units.
    byId("selection").addEventListener("htmx:beforeSwap", ({ detail }) => {
      detail.shouldSwap &&= detail.requestConfig.parameters.units === String(selection.ids);
    });
    selection.addEventListener("change", () => {
      ordering.cancel();
      byId("selected-units").value = String(selection.ids);
      // The card's forms name the units that were selected before.
      byId("selection").replaceChildren();
      panels.refresh("selection");
      root.classList.toggle("selecting", selection.ids.length > 0);
      if (selection.ids.length) this.#uncoverMap();
      markSelected();
    });
    ordering.addEventListener("change", () =>
      root.classList.toggle("ordering", ordering.tool !== null),
    );
    player.addEventListener("open", () => {
      ordering.cancel();
      this.#uncoverMap();
      root.classList.add("replaying");
    });
    player.addEventListener("close", () => root.classList.remove("replaying"));
  }

  #clearArea() {
    const { width, height } = byId("viewport").getBoundingClientRect();
    // On a phone, the selected unit's card takes the bottom of the map.
    const covered = narrow.matches && this.root.matches(".selecting:not(.ordering)");
    return { left: 0, top: 0, right: width, bottom: covered ? height * 0.65 : height };
  }
}
