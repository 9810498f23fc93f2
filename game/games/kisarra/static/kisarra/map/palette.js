// The site's colours, and the shape that marks each seat.

const tokens = getComputedStyle(document.documentElement);
const token = (name) => tokens.getPropertyValue(`--${name}`).trim();

export const INK = "#17130e";
export const TABLE = token("table");
export const TEXT = token("text");
export const ACCENT = token("accent");
export const WARNING = token("warning");
export const DANGER = token("danger");
export const FONT = token("font");

function polygon(corners, firstDegrees, radius) {
  const path = new Path2D();
  for (let corner = 0; corner < corners; corner++) {
    const angle = ((firstDegrees + (360 * corner) / corners) * Math.PI) / 180;
    path.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  path.closePath();
  return path;
}

/** By seat, each about one unit in radius. */
export const SEAT_SHAPES = [
  polygon(32, 0, 0.95),
  polygon(4, 0, 1.2),
  polygon(4, 45, 1.2),
  polygon(6, 0, 1.08),
  polygon(3, -90, 1.3),
  polygon(5, -90, 1.1),
  polygon(8, 22.5, 1.05),
  polygon(3, 90, 1.3),
  new Path2D("M-.9-.9H.9V.1Q.9 .8 0 1.15Q-.9 .8-.9 .1z"),
];

export const SEAT_COLOURS = SEAT_SHAPES.map((_, seat) => token(`seat-${seat}`));
