// Remembers which boxes of the screen are taken, so that labels keep off each other.

const BAND_PX = 32;

export class Crowd {
  /** By horizontal band, the boxes that reach into it. */
  #bands = new Map();

  take([x, y], width, height) {
    for (const band of this.#bandsOver(y, height)) band.push({ x, y, width, height });
  }

  /** Takes the box around a point only if it is free. */
  claim([x, y], width, height) {
    const overlaps = (box) =>
      2 * Math.abs(box.x - x) < box.width + width && 2 * Math.abs(box.y - y) < box.height + height;
    if (this.#bandsOver(y, height).some((band) => band.some(overlaps))) return false;
    this.take([x, y], width, height);
    return true;
  }

  #bandsOver(y, height) {
    const bands = [];
    const last = Math.floor((y + height / 2) / BAND_PX);
    for (let index = Math.floor((y - height / 2) / BAND_PX); index <= last; index++) {
      if (!this.#bands.has(index)) this.#bands.set(index, []);
      bands.push(this.#bands.get(index));
    }
    return bands;
  }
}
