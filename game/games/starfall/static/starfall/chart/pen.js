// Drawing in screen pixels, with the page's own icons and colours.

import { TURN } from "../../boards/geometry.js";

const page = getComputedStyle(document.documentElement);
const token = (name) => page.getPropertyValue(`--${name}`);

export const INK = {
  space: "#070912",
  ...Object.fromEntries(
    ["text", "muted", "sand", "accent", "danger", "warning"].map((name) => [name, token(name)]),
  ),
};

const FONT = token("font");
const glyphs = new Map();

/** An icon's outline around the origin, 20 wide, and its own colour if it has one. */
export function glyph(name) {
  if (!glyphs.has(name)) {
    const icon = document.getElementById(`sf-${name}`);
    const mark = icon.querySelector("circle, path");
    const source = mark ?? icon;
    const outline = new Path2D(source.getAttribute("d") ?? "");
    if (source.r) outline.arc(0, 0, source.r.baseVal.value, 0, TURN);
    const path = new Path2D();
    path.addPath(outline, mark ? {} : { e: -10, f: -10 });
    glyphs.set(name, { path, colour: getComputedStyle(source).fill });
  }
  return glyphs.get(name);
}

export const colourOf = (owner) => glyph(`owner-${owner}`).colour;

export class Pen {
  #widths = new Map();

  constructor(context) {
    this.context = context;
  }

  /** Runs `draw` with the origin at a point, and then puts everything back. */
  at([x, y], { scale = 1, angle = 0, alpha = 1 }, draw) {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scale, scale);
    context.globalAlpha *= alpha;
    draw(context);
    context.restore();
  }

  icon(name, point, size, colour = glyph(name).colour) {
    this.at(point, { scale: size / 20 }, (context) => {
      context.fillStyle = colour;
      context.fill(glyph(name).path, "evenodd");
    });
  }

  ring([x, y], radius, style) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TURN);
    this.#stroke(style);
  }

  line(points, style) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...point);
    this.#stroke(style);
  }

  /** The width of text at 11 px. */
  measure(text) {
    if (!this.#widths.has(text)) {
      this.context.font = `600 11px ${FONT}`;
      this.#widths.set(text, this.context.measureText(text).width);
    }
    return this.#widths.get(text);
  }

  /** From its left edge and its middle height. */
  text(text, [x, y], colour) {
    const { context } = this;
    context.font = `600 11px ${FONT}`;
    context.textBaseline = "middle";
    context.fillStyle = colour;
    context.fillText(text, Math.round(x), Math.round(y) + 0.5);
  }

  plate([x, y], width, fill, edge) {
    const { context } = this;
    context.beginPath();
    context.roundRect(x - width / 2, y - 8, width, 16, 8);
    context.fillStyle = fill;
    context.fill();
    if (edge) this.#stroke({ colour: edge });
  }

  badge(text, point, colour, solid = false) {
    const width = this.measure(text);
    this.plate(point, Math.max(16, width + 9), solid ? colour : INK.space, colour);
    this.text(text, [point[0] - width / 2, point[1]], solid ? INK.space : colour);
  }

  #stroke({ colour, width = 1, dash = [], alpha = 1 }) {
    const { context } = this;
    const before = context.globalAlpha;
    context.globalAlpha *= alpha;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
    context.globalAlpha = before;
  }
}
