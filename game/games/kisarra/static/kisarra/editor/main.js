// @ts-check
// Kisarra's part of the editor: it shows the draft on the easel, and writes what tools do back.

import { dataIn, find } from "../../editor/dom.js";
import { draft, findings, isMission } from "../../editor/editor.js";
import { ask, pauseAfter } from "../../site/requests.js";
import { Art } from "../map/art.js";
import { DANGER } from "../map/palette.js";
import { circle, stroke } from "../map/pen.js";
import { drawBases } from "../map/pieces.js";
import { chosenTool, control } from "./controls.js";
import { Easel } from "./easel.js";
import { paintingTools } from "./painting.js";
import { Sheet } from "./sheet.js";
import { Sides } from "./sides.js";
import { Staging } from "./staging.js";

const facts = dataIn("facts");
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("sheet"));

const sheetOf = () =>
  isMission ? Sheet.ofPosition(draft.doc.position) : Sheet.ofFile(draft.doc, facts.kgPerPoint);

async function loadArt() {
  for (let failures = 1; ; failures += 1) {
    const answer = await ask(new URL("../art.svg", import.meta.url));
    if (answer?.ok) return new Art(answer.text);
    await pauseAfter(failures);
  }
}

/**
 * @param {Easel} easel
 * @param {Sides | null} sides
 */
function showBases(easel, sides) {
  const bases = sides?.bases ?? easel.sheet.bases.slice(0, facts.mostSides);
  easel.scene.bases = Object.fromEntries([...bases.entries()].filter(([, cell]) => cell));
  easel.scene.names = bases.map((_, at) => sides?.nameOf(at) ?? `${canvas.dataset.base} ${at + 1}`);
  drawBases(easel, easel.ground);
}

/** @param {Easel} easel */
function ringProblems({ context, camera }) {
  for (const cell of findings.cells) {
    const [x, y] = camera.toScreen(camera.centreOf(cell));
    const ring = circle([x, y], Math.max(camera.cellPx, 18));
    stroke(context, ring, DANGER, 3);
  }
}

async function setUp() {
  const easel = new Easel(canvas, await loadArt(), sheetOf(), facts.cellKm);
  easel.scene.kinds = facts.kinds;
  const commit = () => {
    if (isMission) Object.assign(draft.doc.position, easel.sheet.toPosition());
    else Object.assign(draft.doc, easel.sheet.toFile(facts.kgPerPoint));
    draft.commit();
  };
  const brushes = paintingTools(easel, commit, !isMission);
  const sides = isMission ? new Sides(draft, easel, facts, commit) : null;
  const staging = sides && new Staging(draft, easel, sides, facts);
  easel.layers.push(
    () => showBases(easel, sides),
    () => staging?.draw(),
    () => ringProblems(easel),
  );
  control(easel, () => staging?.tool ?? brushes[chosenTool()]);
  draft.addEventListener("load", () => easel.show(sheetOf()));
  findings.addEventListener("check", () => easel.redraw());
  findings.addEventListener("reveal", () => {
    easel.camera.centreOn(easel.camera.centreOf(findings.cells[0]));
    canvas.focus();
  });
  find("#stage").ariaBusy = "false";
  return easel;
}

/** Resolves to the easel. */
export const ready = setUp();
