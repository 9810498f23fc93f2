// What the page's buttons and keys do, by the `data-action` of a button. Each action receives the
// button's other data attributes, and the event.

import { inTextView, notify } from "../play/match.js";
import { gettext } from "../site/words.js";
import { Outline } from "./controls/outline.js";

const ZOOM_STEP = 1.4;

const byId = (id) => document.getElementById(id);
const pointOf = (text) => text.split(",").map(Number);

export function actionsOf(board) {
  const { surface, camera, selection, player, panels, draftButtons, hand, layers } = board;
  const pick = (title, picks, fields, more) =>
    board.startPicking({ title, picks: JSON.parse(picks), fields, ...more });
  return {
    "zoom-in": () => camera.zoomBy(ZOOM_STEP),
    "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
    "whole-map": () => camera.showAll(),
    home: () => {
      board.cursor.startAt(null);
      board.goHome();
    },
    "next-layer": () => layers.next(),
    help: () => byId("help").showModal(),
    open: ({ panel }) => panels.open(panel),
    dismiss: ({ card }) => byId(card).classList.add("dismissed"),
    report: ({ turn }) => {
      if (turn) return board.showReport(turn);
      selection.set([]);
      byId("news").classList.remove("dismissed");
      byId("news").focus();
    },
    undo: () => draftButtons.undo(),
    redo: () => draftButtons.redo(),
    rehearse: () => draftButtons.rehearse(),
    send: () => document.querySelector("#match-action .primary[data-post]")?.click(),
    replay: () => {
      if (!player.lastTurn) return;
      if (inTextView()) board.textView.tellTurn(player.lastTurn);
      else player.open(player.lastTurn);
    },
    "close-story": () => board.textView.closeStory(),
    deselect: () => selection.set([]),
    select: async ({ units }, { shiftKey, detail }) => {
      const ids = units.split(",");
      const isStudying = player.isOpen && !player.isPassing && !inTextView();
      if (isStudying && ids.length === 1) return board.follow(ids[0]);
      const isHeld = (id) => surface.scene.pieces.some((piece) => piece.id === id);
      if (!ids.every(isHeld)) await board.caughtUp();
      if (shiftKey) return selection.toggle(ids);
      selection.set(ids);
      board.goToSelection();
      // A click by keyboard has no count.
      if (detail === 0) byId("selection").focus();
      board.textView.goToCard();
    },
    "select-type": () => selection.allLike(selection.pieces[0]),
    "next-idle": () =>
      selection.nextIdle() ? board.goToSelection() : notify(gettext("Every unit has a job.")),
    order: ({ command, title, picks }) =>
      pick(
        title,
        picks,
        { do: "order", command, units: String(selection.ids) },
        { command, pieces: selection.pieces, about: byId(`about-${command}`) },
      ),
    "edit-route": () => !board.ordering.tool && !inTextView() && hand.editRoute(),
    "draw-zone": ({ title, picks }) => pick(title, picks, { do: "draw_zone" }),
    "redraw-zone": ({ title, picks, zone }) => pick(title, picks, { do: "redraw_zone", zone }),
    "edit-zone": async ({ zone }) => {
      await board.caughtUp();
      const corners = surface.scene.zones.find(({ name }) => name === zone)?.corners;
      if (!corners) return;
      const picks = [{ tool: "reshape", field: "corner", shape: Outline.ofZone(surface, corners) }];
      board.startPicking({
        title: gettext("Edit %(name)s", { name: zone }),
        picks,
        fields: { do: "redraw_zone", zone },
      });
      camera.frame(corners);
    },
    "find-zone": ({ point }) => board.goTo(pointOf(point)),
    watch: async ({ turn, tick, point }) => {
      if (inTextView()) return board.textView.tellTurn(Number(turn));
      if (!(await player.open(Number(turn), { until: Number(tick) }))) return;
      board.goTo(pointOf(point));
      player.timeline.spotlight = pointOf(point);
      player.focus();
    },
  };
}
