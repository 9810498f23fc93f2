// Outlines the space around each owner's colonies. It is a picture, and no rule depends on it.

import { boxOf, holds } from "../../boards/geometry.js";

const STEP = 0.1;
const COLONY_REACH = 1.9;
const FREE_STAR_REACH = 1.35;
const EDGE_LEVEL = 0.045;
const RIVALS_WEIGHT = 1.15;

/** A grid's corners in the order that leads round a square. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Influence that fades smoothly with distance. The power keeps a crowd from swamping one star. */
function influence(stars, reach, size) {
  const field = new Float32Array(size * size);
  const span = (middle) => [
    Math.max(1, Math.ceil((middle - reach) / STEP)),
    Math.min(size - 2, Math.floor((middle + reach) / STEP)),
  ];
  for (const { at } of stars) {
    const [[left, right], [top, bottom]] = at.map(span);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const near = 1 - ((column * STEP - at[0]) ** 2 + (row * STEP - at[1]) ** 2) / reach ** 2;
        if (near > 0) field[row * size + column] += near ** 9;
      }
    }
  }
  return field;
}

/** Marching squares: closed loops around the places where `field` is positive. */
function loopsAround(field, size) {
  const next = new Map();
  const cross = (from, to) => {
    const share = field[from] / (field[from] - field[to]);
    const along = (start, end) => (start + (end - start) * share) * STEP;
    return {
      edge: Math.min(from, to) * 2 + (Math.abs(from - to) === 1),
      point: [along(from % size, to % size), along(Math.floor(from / size), Math.floor(to / size))],
      enters: field[to] > 0,
    };
  };
  const offsets = CORNERS.map(([x, y]) => y * size + x);
  for (let cell = 0; cell < field.length - size - 1; cell++) {
    const inside = field[cell] > 0;
    if (offsets.every((offset) => field[cell + offset] > 0 === inside)) continue;
    const cuts = offsets
      .map((offset, index) => [cell + offset, cell + offsets[(index + 1) % 4]])
      .filter(([from, to]) => field[from] > 0 !== field[to] > 0)
      .map(([from, to]) => cross(from, to));
    cuts.forEach((cut, index) => {
      if (cut.enters) next.set(cut.edge, cuts[(index + 1) % cuts.length]);
    });
  }
  const loops = [];
  for (let [edge, cut] of next) {
    const loop = [];
    while (next.delete(edge)) {
      loop.push(cut.point);
      edge = cut.edge;
      cut = next.get(edge);
    }
    loops.push(loop);
  }
  return loops;
}

/** A gap with no star in it is nobody else's, so it is closed. */
function outline(loops, stars) {
  const path = new Path2D();
  for (const loop of loops) {
    const corner = (pick) => [0, 1].map((axis) => pick(...loop.map((point) => point[axis])));
    const box = boxOf(corner(Math.min), corner(Math.max));
    if (!stars.some(({ at }) => holds(box, at))) continue;
    path.moveTo(...loop[0]);
    for (const point of loop) path.lineTo(...point);
    path.closePath();
  }
  return path;
}

/** @returns {Map<number, Path2D>} by owner, in the map's units */
export function traceBorders({ stars, side }) {
  const size = Math.ceil(side / STEP) + 2;
  const fields = new Map();
  for (const owner of new Set(stars.map((star) => star.owner))) {
    const held = stars.filter((star) => star.owner === owner);
    fields.set(owner, influence(held, owner === null ? FREE_STAR_REACH : COLONY_REACH, size));
  }
  const borders = new Map();
  for (const [owner, own] of fields) {
    if (owner === null) continue;
    const rivals = [...fields.values()].filter((field) => field !== own);
    const lead = own.map((strength, cell) => {
      let against = EDGE_LEVEL;
      if (strength > 0) for (const field of rivals) against += RIVALS_WEIGHT * field[cell];
      return Math.cbrt(strength) - Math.cbrt(against);
    });
    borders.set(owner, outline(loopsAround(lead, size), stars));
  }
  return borders;
}
