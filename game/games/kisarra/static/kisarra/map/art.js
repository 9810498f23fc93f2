// Draws the symbols of art.svg on a canvas, and caches them as sprites.

import { INK, SEAT_COLOURS, SEAT_SHAPES } from "./palette.js";

const SYMBOL_SIDE = 64;
const MOST_SPRITES = 1500;

function readSymbol(symbol) {
  return [...symbol.querySelectorAll("path")].map((path) => {
    const attribute = (name) => path.getAttribute(name) ?? symbol.getAttribute(name);
    return {
      path: new Path2D(attribute("d")),
      fill: attribute("fill"),
      opacity: Number(attribute("fill-opacity") ?? 1),
      stroke: attribute("stroke"),
      width: Number(attribute("stroke-width")),
      cap: attribute("stroke-linecap") ?? "butt",
    };
  });
}

export class Art {
  #symbols;
  #sprites = new Map();
  pixelRatio = 1;

  constructor(svg) {
    const symbols = new DOMParser()
      .parseFromString(svg, "image/svg+xml")
      .querySelectorAll("symbol");
    this.#symbols = new Map([...symbols].map((symbol) => [symbol.id, readSymbol(symbol)]));
  }

  has(name) {
    return this.#symbols.has(name);
  }

  /** Traces a symbol around the origin, 64 units wide. */
  trace(context, name, colour) {
    context.lineJoin = "round";
    for (const { path, fill, opacity, stroke, width, cap } of this.#symbols.get(name)) {
      if (fill !== "none") {
        context.globalAlpha = opacity;
        context.fillStyle = fill === "currentColor" ? colour : fill;
        context.fill(path);
        context.globalAlpha = 1;
      }
      if (stroke !== "none") {
        Object.assign(context, { strokeStyle: stroke, lineWidth: width, lineCap: cap });
        context.stroke(path);
      }
    }
  }

  /** `paint` draws around the origin, 64 units wide. Sizes come in steps, so zooming reuses them. */
  sprite(key, sidePx, paint) {
    const side = Math.ceil(2 ** (Math.ceil(2 * Math.log2(sidePx * this.pixelRatio * 1.1)) / 2));
    const sizedKey = `${key} ${side}`;
    let canvas = this.#sprites.get(sizedKey);
    if (!canvas) {
      if (this.#sprites.size >= MOST_SPRITES) this.#sprites.clear();
      canvas = new OffscreenCanvas(side, side);
      const context = canvas.getContext("2d");
      context.setTransform(side / SYMBOL_SIDE, 0, 0, side / SYMBOL_SIDE, side / 2, side / 2);
      paint(context);
      this.#sprites.set(sizedKey, canvas);
    }
    return canvas;
  }

  symbol(name, sidePx, colour = INK) {
    return this.sprite(`${name} ${colour}`, sidePx, (context) => this.trace(context, name, colour));
  }

  seatMark(seat, sidePx) {
    return this.sprite(`seat ${seat}`, sidePx, (context) => {
      context.scale(21, 21);
      Object.assign(context, {
        fillStyle: SEAT_COLOURS[seat],
        strokeStyle: INK,
        lineWidth: 0.45,
        lineJoin: "round",
      });
      context.stroke(SEAT_SHAPES[seat]);
      context.fill(SEAT_SHAPES[seat]);
    });
  }
}
