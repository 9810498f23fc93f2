// @ts-check
// A map's cells while they are painted, and their two written forms: a map file and a position.

export const [SAND, MOUNTAIN, BASE] = ["s", "m", "b"];

/** Betirium is in kg, and cells are row-major indexes. */
export class Sheet {
  /** @param {string[]} rows */
  constructor(rows) {
    this.size = rows.length;
    this.terrain = rows.flatMap((row) => [...row.trim().toLowerCase()]);
    this.content = new Float64Array(this.size ** 2);
    this.regrowth = new Float64Array(this.size ** 2);
    /** @type {Map<number, number>} A position's own capacities, until their cells are painted. */
    this.capacities = new Map();
  }

  /**
   * @param {any} file
   * @param {number} kgPerPoint
   */
  static ofFile(file, kgPerPoint) {
    const sheet = new Sheet(file.terrain);
    sheet.content = Float64Array.from(file.betirium_content, (points) => points * kgPerPoint);
    sheet.regrowth = Float64Array.from(file.betirium_regeneration_rate, (it) => it * kgPerPoint);
    return sheet;
  }

  /** @param {any} position */
  static ofPosition(position) {
    const sheet = new Sheet(position.map);
    for (const [key, deposit] of Object.entries(position.betirium ?? {})) {
      const cell = sheet.indexOf(key.split(",").map(Number));
      sheet.content[cell] = deposit.amount ?? 0;
      sheet.regrowth[cell] = deposit.regeneration ?? 0;
      if (typeof deposit.capacity === "number") sheet.capacities.set(cell, deposit.capacity);
    }
    return sheet;
  }

  /** @param {number} kgPerPoint */
  toFile(kgPerPoint) {
    return {
      terrain: this.rows,
      betirium_content: Array.from(this.content, (kg) => kg / kgPerPoint),
      betirium_regeneration_rate: Array.from(this.regrowth, (kg) => kg / kgPerPoint),
    };
  }

  toPosition() {
    /** @type {Record<string, object>} */
    const betirium = {};
    for (const [cell, amount] of this.content.entries()) {
      const [regeneration, capacity] = [this.regrowth[cell], this.capacities.get(cell)];
      if (amount || regeneration || capacity) {
        betirium[String(this.cellAt(cell))] = { amount, regeneration, capacity };
      }
    }
    return { map: this.rows, betirium };
  }

  get rows() {
    const { size } = this;
    const letters = this.terrain.join("");
    return Array.from({ length: size }, (_, y) => letters.slice(y * size, (y + 1) * size));
  }

  /** In reading order. */
  get bases() {
    const bases = [];
    for (let at = this.terrain.indexOf(BASE); at >= 0; at = this.terrain.indexOf(BASE, at + 1)) {
      bases.push(this.cellAt(at));
    }
    return bases;
  }

  /** @param {number[]} cell */
  indexOf([x, y]) {
    return y * this.size + x;
  }

  /** @param {number} index */
  cellAt(index) {
    return [index % this.size, Math.floor(index / this.size)];
  }

  /**
   * New ground is bare.
   * @param {number} cell
   * @param {string} letter
   */
  lay(cell, letter) {
    this.terrain[cell] = letter;
    this.content[cell] = this.regrowth[cell] = 0;
    this.capacities.delete(cell);
  }

  /**
   * @param {number} cell
   * @param {{ content?: number, regrowth?: number }} kg
   */
  sow(cell, { content, regrowth }) {
    if (this.terrain[cell] !== SAND) return;
    this.content[cell] = content ?? this.content[cell];
    this.regrowth[cell] = regrowth ?? this.regrowth[cell];
    this.capacities.delete(cell);
  }
}
