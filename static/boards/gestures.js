// Turns mouse, pen and touch input on the canvas into pans, zooms, taps and boxes.

import { isSecondPress, isStrayPress } from "../play/presses.js";
import { distance, middle } from "./geometry.js";

const SLOP_PX = { mouse: 5, touch: 10 };
const WHEEL_LINE_PX = 30;

/** `hand` receives screen points: tap, doubleTap, command, hover, grab, wantsBox and box. */
export function listenToPointers(canvas, camera, hand) {
  const pointers = new Map();
  let press = null;

  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size === 1) {
      const boxing = event.button === 0 && hand.wantsBox(event.shiftKey);
      press = { start: pointOf(event), button: event.button, boxing, dragged: false };
    } else {
      hand.box(null);
      press?.grip?.drop();
      press = { boxing: false, dragged: true };
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!pointers.has(event.pointerId)) {
      hand.hover(point);
      return;
    }
    if (!press.dragged) {
      if (distance(press.start, point) <= (SLOP_PX[event.pointerType] ?? SLOP_PX.touch)) return;
      press.dragged = true;
      press.grip = press.button === 0 && !press.boxing ? hand.grab(press.start) : null;
    }
    const before = [...pointers.values()];
    pointers.set(event.pointerId, point);
    const after = [...pointers.values()];
    if (press.grip) {
      press.grip.move(point);
      return;
    }
    if (press.boxing) {
      hand.box([press.start, point]);
      return;
    }
    const [from, to] = [middle(before), middle(after)];
    camera.panBy(to[0] - from[0], to[1] - from[1]);
    if (after.length === 2) camera.zoomBy(distance(...after) / (distance(...before) || 1), to);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const point = pointOf(event);
    if (press.dragged) {
      press.grip?.drop();
      press.grip = null;
      if (press.boxing) hand.box([press.start, point], { done: true, shift: event.shiftKey });
    } else if (isStrayPress()) {
      return;
    } else if (press.button === 0) {
      hand.tap(point, event.shiftKey);
    } else if (press.button === 2 && !isSecondPress()) {
      hand.command(point, event.shiftKey);
    }
  });

  canvas.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    hand.box(null);
  });
  canvas.addEventListener("pointerleave", () => hand.hover(null));
  canvas.addEventListener("dblclick", (event) => hand.doubleTap(pointOf(event)));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that follows a touch would land on whatever the tap has just put under the finger.
  // A quick stroke would count as a fling, which swallows the next tap on a button.
  for (const type of ["touchmove", "touchend"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : 1);
      // A trackpad's pinch arrives as small wheel steps with Ctrl held.
      camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), pointOf(event));
    },
    { passive: false },
  );
}
