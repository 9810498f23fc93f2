// Joins the star chart to the stage, which holds the dock and the scene that the chart draws.

import { listenToPointers } from "../boards/gestures.js";
import { beforeSending } from "../play/match.js";
import { keyOf } from "../site/keys.js";
import "./breakdown.js";
import { Chart } from "./chart/chart.js";
import { Hand } from "./hand.js";
import "./roster.js";
import { unorderedRoute } from "./voyage.js";

const ZOOM_STEP = 1.5;

const byId = (id) => document.getElementById(id);
const [stage, bridge, canvas] = ["stage", "bridge", "chart"].map(byId);

/** The dock is beside the chart, or under it on a phone. */
function clearArea() {
  const [whole, dock, status] = [canvas, byId("dock"), byId("status")].map((element) =>
    element.getBoundingClientRect(),
  );
  const beside = dock.left > whole.left;
  const top = status.bottom - whole.top;
  return {
    left: 0,
    top,
    right: whole.width,
    bottom: Math.max(top + 100, beside ? whole.height : dock.top - whole.top),
  };
}

const readScene = () => JSON.parse(byId("scene").textContent);

export const chart = new Chart(canvas, readScene(), clearArea);
const hand = new Hand(chart, byId("readout"));
listenToPointers(canvas, chart.camera, hand);
canvas.addEventListener("keydown", (event) => hand.press(event));
canvas.addEventListener("blur", () => hand.hover(null));
beforeSending(() => unorderedRoute(chart.scene));

let panelHadFocus = false;
let shown = byId("panel").dataset.key;

stage.addEventListener("stage:drawing", () => {
  panelHadFocus = byId("panel").contains(document.activeElement);
});

stage.addEventListener("stage:drawn", () => {
  const panel = byId("panel");
  if (panel.dataset.key !== shown && !panel.dataset.key.startsWith("report")) {
    bridge.classList.remove("folded");
  }
  shown = panel.dataset.key;
  const focused = document.activeElement;
  if (panelHadFocus && (focused === document.body || focused.disabled)) panel.focus();
  chart.show(readScene());
  hand.refresh();
});

stage.addEventListener("click", ({ target }) => {
  if (target.id === "fold") bridge.classList.toggle("folded");
  else if (target.closest("#dock nav")) bridge.classList.remove("folded");
});

const MOVES = {
  in: () => chart.camera.zoomBy(ZOOM_STEP),
  out: () => chart.camera.zoomBy(1 / ZOOM_STEP),
  home: () => chart.showHome(),
  all: () => chart.camera.showAll(),
};

byId("chart-tools").addEventListener("click", ({ target }) => {
  MOVES[target.closest("[data-camera]")?.dataset.camera]?.();
});

function readLayers() {
  chart.layers = new Set([...byId("layers").querySelectorAll(":checked")].map(({ name }) => name));
  chart.redraw();
}

byId("layers").addEventListener("change", readLayers);
readLayers();

// Captured, so that the Escape that closes a popover does not also drop the selection.
document.addEventListener(
  "keydown",
  (event) => {
    const { target, ctrlKey, metaKey, altKey } = event;
    const key = keyOf(event);
    if (key === "Escape" && document.querySelector("#starfall :popover-open")) {
      event.stopPropagation();
    }
    if (ctrlKey || metaKey || altKey || target.closest("input, select, textarea, dialog")) return;
    if (key === "g") canvas.focus();
    if (key === "=") MOVES.in();
  },
  { capture: true },
);
