// What is drawn on the map's plane, under the stars: vision, borders, range and paths.

import { distance, TURN } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { colourOf, INK } from "./pen.js";
import { radiusOf } from "./stars.js";

const BORDER_DASHES = [
  [],
  [9, 4],
  [2, 4],
  [12, 4, 2, 4],
  [5, 5],
  [18, 5],
  [2, 3, 2, 8],
  [7, 3, 7, 9],
];

const [MINOR, MENACING, SELECTED, AIMED] = [0, 1, 2, 3];

function onMap({ pen, camera }, draw) {
  pen.at([camera.x, camera.y], { scale: camera.scale }, draw);
}

export function drawVision(chart) {
  const { camera, scene } = chart;
  onMap(chart, (context) => {
    context.beginPath();
    for (const [[x, y], radius] of scene.vision) {
      if (!camera.shows(camera.toScreen([x, y]), radius * camera.scale)) continue;
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, TURN);
    }
    context.fillStyle = "rgb(130 165 235 / 10%)";
    context.fill();
  });
}

export function drawBorders(chart) {
  const { scale } = chart.camera;
  onMap(chart, (context) => {
    context.lineWidth = 1.5 / scale;
    for (const [owner, path] of chart.borders) {
      context.fillStyle = context.strokeStyle = colourOf(owner);
      context.globalAlpha = 0.1;
      context.fill(path, "evenodd");
      context.globalAlpha = 0.7;
      context.setLineDash(BORDER_DASHES[owner].map((length) => length / scale));
      context.stroke(path);
    }
  });
}

export function drawRange({ pen, camera, scene }) {
  if (!scene.range) return;
  const place = (id) => camera.toScreen(scene.star(id).at);
  const { star, radius, hops } = scene.range;
  pen.ring(place(star), radius * camera.scale, { colour: INK.sand, dash: [3, 5], alpha: 0.7 });
  for (const hop of hops) pen.line([place(star), place(hop)], { colour: INK.sand, alpha: 0.2 });
}

/** The route under the pointer, or else the one that waits to be confirmed. */
function aimedRoutes({ scene: { aim }, pointed }) {
  if (!aim) return [];
  const [turns, stars] = (pointed?.kind === "star" && aim.ways[pointed.id]) || [0, []];
  const glimpse = stars.map((star, index) => [star, index === stars.length - 1 ? turns : null]);
  return [
    { stops: pointed?.id === aim.to ? [] : glimpse, colour: INK.text, width: 1.5, dash: [4, 4] },
    { stops: aim.stops, colour: INK.accent, width: 3, solid: true },
  ];
}

/** Every path to draw, with the most important last. */
export function routesOf(chart) {
  const { scene, layers, markers } = chart;
  const routes = markers
    .filter(({ fleet }) => layers.has("paths") || fleet === scene.selected)
    .map(({ fleet, point }) => ({
      from: point,
      stops: fleet.stops,
      colour: fleet.menacing ? INK.danger : colourOf(fleet.owner),
      width: fleet === scene.selected || fleet.menacing ? 2.2 : 1.2,
      dash: fleet.seen ? [2, 5] : [6, 4],
      alpha: fleet === scene.selected ? 1 : 0.75,
      rank: fleet === scene.selected ? SELECTED : fleet.menacing ? MENACING : MINOR,
    }))
    .sort((one, other) => one.rank - other.rank);
  const from = scene.aim && chart.camera.toScreen(scene.selected.at);
  const aimed = aimedRoutes(chart).map((route) => ({ ...route, from, rank: AIMED }));
  return [...routes, ...aimed].filter(({ stops }) => stops.length);
}

/** Fleets stream along the same hops, and one line does for them all. */
export function drawRoutes({ pen, camera, scene }, routes) {
  const legs = new Map();
  for (const route of routes) {
    let from = route.from;
    for (const [id] of route.stops) {
      const to = camera.toScreen(scene.star(id).at);
      const bearing = Math.round(20 * Math.atan2(to[1] - from[1], to[0] - from[0]));
      const key = `${id} ${bearing} ${route.colour} ${route.width} ${route.dash}`;
      const length = distance(from, to);
      if (length > (legs.get(key)?.length ?? 0)) legs.set(key, { from, to, length, route });
      from = to;
    }
  }
  for (const { from, to, length, route } of legs.values()) {
    if (camera.shows(to, length)) pen.line([to, from], route);
  }
}

/** One number of turns beside each star: the most important route's, or else the soonest. */
export function drawArrivals(chart, routes) {
  const { pen, camera, scene } = chart;
  const arrivals = new Map();
  for (const route of routes) {
    if (route.rank === MINOR && chart.distant) continue;
    for (const [id, turns] of route.rank < SELECTED ? route.stops.slice(-1) : route.stops) {
      const rival = arrivals.get(id);
      const sooner = rival?.route.rank === route.rank && rival.turns < turns;
      if (turns && !sooner) arrivals.set(id, { turns, route });
    }
  }
  for (const [id, { turns, route }] of arrivals) {
    const star = scene.star(id);
    const [x, y] = camera.toScreen(star.at);
    const offset = radiusOf(star, camera) * 0.75 + 8;
    // Translators: A badge on the chart for the turns until a fleet arrives, such as "4t".
    const text = gettext("%(turns)st", { turns });
    pen.badge(text, [x - offset - 3, y - offset], route.colour, route.solid);
  }
}
