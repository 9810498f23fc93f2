// Points are [x, y].

export const TURN = 2 * Math.PI;

export const radians = (degrees) => (degrees * Math.PI) / 180;
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const mix = (from, to, share) => from + (to - from) * share;
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a, b, share) => [mix(a[0], b[0], share), mix(a[1], b[1], share)];

export function smoothstep(low, high, value) {
  const share = clamp((value - low) / (high - low), 0, 1);
  return share * share * (3 - 2 * share);
}

export function middle(points) {
  const sum = points.reduce((total, [x, y]) => [total[0] + x, total[1] + y], [0, 0]);
  return [sum[0] / points.length, sum[1] / points.length];
}

/** The box that two opposite corners span. */
export function boxOf(a, b) {
  return {
    left: Math.min(a[0], b[0]),
    top: Math.min(a[1], b[1]),
    right: Math.max(a[0], b[0]),
    bottom: Math.max(a[1], b[1]),
  };
}

export function cornersOf({ left, top, right, bottom }) {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function holds({ left, top, right, bottom }, [x, y]) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export const lengthOf = (points) =>
  points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);

/** A line's two parts, before and after `length` along it. */
export function splitAt(points, length) {
  let left = length;
  for (let index = 1; index < points.length; index++) {
    const step = distance(points[index - 1], points[index]);
    if (step > left) {
      const cut = between(points[index - 1], points[index], left / step);
      return [
        [...points.slice(0, index), cut],
        [cut, ...points.slice(index)],
      ];
    }
    left -= step;
  }
  return [points, []];
}

/** As the server's forms take a point. */
export const encode = (point) => point.map((km) => km.toFixed(1)).join(",");
