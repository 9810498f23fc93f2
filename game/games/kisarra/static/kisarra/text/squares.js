// @ts-check
// Grid squares by name, as board/squares.py gives them: A1 is in the north-west.

import { gettext } from "../../site/words.js";

/** @typedef {{ map: string[], cellKm: number }} Grid */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
// What a Russian keyboard gives for the letters that look the same.
const CYRILLIC = "АВСЕНКМОРТХ";
const THEIR_LATIN = "ABCEHKMOPTX";

/** @param {string} name */
const inLatin = (name) => [...name].map((it) => THEIR_LATIN[CYRILLIC.indexOf(it)] ?? it).join("");

/**
 * @param {Grid} grid
 * @param {number[]} point In km.
 */
export function squareAt({ map, cellKm }, point) {
  const [x, y] = point.map((km) => Math.min(Math.floor(km / cellKm), map.length - 1));
  const first = LETTERS[Math.floor(x / LETTERS.length) - 1] ?? "";
  return `${first}${LETTERS[x % LETTERS.length]}${y + 1}`;
}

/**
 * The middles of the squares that are typed, or else what is wrong with them.
 * @param {Grid} grid
 * @param {string} text
 * @returns {{ points: number[][], problem: string }}
 */
export function readSquares(grid, text) {
  const size = grid.map.length;
  const names = text.replace(/(\p{L})\s+(?=\d)/gu, "$1").match(/[^\s,;-]+/g) ?? [];
  const points = [];
  for (const name of names) {
    const [, letters = "", digits] = /^([A-Z]{1,2})(\d+)$/.exec(inLatin(name.toUpperCase())) ?? [];
    const column = [...letters].reduce((sum, it) => sum * 26 + LETTERS.indexOf(it) + 1, 0);
    const cell = [column - 1, Number(digits) - 1];
    if (!cell.every((index) => index >= 0 && index < size)) {
      const last = squareAt(grid, [Infinity, Infinity]);
      const values = { name, last };
      const problem = gettext("“%(name)s” is not a square. They run from A1 to %(last)s.", values);
      return { points: [], problem };
    }
    points.push(cell.map((index) => (index + 0.5) * grid.cellKm));
  }
  return { points, problem: "" };
}
