// Stars, with their colonies, marks and names.

import { clamp } from "../../geometry.js";
import { colourOf, INK } from "./pen.js";

const PICTURES = ["normal", "giant", "dwarf", "nebula", "debris", "ancient"];
const SPRITE_PX = [64, 128, 256];
const UNSCOUTED_SIZE = 4;
const TRAIT_COLOURS = {
  ancient: "#f3d999",
  rich: "#ffc24f",
  gems: "#7fe3ff",
  pleasant: "#8be07a",
  ruins: "#d8c3a5",
};
const MARK_COLOURS = { colonize: INK.accent, rally_points: INK.sand, battle: INK.warning };

const sprites = new Map();

/** An SVG is slow to draw, so each is kept as bitmaps of a few sizes. */
export function loadStars() {
  return Promise.all(
    PICTURES.map(async (name) => {
      const image = new Image();
      image.src = new URL(`../stars/${name}.svg`, import.meta.url);
      await image.decode();
      const bitmaps = SPRITE_PX.map((size) => {
        const canvas = new OffscreenCanvas(size, size);
        canvas.getContext("2d").drawImage(image, 0, 0, size, size);
        return canvas.transferToImageBitmap();
      });
      sprites.set(name, bitmaps);
    }),
  );
}

/** Of the ring around a star, in pixels. */
export function radiusOf(star, camera) {
  const zoom = clamp((camera.scale / 85) ** 0.7, 0.42, 1.7);
  return (9 + 1.05 * Math.min(star.size ?? UNSCOUTED_SIZE, 14)) * zoom;
}

function drawStar({ pen, camera }, star, point) {
  const radius = radiusOf(star, camera);
  const picture = star.trait === "ancient" || star.guarded ? "ancient" : star.type;
  const span = radius * (picture === "nebula" ? 5 : 3.8);
  const bitmaps = sprites.get(picture);
  const bitmap = bitmaps?.find(({ width }) => width >= span * devicePixelRatio) ?? bitmaps?.at(-1);
  pen.context.globalAlpha = star.size ? 1 : 0.62;
  if (bitmap) pen.context.drawImage(bitmap, point[0] - span / 2, point[1] - span / 2, span, span);
  pen.context.globalAlpha = 1;
  if (star.owner !== null) {
    const dash = star.remembered ? [3, 3] : [];
    pen.ring(point, radius, { colour: colourOf(star.owner), width: 1.8, dash });
  }
  if (star.threatened) pen.ring(point, radius + 4, { colour: INK.danger, width: 2, dash: [5, 3] });
}

function drawMarks({ pen, camera }, star, [x, y]) {
  const marks = [...(star.threatened ? ["warning"] : []), ...star.marks];
  const radius = radiusOf(star, camera);
  const size = clamp(radius, 10, 15);
  marks.forEach((mark, index) => {
    const point = [x - radius - size * (0.9 + 1.1 * index), y + 4];
    pen.icon(mark, point, size, MARK_COLOURS[mark] ?? INK.danger);
  });
}

function labelOf({ distant }, star) {
  const owner = star.owner ?? (star.guarded ? "guardians" : null);
  const icons = [
    ...(owner === null ? [] : [[`owner-${owner}`]]),
    ...(star.trait ? [[star.trait, TRAIT_COLOURS[star.trait]]] : []),
  ];
  return { icons, size: star.size && !distant ? String(star.size) : "" };
}

/** A name that would run into a more important one is left out, and its icons stay. */
function drawLabels(chart, placed) {
  const { pen, camera, scene, pointed } = chart;
  const rank = (star) =>
    (star === scene.selected || star === pointed) * 8 +
    (star.owner !== null) * (star.owner === scene.seat ? 4 : 2) +
    Boolean(star.size);
  const taken = placed.map(({ point: [x, y] }) => ({ x, y: y - 2, width: 10 }));
  for (const { star, point } of placed.toSorted((a, b) => rank(b.star) - rank(a.star))) {
    const { icons, size } = labelOf(chart, star);
    const [x, y] = [point[0], point[1] + radiusOf(star, camera) + 10];
    const iconsWidth = icons.length * 13;
    const full = iconsWidth + pen.measure(star.name) + (size ? pen.measure(size) + 5 : 0);
    const named =
      rank(star) >= 8 ||
      (chart.layers.has("names") &&
        camera.scale > 42 &&
        !taken.some(
          (box) => Math.abs(box.y - y) < 12 && Math.abs(box.x - x) < (box.width + full) / 2,
        ));
    const width = named ? full : iconsWidth;
    taken.push({ x, y, width: width + 6 });
    const left = x - width / 2;
    icons.forEach(([name, colour], index) => {
      pen.icon(name, [left + 6 + 13 * index, y], 10, colour);
    });
    if (!named) continue;
    pen.text(star.name, [left + iconsWidth, y], star.size ? INK.text : "#8f9ab8");
    if (size) pen.text(size, [left + width - pen.measure(size), y], INK.sand);
  }
}

export function drawStars(chart) {
  const { camera, scene } = chart;
  const placed = scene.stars
    .map((star) => ({ star, point: camera.toScreen(star.at) }))
    .filter(({ point }) => camera.shows(point, 100));
  for (const { star, point } of placed) drawStar(chart, star, point);
  for (const { star, point } of placed) drawMarks(chart, star, point);
  drawLabels(chart, placed);
}
