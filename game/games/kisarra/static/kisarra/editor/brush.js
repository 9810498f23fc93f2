// @ts-check
// The cells that a stroke covers, with their mirror images.

/** @type {Record<string, (x: number, y: number, last: number) => number[][]>} */
const IMAGES = {
  none: () => [],
  across: (x, y, last) => [[last - x, y]],
  down: (x, y, last) => [[x, last - y]],
  both: (x, y, last) => [
    [last - x, y],
    [x, last - y],
    [last - x, last - y],
  ],
  half: (x, y, last) => [[last - x, last - y]],
  quarter: (x, y, last) => [
    [last - y, x],
    [last - x, last - y],
    [y, last - x],
  ],
};

/**
 * Row-major indexes, each once. The brush is round, and `width` cells across.
 * @param {number[]} from
 * @param {number[]} to
 * @param {{ width: number, symmetry: string, size: number }} brush
 */
export function cellsUnder(from, to, { width, symmetry, size }) {
  /** @type {Set<number>} */
  const cells = new Set();
  const reach = (width - 1) / 2;
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 0; step <= steps; step++) {
    const [midX, midY] = from.map((at, axis) => {
      return Math.round(at + ((to[axis] - at) * step) / (steps || 1));
    });
    for (let y = Math.max(midY - reach, 0); y <= Math.min(midY + reach, size - 1); y++) {
      for (let x = Math.max(midX - reach, 0); x <= Math.min(midX + reach, size - 1); x++) {
        if (Math.hypot(x - midX, y - midY) > width / 2) continue;
        for (const [column, row] of [[x, y], ...IMAGES[symmetry](x, y, size - 1)]) {
          cells.add(row * size + column);
        }
      }
    }
  }
  return [...cells];
}
