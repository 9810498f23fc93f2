// What the viewer knows of each cell at one moment. Cells are row-major indexes.

export const UNSEEN = 0;
export const REMEMBERED = 1;
export const IN_SIGHT = 2;

export class Ground {
  constructor(rows) {
    this.size = rows.length;
    this.sight = Uint8Array.from(rows.join(""), (letter) => (letter === "?" ? UNSEEN : REMEMBERED));
    this.betirium = new Float32Array(this.size ** 2);
  }

  static of(scene) {
    const ground = new Ground(scene.map);
    ground.apply({ lit: scene.inSight, betirium: scene.betirium });
    return ground;
  }

  apply({ discovered = [], dimmed = [], lit = [], betirium = [] }) {
    for (const cell of discovered) this.sight[cell] = REMEMBERED;
    for (const cell of dimmed) this.sight[cell] = REMEMBERED;
    for (const cell of lit) this.sight[cell] = IN_SIGHT;
    for (const [cell, kg] of betirium) this.betirium[cell] = kg;
  }

  indexOf([x, y]) {
    return y * this.size + x;
  }
}
