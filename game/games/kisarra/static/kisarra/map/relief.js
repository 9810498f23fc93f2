// Paints a square of ground as a height field lit from the north-west. Distances are cells.

import { clamp, mix, smoothstep } from "../../boards/geometry.js";
import { hash, noise } from "./noise.js";

const SAND_PALE = [226, 194, 138];
const SAND_DEEP = [203, 162, 104];
const ROCK_FOOT = [132, 96, 66];
const ROCK_CREST = [200, 162, 120];
// Below one half, so that mountains which touch at a corner join up, as they do for a driver.
const FOOT = 0.36;
const PEAK_PERIOD = 32;

/** 1 in the middle of a mountain cell, falling evenly to 0 in the middle of its neighbours. */
function rockiness(isMountain, x, y) {
  const column = Math.floor(x - 0.5);
  const row = Math.floor(y - 0.5);
  const across = x - 0.5 - column;
  return mix(
    mix(isMountain(column, row), isMountain(column + 1, row), across),
    mix(isMountain(column, row + 1), isMountain(column + 1, row + 1), across),
    y - 0.5 - row,
  );
}

/** Leaning four-sided pyramids, one to a square of a lattice that repeats. */
const PEAKS = Array.from({ length: PEAK_PERIOD ** 2 }, (_, index) => ({
  x: 0.2 + 0.6 * hash(index, 1),
  y: 0.2 + 0.6 * hash(index, 2),
  height: 0.8 + 0.35 * hash(index, 3),
  cos: Math.cos(0.35 + 0.9 * hash(index, 4)),
  sin: Math.sin(0.35 + 0.9 * hash(index, 4)),
}));

function peaks(x, y) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  let highest = 0;
  for (let row = top - 1; row <= top + 1; row++) {
    for (let column = left - 1; column <= left + 1; column++) {
      const peak = PEAKS[(row & (PEAK_PERIOD - 1)) * PEAK_PERIOD + (column & (PEAK_PERIOD - 1))];
      const dx = x - column - peak.x;
      const dy = y - row - peak.y;
      const fall =
        Math.abs(dx * peak.cos + dy * peak.sin) * 0.95 +
        Math.abs(dy * peak.cos - dx * peak.sin) * 0.7;
      highest = Math.max(highest, peak.height - fall);
    }
  }
  return highest;
}

function crags(x, y, pxPerCell) {
  const bend = noise(x * 2.9, y * 2.9 + 20) * 0.16;
  const gullies = pxPerCell > 16 ? Math.abs(noise(x * 5.3 + y * 2, y * 5.3 - x * 2)) * 0.085 : 0;
  return peaks(x * 0.9 + y * 0.3 + bend, y * 0.9 - x * 0.3 - bend * 0.6) - gullies;
}

function dunes(x, y, swell) {
  const phase = (x * 0.9 + y * 1.5 + swell * 3.2 + noise(x * 1.3, y * 1.3) * 0.55) * 1.4;
  const along = phase - Math.floor(phase);
  const profile = along < 0.72 ? smoothstep(0, 0.9, along) / 0.896 : ((1 - along) / 0.28) ** 2;
  return profile * 0.022 * smoothstep(-0.35, 0.4, noise(x * 0.45 + 9, y * 0.45));
}

/** One sample wider and taller than the square, since a slope takes two samples. */
function survey(isMountain, left, top, pxPerCell, sidePx) {
  const stride = sidePx + 1;
  const [heights, rocks, swells, shadows] = [0, 0, 0, 0].map(() => new Float32Array(stride ** 2));
  for (let index = 0; index < stride ** 2; index++) {
    const x = left + (index % stride) / pxPerCell;
    const y = top + Math.floor(index / stride) / pxPerCell;
    const cast = rockiness(isMountain, x - 0.13, y - 0.16);
    let rock = rockiness(isMountain, x, y);
    if (rock + cast > 0.1) {
      const ragged = noise(x * 2.3, y * 2.3) * 0.2 + noise(x * 5.1 + y, y * 5.1 - x) * 0.035;
      rock += ragged;
      shadows[index] = smoothstep(0.15, 0.6, cast + ragged);
    }
    rocks[index] = rock;
    swells[index] = noise(x * 0.31, y * 0.31);
    const rise = (rock - FOOT) / (1 - FOOT);
    heights[index] =
      rise > 0
        ? Math.min(rise * 0.62, 0.04 + rise * 0.12 + 0.56 * crags(x, y, pxPerCell))
        : dunes(x, y, swells[index]) * Math.min(1, -rise * 4);
  }
  return { stride, heights, rocks, swells, shadows };
}

export function paintRelief(isMountain, left, top, pxPerCell, sidePx) {
  const { stride, heights, rocks, swells, shadows } = survey(
    isMountain,
    left,
    top,
    pxPerCell,
    sidePx,
  );
  const image = new ImageData(sidePx, sidePx);
  const edge = 0.8 / pxPerCell;
  for (let pixel = 0; pixel < sidePx ** 2; pixel++) {
    const at = pixel + Math.floor(pixel / sidePx);
    const height = heights[at];
    const slope = (heights[at + 1] + heights[at + stride] - 2 * height) * pxPerCell;
    const lit = slope / (1 + Math.abs(slope) * 0.9);
    const rock = smoothstep(FOOT - edge, FOOT + edge, rocks[at]);
    const sandLight = (1 + lit * 0.42) * (1 - shadows[at] * 0.3) + (hash(pixel) - 0.5) * 0.035;
    const rockLight = 0.94 + lit * 0.68;
    const depth = clamp(0.45 + swells[at], 0, 1);
    const altitude = smoothstep(0.2, 0.7, height);
    for (let channel = 0; channel < 3; channel++) {
      // Shade is cooler than sunlight.
      const skylight = lit < 0 ? -lit * channel * 6 : 0;
      image.data[pixel * 4 + channel] = mix(
        mix(SAND_PALE[channel], SAND_DEEP[channel], depth) * sandLight,
        mix(ROCK_FOOT[channel], ROCK_CREST[channel], altitude) * rockLight + skylight,
        rock,
      );
    }
    image.data[pixel * 4 + 3] = 255;
  }
  return image;
}
