// Units may stand on the very same spot. On screen they are nudged apart, so that each can be
// seen and picked.

const ROUNDS = 14;
const GOLDEN_ANGLE = 2.39996;

function neighbours(points, reach) {
  const byX = points.map((_, index) => index).sort((a, b) => points[a][0] - points[b][0]);
  const pairs = [];
  for (const [rank, a] of byX.entries()) {
    for (let next = rank + 1; next < byX.length; next++) {
      const b = byX[next];
      if (points[b][0] - points[a][0] > reach) break;
      if (Math.abs(points[b][1] - points[a][1]) <= reach) pairs.push([points[a], points[b]]);
    }
  }
  return pairs;
}

/** The result changes smoothly with the points, so that a replay does not flicker. */
export function spread(points, gap) {
  const placed = points.map(([x, y], index) => [
    x + Math.cos(index * GOLDEN_ANGLE) * gap * 0.04,
    y + Math.sin(index * GOLDEN_ANGLE) * gap * 0.04,
  ]);
  const pairs = neighbours(placed, gap * 2.5);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [a, b] of pairs) {
      const dx = b[0] - a[0];
      const dy = b[1] - a[1];
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart >= gap || apart === 0) continue;
      const push = (0.3 * (gap - apart)) / apart;
      a[0] -= dx * push;
      a[1] -= dy * push;
      b[0] += dx * push;
      b[1] += dy * push;
    }
  }
  return placed;
}
