// What lies behind the chart: the glow of the galaxy's arms, and far stars that drift as it pans.

import { TURN } from "../../boards/geometry.js";
import { INK } from "./pen.js";

const GLOW_PX = 768;
const GLOW_SPAN = 1.5;
const BLUR_SHIFTS_PX = [1, 2, -4];
const CLOUDS = 700;
const CLOUD_HUES = [225, 245, 265, 205, 300, 190];
const FAR_STARS = 420;
const FIELD_PX = 1400;

/** The same sky at every visit. */
function dice(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function paintGlow(roll) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: GLOW_PX,
    height: GLOW_PX,
  });
  const context = canvas.getContext("2d");
  const half = GLOW_PX / 2;
  const cloud = (x, y, radius, colour, alpha) => {
    const fade = context.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, `hsl(${colour} / ${alpha})`);
    fade.addColorStop(1, `hsl(${colour} / 0)`);
    context.fillStyle = fade;
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  };
  context.fillStyle = INK.space;
  context.fillRect(0, 0, GLOW_PX, GLOW_PX);
  for (let index = 0; index < CLOUDS; index++) {
    const out = roll() ** 0.8;
    const angle = ((index % 3) * TURN) / 3 + out * 4.6 + (roll() - 0.5) * 0.85;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((unit) => half * (1 + 0.8 * out * unit));
    const hue = CLOUD_HUES[Math.floor(out * 3 + roll() * 3)];
    const dust = index % 5 === 0;
    const radius = half * (0.02 + 0.15 * roll() ** 2);
    cloud(x, y, radius, dust ? "230 45% 4%" : `${hue} 65% 42%`, dust ? 0.3 : 0.075 - 0.035 * out);
  }
  cloud(half, half, half * 0.24, "32 70% 62%", 0.16);
  // So many faint gradients add their dithering up to a visible weave. Each pass averages the
  // picture with a shifted copy, which blurs it in Safari too, where a canvas has no `filter`.
  context.globalAlpha = 0.5;
  for (const shift of BLUR_SHIFTS_PX) {
    context.drawImage(canvas, shift, 0);
    context.drawImage(canvas, 0, shift);
  }
  return canvas;
}

export class Sky {
  constructor(seed) {
    const roll = dice(seed * 7919);
    this.glow = paintGlow(roll);
    this.far = Array.from({ length: FAR_STARS }, () => ({
      x: roll() * FIELD_PX,
      y: roll() * FIELD_PX,
      depth: 0.03 + 0.15 * roll() ** 3,
      colour: `hsl(${roll() < 0.7 ? 220 : 35} 60% 85% / ${0.2 + 0.5 * roll() ** 2})`,
    }));
  }

  draw(context, camera) {
    const { width, height, side, scale } = camera;
    const [x, y] = camera.toScreen([side / 2, side / 2]);
    const span = side * scale * GLOW_SPAN;
    context.fillStyle = INK.space;
    context.fillRect(0, 0, width, height);
    context.drawImage(this.glow, x - span / 2, y - span / 2, span, span);
    const wrap = (place) => ((place % FIELD_PX) + FIELD_PX) % FIELD_PX;
    for (const star of this.far) {
      const size = 0.8 + star.depth * 6;
      context.fillStyle = star.colour;
      for (let left = wrap(star.x + x * star.depth); left < width; left += FIELD_PX) {
        for (let top = wrap(star.y + y * star.depth); top < height; top += FIELD_PX) {
          context.fillRect(left, top, size, size);
        }
      }
    }
  }
}
