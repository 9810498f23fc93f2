// @ts-check
// Words on the map. They are collected while a frame is drawn and written last, each at the
// nearest place that covers no unit and no other label.

import { clamp } from "../../boards/geometry.js";
import { FONT, INK } from "./palette.js";
import { fill } from "./pen.js";

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box with its middle at x, y
 * @typedef {{ text: string, at: number[], colour: string, opacity: number, vital: boolean }} Label
 */

const HEIGHT_PX = 20;
const GAP_PX = 2;
// The map's buttons cover this much of a phone's right edge.
const TOOLS_PX = 48;
// A label that strayed farther than this would seem to name something else.
const MOST_ROWS = { plain: 2, vital: 6 };

/** @type {Label[]} */
let waiting = [];

/**
 * A `vital` one chooses first, looks farther for room, and stays inside the window.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number[]} at
 * @param {string} colour
 */
export function label(context, text, at, colour, vital = false) {
  if (text) waiting.push({ text, at, colour, opacity: context.globalAlpha, vital });
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export const overlap = (one, other) =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 + GAP_PX &&
  Math.abs(one.y - other.y) < (one.height + other.height) / 2 + GAP_PX;

/**
 * @param {Box} box
 * @param {Box[]} taken
 * @param {number} rows how many of its own heights it may move up or down
 * @returns {Box | undefined}
 */
export function roomFor(box, taken, rows) {
  const area = { ...box, height: box.height * (2 * rows + 1) };
  const near = taken.filter((other) => overlap(area, other));
  for (let step = 0; step <= rows * 4; step++) {
    for (const side of [-1, 1]) {
      const moved = { ...box, y: box.y + (side * step * box.height) / 4 };
      if (!near.some((other) => overlap(moved, other))) return moved;
    }
  }
}

/**
 * Writes the frame's labels, and leaves out any that has no room.
 * @param {CanvasRenderingContext2D} context
 * @param {{ width: number, height: number }} window
 * @param {Box[]} pieces
 * @returns {(Box & { text: string })[]} those written
 */
export function writeLabels(context, window, pieces) {
  const labels = waiting.sort((a, b) => Number(b.vital) - Number(a.vital));
  const taken = [...pieces];
  const written = [];
  waiting = [];
  context.font = `600 12px ${FONT}`;
  for (const { text, at, colour, opacity, vital } of labels) {
    const width = context.measureText(text).width + 12;
    const [middle, y] = at;
    if (middle < -width || middle > window.width + width || y < 0 || y > window.height) continue;
    const x = vital ? clamp(middle, width / 2 + 2, window.width - TOOLS_PX - width / 2) : middle;
    const rows = MOST_ROWS[vital ? "vital" : "plain"];
    const box = roomFor({ x, y, width, height: HEIGHT_PX }, taken, rows);
    if (!box) continue;
    taken.push(box);
    written.push({ ...box, text });
    const tag = new Path2D();
    tag.roundRect(box.x - width / 2, box.y - HEIGHT_PX / 2, width, HEIGHT_PX, 5);
    context.globalAlpha = opacity;
    fill(context, tag, INK, 0.85);
    context.fillStyle = colour;
    context.fillText(text, box.x, box.y + 0.5);
  }
  context.globalAlpha = 1;
  return written;
}
