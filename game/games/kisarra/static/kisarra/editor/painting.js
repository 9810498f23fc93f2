// @ts-check
// The tools that paint cells.

import { find } from "../../editor/dom.js";
import { cellsUnder } from "./brush.js";
import { BASE, MOUNTAIN, SAND } from "./sheet.js";

/**
 * Points are km.
 * @typedef {object} Tool
 * @property {(point: number[]) => void} [tap]
 * @property {(point: number[]) => { move: (point: number[]) => void, drop: () => void } | null} [grab]
 * @property {(cell: number[]) => number[]} [covers] the cells that a tap there would change
 */

/**
 * @param {import("./easel.js").Easel} easel
 * @param {() => void} commit
 * @param {boolean} erasesBases
 * @returns {Record<string, Tool>}
 */
export function paintingTools(easel, commit, erasesBases) {
  const { camera } = easel;
  const kg = () => Number(find("#kg").value);
  const brush = (width = Number(find("[name=brush]:checked").value)) => ({
    width,
    symmetry: find("#symmetry").value,
    size: easel.sheet.size,
  });

  /**
   * @param {(cell: number) => void} paint
   * @returns {Tool}
   */
  function brushOf(paint) {
    /** @param {number[]} start */
    function grab(start) {
      let last = camera.cellOf(start);
      /** @param {number[]} point */
      function move(point) {
        const { terrain } = easel.sheet;
        const cells = cellsUnder(last, camera.cellOf(point), brush());
        const before = cells.map((cell) => terrain[cell]);
        cells.forEach(paint);
        easel.retouch(cells.filter((cell, index) => terrain[cell] !== before[index]));
        last = camera.cellOf(point);
      }
      move(start);
      return { move, drop: commit };
    }
    return {
      grab,
      tap: (point) => grab(point).drop(),
      covers: (cell) => cellsUnder(cell, cell, brush()),
    };
  }

  /** @param {number} cell */
  const isBase = (cell) => easel.sheet.terrain[cell] === BASE;
  /** @param {number[]} cell */
  const images = (cell) => cellsUnder(cell, cell, brush(1));

  return {
    mountain: brushOf((cell) => isBase(cell) || easel.sheet.lay(cell, MOUNTAIN)),
    sand: brushOf((cell) => (isBase(cell) && !erasesBases) || easel.sheet.lay(cell, SAND)),
    deposit: brushOf((cell) => {
      easel.sheet.sow(cell, { content: kg(), regrowth: find("#regrows").checked ? kg() : 0 });
    }),
    regrowth: brushOf((cell) => easel.sheet.sow(cell, { regrowth: kg() })),
    base: {
      covers: images,
      tap(point) {
        const cells = images(camera.cellOf(point));
        const letter = isBase(cells[0]) ? SAND : BASE;
        for (const cell of cells) easel.sheet.lay(cell, letter);
        easel.retouch(cells);
        commit();
      },
    },
    pan: {},
  };
}
