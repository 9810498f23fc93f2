/** One tab stop for all of a board's cells, moved by the arrow keys on a grid of any shape. */

const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Any dearer, and an arrow key would skip a column of hexes.
const SIDEWAYS_COSTS = 1.5;
const CELLS_IN_SIGHT = 1.5;

const stage = document.getElementById("stage");
const cells = () => [...stage.querySelectorAll("[data-cell]")];
let current = null;

function centreOf(cell) {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearest(from, [dx, dy]) {
  const [fromX, fromY] = centreOf(from);
  let best = { cost: Number.POSITIVE_INFINITY };
  for (const cell of cells()) {
    const [x, y] = centreOf(cell);
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const cost = ahead + SIDEWAYS_COSTS * Math.abs((x - fromX) * dy + (y - fromY) * dx);
    if (ahead > 1 && cost < best.cost - 1) best = { cost, cell };
  }
  return best.cell;
}

/** On a zoomed map, the server may choose a cell that is scrolled away. */
function bringIntoSight(cell) {
  const map = cell.closest(".stage-map");
  if (!map) return;
  const [[x, y], [middleX, middleY]] = [cell, map].map(centreOf);
  const reach = (side) => side / 2 - cell.getBoundingClientRect().width * CELLS_IN_SIGHT;
  const [dx, dy] = [x - middleX, y - middleY];
  if (Math.abs(dx) > reach(map.clientWidth) || Math.abs(dy) > reach(map.clientHeight)) {
    map.scrollBy(dx, dy);
  }
}

/** Call it after each redraw, since the server's cells know nothing of the cursor. */
export function placeCursor() {
  const all = cells();
  const chosen = all.find((cell) => cell.matches('[aria-pressed="true"], [aria-current]'));
  if (!current?.isConnected || (chosen && current !== document.activeElement)) {
    if (chosen && chosen !== current) bringIntoSight(chosen);
    current = chosen ?? all.find((cell) => cell.dataset.cell === "home") ?? all[0];
  }
  for (const cell of all) cell.tabIndex = cell === current ? 0 : -1;
}

stage.addEventListener("focusin", ({ target }) => {
  if (!target.matches("[data-cell]")) return;
  current = target;
  placeCursor();
});

stage.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!target.matches("[data-cell]")) return;
  if (key in HEADINGS) nearest(target, HEADINGS[key])?.focus();
  else if (key !== "Enter" && key !== " ") return;
  else if (!event.repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  event.preventDefault();
});
