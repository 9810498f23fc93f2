// The keys of the match page. The help sheet in templates/boards/kisarra/_help.html lists them.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINE_STEP_CELLS = 0.25;
const ACTION_KEYS = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  h: "home",
  m: "whole-map",
  n: "next-idle",
  "?": "help",
};

function onMap(event, { hand, cursor, ordering }) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key in ARROWS) {
    cursor.step(...ARROWS[key].map((cells) => cells * (event.shiftKey ? FINE_STEP_CELLS : 1)));
    hand.followCursor();
  } else if (key === "Enter" || key === " ") hand.tap(cursor.step(0, 0), event.shiftKey);
  else if (key === "g") hand.command(cursor.step(0, 0), event.shiftKey);
  else if (key === "d") ordering.done();
  else if (key === "Backspace" && ordering.tool) ordering.use((tool) => tool.undo());
  else return false;
  return true;
}

function anywhere({ key }, { ordering, player, selection }, actions) {
  if (key === "Escape") {
    if (ordering.tool) ordering.cancel();
    else if (player.isOpen) player.close();
    else selection.set([]);
  } else if (/^[1-9]$/.test(key)) {
    document.querySelectorAll("#selection [data-command]")[key - 1]?.click();
  } else if (key.toLowerCase() in ACTION_KEYS) {
    actions[ACTION_KEYS[key.toLowerCase()]]();
  } else return false;
  return true;
}

export function listenToKeys(table, actions) {
  const { stage } = table;
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog:modal"))
      return;
    if (
      event.key !== "Escape" &&
      event.target.matches("select, input:is([type=text], [type=number])")
    )
      return;
    const mapHasKeys = event.target === stage.canvas || event.target === document.body;
    if (mapHasKeys && onMap(event, table)) stage.canvas.focus();
    else if (!anywhere(event, table, actions)) return;
    event.preventDefault();
  });
  stage.canvas.addEventListener("blur", () => stage.redraw());
}
