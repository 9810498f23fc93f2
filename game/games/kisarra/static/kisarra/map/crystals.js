// Betirium: the more a cell holds, the more and the taller its crystals.

import { UNSEEN } from "./ground.js";
import { hash } from "./noise.js";
import { FONT } from "./palette.js";
import { stamp } from "./pen.js";

const TIERS = [
  { fromKg: 1, crystals: 1, height: 0.13, spread: 14 },
  { fromKg: 5, crystals: 2, height: 0.18, spread: 11 },
  { fromKg: 14, crystals: 3, height: 0.25, spread: 11 },
  { fromKg: 30, crystals: 5, height: 0.31, spread: 14 },
  { fromKg: 60, crystals: 7, height: 0.39, spread: 17 },
  { fromKg: 110, crystals: 11, height: 0.52, spread: 20 },
];
const VARIANTS = 4;
const CRYSTALS_FROM_CELL_PX = 20;
const FIGURES_FROM_CELL_PX = 50;
const FIGURES_FROM_KG = 10;

function paintCluster(context, art, rank, variant) {
  const { crystals, height, spread } = TIERS[rank];
  const stain = context.createRadialGradient(0, 0, 0, 0, 0, 32);
  stain.addColorStop(0, `rgb(10 150 135 / ${rank * rank * 2.8}%)`);
  stain.addColorStop(1, "rgb(10 150 135 / 0%)");
  context.fillStyle = stain;
  context.fillRect(-32, -32, 64, 64);
  const shards = Array.from({ length: crystals }, (_, index) => {
    const angle = index * 2.4 + variant * 1.7;
    const out = Math.sqrt((index + (rank < 2 ? 0.5 : 0)) / crystals);
    const scale = height * (1 - 0.5 * out) * (0.9 + 0.3 * hash(index, variant));
    return {
      x: Math.cos(angle) * out * spread,
      y: Math.sin(angle) * out * spread * 0.8 + 6,
      scale,
    };
  });
  for (const { x, y, scale } of shards.sort((a, b) => a.y - b.y)) {
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    context.fillStyle = "rgb(20 40 35 / 30%)";
    context.beginPath();
    context.ellipse(10, 0, 24, 9, 0.2, 0, 7);
    context.fill();
    context.rotate(x * 0.025);
    context.translate(0, -27);
    art.trace(context, "crystal");
    context.restore();
  }
}

function eachDeposit(camera, ground, fromKg, visit) {
  const { left, top, right, bottom } = camera.visibleCells;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const cell = y * ground.size + x;
      const kg = ground.betirium[cell];
      if (kg >= fromKg && ground.sight[cell] !== UNSEEN) {
        visit(camera.toScreen(camera.centreOf([x, y])), kg, cell);
      }
    }
  }
}

const rankOf = (kg) => TIERS.findLastIndex(({ fromKg }) => kg >= fromKg);

/** A number that changes whenever a cell with this much Betirium would be drawn differently. */
export function lookOf(camera, kg) {
  if (kg < TIERS[0].fromKg) return 0;
  const figure =
    camera.cellPx >= FIGURES_FROM_CELL_PX && kg >= FIGURES_FROM_KG ? Math.round(kg) : 0;
  return figure * (TIERS.length + 1) + rankOf(kg) + 1;
}

export function drawCrystals(context, camera, art, ground) {
  const { cellPx } = camera;
  if (cellPx < CRYSTALS_FROM_CELL_PX) {
    context.fillStyle = "#0fb9a2";
    eachDeposit(camera, ground, TIERS[2].fromKg, ([x, y], kg) => {
      const side = cellPx * (0.2 * rankOf(kg) - 0.05);
      context.fillRect(x - side / 2, y - side / 2, side, side);
    });
    return;
  }
  const side = cellPx * 1.15;
  eachDeposit(camera, ground, TIERS[cellPx < 36 ? 1 : 0].fromKg, (at, kg, cell) => {
    const [rank, variant] = [rankOf(kg), Math.floor(hash(cell) * VARIANTS)];
    const paint = (sheet) => paintCluster(sheet, art, rank, variant);
    stamp(context, art.sprite(`crystals ${rank} ${variant}`, side, paint), at, side);
  });
}

export function drawAmounts(context, camera, ground) {
  if (camera.cellPx < FIGURES_FROM_CELL_PX) return;
  Object.assign(context, {
    font: `700 ${camera.cellPx > 90 ? 13 : 10}px ${FONT}`,
    fillStyle: "#c4fff3",
    strokeStyle: "rgb(6 45 40 / 85%)",
    lineWidth: 3,
  });
  eachDeposit(camera, ground, FIGURES_FROM_KG, ([x, y], kg) => {
    context.strokeText(Math.round(kg), x, y + camera.cellPx * 0.38);
    context.fillText(Math.round(kg), x, y + camera.cellPx * 0.38);
  });
}
