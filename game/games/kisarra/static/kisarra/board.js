// The board: builds the map and its controls, and ties them to the page's buttons.

import { clamp, holds, middle } from "../boards/geometry.js";
import { listenToPointers } from "../boards/gestures.js";
import { TeamLayer } from "../boards/team.js";
import { beforeSending } from "../play/match.js";
import { actionsOf } from "./actions.js";
import { Cursor } from "./controls/cursor.js";
import { DraftButtons } from "./controls/draft_buttons.js";
import { Hand } from "./controls/hand.js";
import { listenToKeys } from "./controls/keyboard.js";
import { LayerSwitch } from "./controls/layer_switch.js";
import { Ordering } from "./controls/ordering.js";
import { Panels } from "./controls/panels.js";
import { Selection } from "./controls/selection.js";
import { CellCamera } from "./map/camera.js";
import { Surface } from "./map/surface.js";
import { listFallen } from "./replay/fallen.js";
import { Player } from "./replay/player.js";
import { Reasons } from "./replay/reasons.js";
import { History } from "./replay/reels.js";
import { TextView } from "./text/text_view.js";

const OPENING_CELLS_ACROSS = 12;
const OPENING_CELL_PX = [42, 76];
const CARD_PX = { width: 395, height: 340 };
// With the row of buttons above it.
const PHONE_CARD_PX = 320;
const GROUP_ZOOM = 0.5;
const CLEARANCE_PX = 40;
// Of the height: above the first hint, and the buttons that stand on it.
const PHONE_HOME_LEVEL = 0.4;
const SIDE_CARD_PX = 300;

const narrow = matchMedia("(max-width: 760px)");
// A phone on its side, or a window at 200% zoom. Cards stand beside the map there.
const low = matchMedia("(560px <= width <= 760px) and (height <= 480px)");

const byId = (id) => document.getElementById(id);

export class Board {
  #arriving = null;

  constructor(root, panels, art, scene, replayUrl) {
    this.root = root;
    this.panels = panels;
    this.camera = new CellCamera(scene.map.length, scene.cellKm, () => this.#clearArea());
    this.surface = new Surface(byId("map"), this.camera, art, scene);
    this.selection = new Selection(this.surface);
    this.cursor = new Cursor(this.surface, byId("readout"));
    this.ordering = new Ordering(this.surface, byId("prompt"));
    this.history = new History(replayUrl, scene.reviewing);
    this.player = new Player(this.surface, byId("replay"), this.history);
    this.reasons = new Reasons(this.surface, root, (id) => this.follow(id));
    this.layers = new LayerSwitch(this.surface, byId("layers"), byId("show-layers"));
    this.draftButtons = new DraftButtons(this, byId("draft-buttons"));
    this.team = new TeamLayer(this.surface.canvas, this.camera, () => this.surface.redraw());
    // A partner's next orders would give the end of a replay away.
    this.surface.overlays.add(({ context, moment }) =>
      this.team.draw(context, { withPlans: !moment }),
    );
    this.hand = new Hand(this, byId("select-many"));

    const actions = actionsOf(this);
    root.addEventListener("click", (event) => {
      const button = event.target.closest("[data-action]");
      if (button && button.ariaDisabled !== "true")
        actions[button.dataset.action](button.dataset, event);
    });
    listenToPointers(this.surface.canvas, this.camera, this.hand);
    listenToKeys(this, actions);
    this.#keepPageInStep();
    this.textView = new TextView(this);
    this.goHome();
  }

  static openPanels(root) {
    const panels = new Panels(root);
    if (!narrow.matches) panels.open(root.querySelector("[data-tab]").dataset.tab);
    return panels;
  }

  show(scene) {
    this.surface.show(scene);
    this.selection.set(this.selection.ids);
    this.draftButtons.show(scene);
    this.layers.nameTheGauge();
    if (scene.editable) this.ordering.offerZones();
    else this.ordering.lose();
  }

  /** `arrival` settles when the scene that is now on its way has been shown. */
  expectScene(arrival) {
    this.#arriving = arrival;
    return arrival;
  }

  /** Panels are fetched apart from the scene, and may name what it does not hold yet. */
  async caughtUp() {
    let awaited = null;
    while (awaited !== this.#arriving) {
      awaited = this.#arriving;
      await Promise.allSettled([awaited]);
    }
  }

  goHome() {
    const { camera } = this;
    const { bases, seat, places, reviewing } = this.surface.scene;
    const cellPx = clamp(
      Math.min(camera.width, camera.height) / OPENING_CELLS_ACROSS,
      ...OPENING_CELL_PX,
    );
    if (!(seat in bases) || reviewing) camera.showAll();
    else if (places.length) this.#frameMission(cellPx);
    else this.#frameBase(camera.centreOf(bases[seat]), cellPx);
  }

  startPicking(job) {
    this.player.close();
    this.#uncoverMap();
    this.ordering.start(job);
  }

  goToSelection() {
    this.player.close();
    const { pieces } = this.selection;
    if (!pieces.length) return;
    const point = middle(pieces.map(({ position }) => position));
    this.#uncoverMap();
    this.cursor.startAt(point);
    const area = this.#clearOfCards();
    // A unit that can be seen already keeps its place, and so does all that is around it.
    if (!this.#isInTheClear(point)) {
      const [x, y] = this.camera.toScreen(point);
      this.camera.panBy((area.left + area.right) / 2 - x, (area.top + area.bottom) / 2 - y);
    }
    this.#bringFromUnderCard();
  }

  goTo(point) {
    this.#uncoverMap();
    this.camera.centreOn(point);
  }

  /** In a replay: shows a unit's reasons, and brings it into view. */
  follow(id) {
    this.player.keepOpen();
    this.reasons.follow(id);
    const piece = this.surface.moment.pieces.find((other) => other.id === id);
    this.#uncoverMap();
    if (piece) this.camera.reveal(piece.position);
  }

  showReport(turn) {
    if (byId("reported-turn").value === String(turn)) return;
    byId("reported-turn").value = turn;
    this.panels.refresh("news");
  }

  /** For a mission's hint. `unit` is an id or a kind, of which one without the order `unless`. */
  async #pointOut({ panel, unit, unless }) {
    this.player.close();
    if (panel) this.panels.open(panel);
    if (!unit) return;
    await this.caughtUp();
    const fitting = this.surface.scene.pieces.filter(
      ({ id, kind, plan }) => plan && (id === unit || kind === unit),
    );
    const piece = fitting.find(({ plan }) => plan.kind !== unless) ?? fitting[0];
    if (!piece) return;
    this.selection.set([piece.id]);
    this.goToSelection();
    this.textView.goToCard();
  }

  #frameBase(base, cellPx) {
    const { camera } = this;
    camera.centreOn(base, cellPx);
    if (!narrow.matches || low.matches) return;
    const level = byId("viewport").offsetHeight * PHONE_HOME_LEVEL;
    camera.panBy(0, Math.min(level - camera.toScreen(base)[1], 0));
  }

  /** Shows the player's side together with all that a mission marks. */
  #frameMission(cellPx) {
    const { camera } = this;
    const { bases, seat, pieces, places } = this.surface.scene;
    const home = camera.centreOf(bases[seat]);
    const marked = places.flatMap(({ points, radius }) =>
      points.flatMap((point) => [-radius, radius].map((km) => point.map((along) => along + km))),
    );
    const points = [home, ...pieces.map(({ position }) => position), ...marked];
    camera.centreOn(home, cellPx);
    camera.frame(points.map((point) => camera.keepOnMap(point)));
    // The gauges cover the top of the map.
    camera.panBy(0, CLEARANCE_PX * 0.75);
  }

  #uncoverMap() {
    if (narrow.matches) this.panels.open(null);
  }

  #keepPageInStep() {
    const { root, selection, ordering, player, panels } = this;
    const markSelected = () => {
      for (const button of root.querySelectorAll('[data-action="select"]')) {
        const chosen = button.dataset.units.split(",").every((id) => this.surface.selected.has(id));
        button.classList.toggle("chosen", chosen);
      }
    };
    const addTheFallen = () => {
      const studied = root.matches(".studying") ? player.timeline : null;
      if (byId("units")) listFallen(byId("units"), this.surface, studied);
    };
    panels.addEventListener("swap", ({ detail }) => {
      if (detail === "units") addTheFallen();
      markSelected();
      // The roster's reasons are written as the replay is drawn.
      if (player.isOpen) this.surface.redraw();
    });
    for (const type of ["pointerover", "focusin"]) {
      byId("selection").addEventListener(type, ({ target: { dataset } }) => {
        if (!dataset.command) return;
        for (const about of root.querySelectorAll(".about-orders p")) {
          about.classList.toggle("shown", about.dataset.key === dataset.command);
        }
      });
    }
    // Whoever buys something, or opens a list that is waiting for the turn's end, is done watching.
    root.addEventListener("submit", () => player.isPassing && player.close());
    panels.addEventListener("open", ({ detail }) => {
      if ("paced" in byId(detail).dataset && player.isPassing) player.close();
    });
    document.body.addEventListener("mission:show", ({ detail }) => this.#pointOut(detail));
    beforeSending(() => ordering.looseEnd());
    selection.addEventListener("change", () => {
      ordering.leave();
      byId("selected-units").value = String(selection.ids);
      // The card's forms name the units that were selected before.
      byId("selection").replaceChildren();
      panels.refresh("selection");
      root.classList.toggle("selecting", selection.ids.length > 0);
      if (selection.ids.length) this.#uncoverMap();
      markSelected();
      this.#bringFromUnderCard();
      this.layers.nameTheGauge();
    });
    ordering.addEventListener("change", () =>
      root.classList.toggle("ordering", ordering.tool !== null),
    );
    player.addEventListener("open", () => {
      ordering.leave();
      this.#uncoverMap();
      this.reasons.cast(player.timeline, this.reasons.followed ?? selection.ids[0]);
      root.classList.add("replaying");
      root.classList.toggle("forecasting", player.reel.forecast);
      this.surface.forecasting = player.reel.forecast;
      const studying = !player.reel.forecast && !player.isPassing;
      root.classList.toggle("studying", studying);
      if (studying) this.showReport(player.turn);
      addTheFallen();
    });
    player.addEventListener("close", () => {
      this.reasons.follow(null);
      root.classList.remove("replaying", "forecasting", "studying");
      addTheFallen();
      panels.catchUp();
    });
  }

  #bringFromUnderCard() {
    const { camera } = this;
    const points = this.selection.pieces.map(({ position }) => position);
    const shown = points.filter((point) => camera.shows(camera.toScreen(point), 0));
    if (!shown.length) return;
    if (narrow.matches && !low.matches) this.#liftAboveButtons(shown);
    else if (points.length === 1 && !this.#isInTheClear(points[0])) {
      const [x] = camera.toScreen(points[0]);
      camera.panBy(Math.max(this.#clearOfCards().left + CLEARANCE_PX - x, 0), 0);
    }
  }

  /** Zooms out a little for a tall group. If it is still too tall, its lowest unit stays in view. */
  #liftAboveButtons(points) {
    const { camera } = this;
    const { top, bottom } = this.#clearOfCards();
    const ends = () => {
      const levels = points.map((point) => camera.toScreen(point)[1]);
      return [Math.min(...levels), Math.max(...levels)];
    };
    let [highest, lowest] = ends();
    if (lowest <= bottom) return;
    camera.zoomBy(clamp((bottom - top - CLEARANCE_PX / 2) / (lowest - highest), GROUP_ZOOM, 1));
    [highest, lowest] = ends();
    camera.panBy(0, Math.min((top + bottom - highest - lowest) / 2, bottom - lowest));
  }

  /** The selected unit's card is reckoned at its full size, because it may not have come yet. */
  #isInTheClear(point) {
    const [x, y] = this.camera.toScreen(point);
    const area = this.#clearOfCards();
    if (holds(area, [x, y])) return true;
    const ends = [...byId("briefing").children].map((card) => card.offsetTop + card.offsetHeight);
    const belowCards = Math.max(area.top, ...ends);
    const between = { ...area, left: 0, top: belowCards, bottom: area.bottom - CARD_PX.height };
    return !narrow.matches && holds(between, [x, y]);
  }

  #clearOfCards() {
    const area = this.#clearArea();
    const top = Math.max(area.top, byId("status").offsetTop + byId("status").offsetHeight);
    if (low.matches) return { ...area, top };
    if (narrow.matches) {
      const bottom = byId("viewport").offsetHeight - PHONE_CARD_PX;
      return { ...area, top, bottom: Math.max(bottom, top + CLEARANCE_PX) };
    }
    return { ...area, top, left: area.right > CARD_PX.width * 1.5 ? CARD_PX.width : area.left };
  }

  #clearArea() {
    const { width, height } = byId("viewport").getBoundingClientRect();
    if (low.matches) return { left: SIDE_CARD_PX, top: 0, right: width, bottom: height };
    const bar = this.player?.isOpen ? byId("replay").offsetHeight : 0;
    // On a phone, the selected unit's card takes the bottom of the map.
    const covered = narrow.matches && this.root.matches(".selecting:not(.ordering, .replaying)");
    const bottom = covered ? height * 0.55 : height - bar;
    // A shared replay's map stands beside its report, as far as the window has width to spare.
    const beside = this.surface?.scene.reviewing && !narrow.matches;
    const left = beside ? clamp(width - bottom, 0, byId("briefing").offsetWidth) : 0;
    return { left, top: 0, right: width, bottom };
  }
}
