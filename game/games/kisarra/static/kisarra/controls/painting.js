// Cells painted with a brush, and the polygon round them.

import { between, distance } from "../../boards/geometry.js";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Cells that share a side, from one cell to another. */
function cellsBetween(from, to) {
  const cells = [];
  const steps = Math.ceil(distance(from, to) * 2) || 1;
  let [x, y] = from;
  for (let step = 0; step <= steps; step++) {
    const [nextX, nextY] = between(from, to, step / steps).map(Math.round);
    cells.push([nextX, y], [nextX, nextY]);
    [x, y] = [nextX, nextY];
  }
  return [...cells, [x, y]];
}

/** Drops the corners that cut off the least ground. */
function simplified(corners, most) {
  while (corners.length > most) {
    const areas = corners.map(([x, y], index) => {
      const [[ax, ay], [bx, by]] = [corners.at(index - 1), corners[(index + 1) % corners.length]];
      return Math.abs((ax - x) * (by - y) - (bx - x) * (ay - y));
    });
    corners.splice(areas.indexOf(Math.min(...areas)), 1);
  }
  return corners;
}

export class Painting {
  /** Each is a list of cells. */
  strokes = [];

  /** A zone is one piece, so a new stroke is joined to the nearest painted cell. */
  begin(cell) {
    const [nearest = cell] = this.strokes
      .flat()
      .sort((a, b) => distance(a, cell) - distance(b, cell));
    this.strokes.push(cellsBetween(nearest, cell));
  }

  extend(cell) {
    const stroke = this.strokes.at(-1);
    if (String(stroke.at(-1)) !== String(cell)) stroke.push(...cellsBetween(stroke.at(-1), cell));
  }

  /** In cells, clockwise round the outside, so that whatever the paint encircles is inside. */
  outline(mostCorners) {
    const cells = this.strokes.flat();
    if (!cells.length) return [];
    const painted = new Set(cells.map(String));
    const [first] = cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const corners = [first];
    let [[x, y], heading] = [first, 0];
    for (;;) {
      const [dx, dy] = STEPS[heading];
      [x, y] = [x + dx, y + dy];
      if (x === first[0] && y === first[1]) return simplified(corners, mostCorners);
      const ahead = (side) =>
        painted.has(`${x + (dx - side * dy - 1) / 2},${y + (dy + side * dx - 1) / 2}`);
      const turn = ahead(-1) ? 3 : ahead(1) ? 0 : 1;
      if (turn) corners.push([x, y]);
      heading = (heading + turn) % STEPS.length;
    }
  }
}
