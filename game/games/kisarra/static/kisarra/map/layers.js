// The tints that can be laid over the ground, and the hatching of known danger.

import { gettext } from "../../site/words.js";
import { IN_SIGHT, UNSEEN } from "./ground.js";
import { label } from "./labels.js";
import { ACCENT, DANGER, FONT, INK, TEXT, WARNING } from "./palette.js";
import { circle, fill, stroke } from "./pen.js";

const FIGURES_FROM_CELL_PX = 26;
const RICHEST_KG = 160;
const STALEST_TURNS = 10;
const STALE = "#7a5cff";

/** `read` gives a cell's `[colour, opacity, figure]`, or nothing. */
function tint({ context, camera }, read) {
  const { left, top, right, bottom } = camera.visibleCells;
  const edge = (origin, cell) => Math.round(origin + cell * camera.cellPx);
  const figures = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const [colour, opacity, figure] = read(y * camera.cells + x) || [];
      if (!colour) continue;
      const [west, north] = [edge(camera.x, x), edge(camera.y, y)];
      Object.assign(context, { fillStyle: colour, globalAlpha: opacity });
      context.fillRect(west, north, edge(camera.x, x + 1) - west, edge(camera.y, y + 1) - north);
      if (figure && camera.cellPx >= FIGURES_FROM_CELL_PX) figures.push([figure, x, y]);
    }
  }
  Object.assign(context, {
    globalAlpha: 1,
    font: `700 ${camera.cellPx > 44 ? 13 : 11}px ${FONT}`,
    fillStyle: TEXT,
    strokeStyle: INK,
    lineWidth: 3,
  });
  for (const [figure, ...cell] of figures) {
    const at = camera.toScreen(camera.centreOf(cell));
    context.strokeText(figure, ...at);
    context.fillText(figure, ...at);
  }
}

/** The selected unit, or else the player's one that a tank takes least far. */
export function supplyGauge({ scene, selected }) {
  const drivers = scene.pieces.filter(({ reach }) => reach.endurance);
  const chosen = drivers.filter(({ id }) => selected.has(id));
  return (chosen.length ? chosen : drivers).sort(
    (a, b) => a.reach.endurance.oneWayKm - b.reach.endurance.oneWayKm,
  )[0];
}

function drawSources({ context, camera, scene }) {
  const rings = scene.pieces
    .filter(({ owner }) => owner === scene.seat)
    .flatMap(({ reach, plan, position }) => [
      [position, reach.refill],
      [plan.stops[0], plan.kind === "feed" && reach.feeding],
    ]);
  for (const [point, km] of rings.filter(([, km]) => km)) {
    const ring = circle(camera.toScreen(point), km * camera.scale);
    fill(context, ring, ACCENT, 0.15);
    stroke(context, ring, ACCENT, 1.5);
  }
}

export const LAYERS = {
  betirium(surface, ground) {
    tint(surface, (cell) => {
      if (ground.sight[cell] === UNSEEN) return null;
      const kg = Math.round(ground.betirium[cell]);
      const share = Math.sqrt(Math.min(kg / RICHEST_KG, 1));
      return kg ? [`hsl(170 90% ${12 + 40 * share}%)`, 0.6 + 0.3 * share, kg] : [INK, 0.6];
    });
  },

  seen(surface, ground) {
    const { turn, seenInTurn } = surface.scene;
    tint(surface, (cell) => {
      if (ground.sight[cell] === UNSEEN || ground.sight[cell] === IN_SIGHT) return null;
      const ago = Math.max(turn - seenInTurn[cell], 1);
      return [STALE, 0.15 + 0.55 * Math.min(ago / STALEST_TURNS, 1), ago];
    });
  },

  supply(surface) {
    const { cells, cellPx } = surface.camera;
    const { kmPerSupply, andBackKm, oneWayKm } = supplyGauge(surface)?.reach.endurance ?? {};
    tint(surface, (cell) => {
      const km = surface.scene.kmToSource[cell];
      if (!kmPerSupply || km < 0) return null;
      const colour = km <= andBackKm ? ACCENT : km <= oneWayKm ? WARNING : DANGER;
      const opacity = km <= andBackKm ? 0.4 - (0.28 * km) / andBackKm : 0.35;
      const chequered = ((cell % cells) + Math.floor(cell / cells)) % 2 === 0;
      return [colour, opacity, (chequered || cellPx > 60) && Math.ceil(km / kmPerSupply)];
    });
    drawSources(surface);
  },
};

export function drawRichFields({ context, camera, scene }) {
  if (camera.cellPx < 14) return;
  for (const field of scene.richFields) {
    const [x, y] = camera.toScreen(field);
    label(context, gettext("Rich Field"), [x, y - camera.cellPx * 1.6], ACCENT);
  }
}

export function drawDanger({ context, camera, scene }) {
  const [area, hatching] = [new Path2D(), new Path2D()];
  const side = camera.cellPx;
  for (const cell of scene.danger) {
    const corner = [cell % camera.cells, Math.floor(cell / camera.cells)];
    const [x, y] = camera.toScreen(corner.map((index) => index * camera.cellKm));
    if (!camera.shows([x, y], side)) continue;
    area.rect(x, y, side, side);
    for (const along of [side / 2, side, side * 1.5]) {
      const [near, far] = [Math.max(along - side, 0), Math.min(along, side)];
      hatching.moveTo(x + near, y + far);
      hatching.lineTo(x + far, y + near);
    }
  }
  fill(context, area, "#e0301e", 0.16);
  Object.assign(context, { strokeStyle: "rgb(224 48 30 / 55%)", lineWidth: 1.5 });
  context.stroke(hatching);
}
