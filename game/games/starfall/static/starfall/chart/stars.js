// Stars, with their colonies, marks and names.

import { clamp } from "../../boards/geometry.js";
import { number } from "../../site/words.js";
import { colourOf, INK } from "./pen.js";

const PICTURES = ["normal", "giant", "dwarf", "nebula", "debris", "ancient"];
const SPRITE_PX = [64, 128, 256];
const UNSCOUTED_SIZE = 4;
const FULL_NAMES_SCALE = 100;
const NAMES_SCALE = 36;
const ICON_PX = 13;
const UNSCOUTED_INK = "#9aa5c2";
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

function drawLight({ pen, camera }, star, point) {
  const radius = radiusOf(star, camera);
  const picture = star.trait === "ancient" || star.guarded ? "ancient" : star.type;
  const span = radius * (picture === "nebula" ? 4.6 : 4);
  const bitmaps = sprites.get(picture);
  const bitmap = bitmaps?.find(({ width }) => width >= span * devicePixelRatio) ?? bitmaps?.at(-1);
  pen.context.globalAlpha = star.size ? 1 : 0.72;
  if (bitmap) pen.context.drawImage(bitmap, point[0] - span / 2, point[1] - span / 2, span, span);
  pen.context.globalAlpha = 1;
}

function drawRings({ pen, camera }, star, point) {
  const radius = radiusOf(star, camera);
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

/** What a mission says of the star, over it. */
function drawPlace({ pen, camera }, { star, point }, crowd) {
  const radius = radiusOf(star, camera) + 8;
  const above = [point[0], point[1] - radius - 9];
  pen.ring(point, radius, { colour: INK.sand, width: 1.5, dash: [2, 4] });
  pen.badge(star.place, above, INK.sand);
  crowd.take(above, pen.measure(star.place) + 9, 16);
}

function iconsOf(star, withOwner) {
  const owner = star.owner ?? (star.guarded ? "guardians" : null);
  return [
    ...(owner !== null && withOwner ? [[`owner-${owner}`]] : []),
    ...(star.trait ? [[star.trait, TRAIT_COLOURS[star.trait]]] : []),
  ];
}

/** A name that would run into a more important one is shortened, or else only its icons stay. */
function drawLabel(chart, { star, point }, crowd) {
  const { pen, camera, scene } = chart;
  const [x, y] = [point[0], point[1] + radiusOf(star, camera) + 10];
  const size = star.size && !chart.distant ? ` ${number(star.size, 2)}` : "";
  const widthOf = (name) =>
    iconsOf(star, true).length * ICON_PX + pen.measure(name) + pen.measure(size);
  const names = camera.scale < FULL_NAMES_SCALE ? [star.brief] : [star.name, star.brief];
  const wanted = chart.layers.has("names") && camera.scale > NAMES_SCALE;
  const name =
    names.find((each) => wanted && crowd.claim([x, y], widthOf(each) + 4, 12)) ??
    (star === scene.selected || star === chart.pointed ? names[0] : "");
  const icons = iconsOf(star, name || star.owner !== scene.seat);
  const width = name ? widthOf(name) : icons.length * ICON_PX;
  const left = x - width / 2;
  icons.forEach(([icon, colour], index) => {
    pen.icon(icon, [left + ICON_PX * (index + 0.5), y], 10, colour);
  });
  if (!name) return;
  pen.text(name, [left + icons.length * ICON_PX, y], star.size ? INK.text : UNSCOUTED_INK);
  if (size) pen.text(size, [left + width - pen.measure(size), y], INK.sand);
}

function importance({ scene }, { star }) {
  if (star === scene.selected) return 4;
  if (star.owner !== null) return star.owner === scene.seat ? 3 : 2;
  return star.size ? 1 : 0;
}

export function drawStars(chart, crowd) {
  const { camera, scene } = chart;
  const placed = scene.stars
    .map((star) => ({ star, point: camera.toScreen(star.at) }))
    .filter(({ point }) => camera.shows(point, 100));
  for (const { star, point } of placed) drawLight(chart, star, point);
  for (const { star, point } of placed) drawRings(chart, star, point);
  for (const { star, point } of placed) drawMarks(chart, star, point);
  for (const { star, point } of placed) {
    const core = radiusOf(star, camera);
    crowd.take(point, core, core);
  }
  for (const each of placed) if (each.star.place) drawPlace(chart, each, crowd);
  placed.sort((one, other) => importance(chart, other) - importance(chart, one));
  for (const each of placed) drawLabel(chart, each, crowd);
}
