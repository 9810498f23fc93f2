// Pictures at the very size and angle at which they are shown. Copying one to whole pixels is
// several times quicker than scaling and turning a sprite, which tells in a crowd.

const MOST_DECALS = 4000;

export class Decals {
  #pictures = new Map();
  #sheet = new OffscreenCanvas(1, 1).getContext("2d");
  #size = null;

  /** Whether they suit this frame. While the size keeps changing, making them would not pay. */
  suit(sidePx, pixelRatio) {
    const steady = this.#size === sidePx * pixelRatio;
    if (!steady || this.#pictures.size > MOST_DECALS) {
      for (const picture of this.#pictures.values()) picture.close();
      this.#pictures.clear();
    }
    this.#size = sidePx * pixelRatio;
    this.ratio = pixelRatio;
    return steady;
  }

  /** `paint` draws round the origin in CSS pixels, within a square of `sidePx`. */
  stamp(context, key, [x, y], sidePx, paint) {
    const { ratio } = this;
    let picture = this.#pictures.get(key);
    if (!picture) {
      const side = 2 * Math.ceil((sidePx * ratio) / 2);
      Object.assign(this.#sheet.canvas, { width: side, height: side });
      this.#sheet.setTransform(ratio, 0, 0, ratio, side / 2, side / 2);
      paint(this.#sheet);
      picture = this.#sheet.canvas.transferToImageBitmap();
      this.#pictures.set(key, picture);
    }
    const corner = (middle) => (Math.round(middle * ratio) - picture.width / 2) / ratio;
    context.drawImage(picture, corner(x), corner(y), picture.width / ratio, picture.width / ratio);
  }
}
