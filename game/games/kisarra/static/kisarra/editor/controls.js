// @ts-check
// Hands the mouse, fingers and keys to the chosen tool, and shows what is under them.

import { clamp } from "../../boards/geometry.js";
import { listenToPointers } from "../../boards/gestures.js";
import { find, findAll } from "../../editor/dom.js";
import { keyOf } from "../../site/keys.js";
import { gettext } from "../../site/words.js";
import { stroke } from "../map/pen.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 0.7 };

export const chosenTool = () => find("[name=tool]:checked").value;

/**
 * @param {import("./easel.js").Easel} easel
 * @param {() => import("./painting.js").Tool} tool
 */
export function control(easel, tool) {
  const { camera, canvas } = easel;
  /** @type {number[] | null} */
  let cursor = null;
  /** @param {number[]} at */
  const isOnMap = (at) => camera.toMap(at).every((km) => km >= 0 && km < camera.side);

  /** @param {number[] | null} cell */
  function pointAt(cell) {
    if (String(cell) === String(cursor)) return;
    cursor = cell;
    describe();
    easel.redraw();
  }

  function describe() {
    const { sheet } = easel;
    const under = find("#under");
    if (!cursor) return under.replaceChildren();
    const cell = sheet.indexOf(cursor);
    const [kg, regrowth] = [sheet.content[cell], sheet.regrowth[cell]].map(Math.round);
    const parts = [cursor.join(", "), under.dataset[sheet.terrain[cell]]];
    if (kg || regrowth)
      parts.push(gettext("%(kg)s kg", { kg }), `${under.dataset.regrowth} ${regrowth}`);
    under.textContent = parts.join(" · ");
  }

  listenToPointers(canvas, camera, {
    /** @param {number[]} at */
    tap(at) {
      if (isOnMap(at)) tool().tap?.(camera.toMap(at));
      describe();
    },
    /** @param {number[]} at */
    grab(at) {
      const grip = isOnMap(at) && tool().grab?.(camera.toMap(at));
      if (!grip) return null;
      /** @param {number[]} to */
      const move = (to) => {
        grip.move(camera.keepOnMap(camera.toMap(to)));
        pointAt(camera.cellOf(camera.toMap(to)));
      };
      return { move, drop: grip.drop };
    },
    /** @param {number[] | null} at */
    hover(at) {
      find("#under").ariaLive = "off";
      pointAt(at && isOnMap(at) ? camera.cellOf(camera.toMap(at)) : null);
    },
    wantsBox: () => false,
    box() {},
    command() {},
    doubleTap() {},
  });

  canvas.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const from = cursor ?? camera.cellOf(camera.toMap(camera.clearCentre));
    const step = ARROWS[key] ?? (key === " " || key === "Enter" ? [0, 0] : null);
    if (!step || event.altKey) return;
    event.preventDefault();
    const to = step.map((by, axis) => clamp(from[axis] + by, 0, camera.cells - 1));
    if (!ARROWS[key]) tool().tap?.(camera.centreOf(to));
    else if (event.shiftKey) {
      const grip = tool().grab?.(camera.centreOf(from));
      grip?.move(camera.centreOf(to));
      grip?.drop();
    }
    find("#under").ariaLive = "polite";
    pointAt(to);
    describe();
    if (!camera.shows(camera.toScreen(camera.centreOf(to)), -camera.cellPx / 2)) {
      camera.reveal(camera.centreOf(to));
    }
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTyping = target.matches("textarea, select, input[maxlength], [type=number]");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const sizes = findAll("[name=brush]");
    const size = sizes.findIndex(({ checked }) => checked);
    if (/^[1-9]$/.test(key)) findAll("[name=tool]")[Number(key) - 1]?.click();
    else if (key === "[" || key === "]") sizes[size + (key === "[" ? -1 : 1)]?.click();
    else if (ZOOMS[key]) camera.zoomBy(ZOOMS[key]);
  });

  for (const button of findAll("[data-zoom]")) {
    const factor = Number(button.dataset.zoom);
    button.addEventListener("click", () => (factor ? camera.zoomBy(factor) : camera.showAll()));
  }

  function showOptions() {
    for (const part of findAll("[data-for]")) {
      part.hidden = !part.dataset.for?.split(" ").includes(chosenTool());
    }
    find("#kg-shown").textContent = find("#kg").value;
    easel.showsRegrowth = chosenTool() === "regrowth";
    easel.redraw();
  }
  find("#tools").addEventListener("input", showOptions);
  showOptions();

  easel.layers.push(() => {
    if (!cursor) return;
    const cells = tool().covers?.(cursor) ?? [easel.sheet.indexOf(cursor)];
    stroke(easel.context, easel.outlineOf(cells), "#fff", 1.5);
  });
}
