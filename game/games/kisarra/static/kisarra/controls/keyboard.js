// The keys of the match page. The help sheet in kisarra/_help.html lists them.

import { inTextView } from "../../play/match.js";
import { keyOf } from "../../site/keys.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINE_STEP_CELLS = 0.25;
const TICK_STEPS = { ",": -1, ".": 1 };
const ACTION_KEYS = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  h: "home",
  m: "whole-map",
  l: "next-layer",
  n: "next-idle",
  t: "select-type",
  e: "edit-route",
  r: "rehearse",
  p: "replay",
  "?": "help",
};

function withTool(key, { ordering, cursor }) {
  const { tool } = ordering;
  const visit = (point) => point && cursor.place(point);
  if (key === "d") ordering.done();
  else if (key === "Backspace" || key === "Delete") ordering.use(() => tool.undo());
  else if (key === "e" && tool.holdNext) ordering.use(() => visit(tool.holdNext()));
  else if (key === "i" && tool.insert) ordering.use(() => visit(tool.insert()));
  else if (key === "b" && tool.toggleBrush) ordering.use(() => tool.toggleBrush());
  else return false;
  return true;
}

function onMap(event, board) {
  const { hand, cursor, ordering, player } = board;
  const key = keyOf(event);
  if (key in ARROWS) {
    cursor.step(...ARROWS[key].map((cells) => cells * (event.shiftKey ? FINE_STEP_CELLS : 1)));
    hand.followCursor();
  } else if (key === " " && player.isOpen) player.togglePlaying();
  else if (key === "Enter" || key === " ")
    hand.tap(cursor.step(0, 0), event.shiftKey, { byPointer: false });
  else if (key === "g") hand.command(cursor.step(0, 0), event.shiftKey);
  else return ordering.tool !== null && withTool(key, board);
  return true;
}

function anywhere(event, { ordering, player, selection }, actions) {
  const key = keyOf(event);
  if (key === "Escape") {
    if (ordering.tool) ordering.cancel();
    else if (player.isOpen) player.close();
    else selection.set([]);
  } else if (/^[1-9]$/.test(key)) {
    document.querySelectorAll("#selection [data-command]")[key - 1]?.click();
  } else if (key in TICK_STEPS && player.isOpen) {
    player.stopAt(Math.round(player.tick) + TICK_STEPS[key]);
  } else if (key in ACTION_KEYS) {
    actions[ACTION_KEYS[key]]({}, event);
  } else return false;
  return true;
}

function withControl(event, actions) {
  const key = keyOf(event);
  if (key === "z") actions[event.shiftKey ? "redo" : "undo"]();
  else if (key === "y") actions.redo();
  else if (key === "Enter" && !event.repeat) actions.send();
  else return false;
  return true;
}

export function listenToKeys(board, actions) {
  const { surface } = board;
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("select, input:is([type=text], [type=number])");
    if (event.altKey || document.querySelector("dialog:modal")) return;
    if (typing && keyOf(event) !== "Escape") return;
    const mapHasKeys = !inTextView() && [surface.canvas, document.body].includes(event.target);
    if (event.ctrlKey || event.metaKey) {
      if (!withControl(event, actions)) return;
    } else if (mapHasKeys && onMap(event, board)) surface.canvas.focus();
    else if (!anywhere(event, board, actions)) return;
    event.preventDefault();
  });
  surface.canvas.addEventListener("blur", () => surface.redraw());
}
