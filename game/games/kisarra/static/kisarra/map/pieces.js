// Units, bases, and the markers of units that left sight.

import { clamp } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { UNSEEN } from "./ground.js";
import { label } from "./labels.js";
import { DANGER, INK, SEAT_COLOURS, TEXT, WARNING } from "./palette.js";
import { circle, fill, stamp, stroke } from "./pen.js";
import { spread } from "./spread.js";

const HEALTHY = "#8be36a";
const ART_FROM_PX = 19;
const CROWD = 60;
const CROWD_STEP_DEGREES = 15;

export const pieceSide = (camera) => clamp(camera.cellPx * 0.5 + 10, 13, 68);

/** Each piece with `at`, the place on screen where it is drawn and picked. */
export function placePieces(camera, pieces) {
  const points = pieces.map((piece) => camera.toScreen(piece.position));
  const side = pieceSide(camera);
  const placed = spread(points, side * (side < ART_FROM_PX ? 0.45 : 0.9));
  return pieces.map((piece, index) => ({ piece, at: placed[index] }));
}

export function drawBody(
  { context, art, scene },
  unit,
  at,
  side,
  colour = SEAT_COLOURS[unit.owner],
) {
  const { type } = scene.kinds[unit.kind];
  const heading = type === "depot" ? 0 : (unit.heading ?? 0);
  stamp(context, art.symbol(type, side, colour), at, side, heading);
  if (art.has(`${type}_turret`)) {
    stamp(
      context,
      art.symbol(`${type}_turret`, side, colour),
      at,
      side,
      heading + (unit.turret ?? 0),
    );
  }
  if (type !== unit.kind) stamp(context, art.symbol("upgrade", side), at, side);
}

function paintShadow(context) {
  const shade = context.createRadialGradient(0, 0, 12, 0, 0, 32);
  shade.addColorStop(0, "rgb(30 18 5 / 45%)");
  shade.addColorStop(1, "rgb(30 18 5 / 0%)");
  context.fillStyle = shade;
  context.fillRect(-32, -32, 64, 64);
}

const badgeSide = (side) => clamp(side * 0.33, 11, 18);
const markPlace = ([x, y], side) => [x - side * 0.29 - badgeSide(side) * 0.1, y + side * 0.46];

function drawSeatMark({ context, art }, { owner }, at, side) {
  stamp(context, art.seatMark(owner, badgeSide(side)), markPlace(at, side), badgeSide(side));
}

/** In a crowd, a unit is a single picture with its owner's mark, and turns in steps. */
function drawInCrowd(surface, piece, at, side) {
  const [heading, turret] = [piece.heading, piece.turret].map(
    (degrees = 0) => (Math.round(degrees / CROWD_STEP_DEGREES) * CROWD_STEP_DEGREES + 360) % 360,
  );
  const { kind, owner } = piece;
  const small = side < ART_FROM_PX;
  const key = small ? owner : `${kind} ${owner} ${heading} ${turret}`;
  surface.decals.stamp(
    surface.context,
    key,
    at,
    small ? side : side + badgeSide(side),
    (context) => {
      const sheet = { context, art: surface.art, scene: surface.scene };
      if (small) {
        stamp(context, surface.art.seatMark(owner, side), [0, 0], side);
      } else {
        drawBody(sheet, { kind, owner, heading, turret }, [0, 0], side);
        drawSeatMark(sheet, piece, [0, 0], side);
      }
    },
  );
}

/** A crowd shows the health of the hurt only. */
function drawStatus({ context, art }, piece, [x, y], side, crowded) {
  const badge = badgeSide(side);
  const width = side * 0.58;
  const [left, level] = [Math.round(x - width / 2 + badge * 0.3), Math.round(y + side * 0.46)];
  if (!crowded || piece.health < 0.99) {
    context.fillStyle = INK;
    context.fillRect(left - 1, level - 2, width + 2, 5);
    context.fillStyle = piece.health > 0.6 ? HEALTHY : piece.health > 0.3 ? WARNING : DANGER;
    context.fillRect(left, level - 1, width * piece.health, 3);
  }
  if (piece.repairing) {
    stamp(context, art.symbol("repair", badge), [left + width + badge * 0.4, level], badge);
  }
  const trouble = piece.stranded ? "stranded" : piece.idle && "idle";
  if (trouble)
    stamp(context, art.symbol(trouble, badge), [x - side * 0.36, y - side * 0.36], badge);
}

export function drawPieces(surface, placed, selected) {
  const { context, camera, art } = surface;
  const side = pieceSide(camera);
  const shown = placed.filter(({ at }) => camera.shows(at, side));
  const crowded = shown.length > CROWD;
  const asDecals = surface.decals.suit(side, art.pixelRatio) && crowded;
  for (const { piece, at } of shown) {
    if (side >= ART_FROM_PX && !crowded) {
      stamp(context, art.sprite("shadow", side, paintShadow), [at[0] + 2, at[1] + 3], side);
    }
    if (selected.has(piece.id)) {
      fill(context, circle(at, side * 0.6), "#fff", 0.25);
      stroke(context, circle(at, side * 0.6), "#fff", 2);
    }
  }
  for (const { piece, at } of shown) {
    if (asDecals) drawInCrowd(surface, piece, at, side);
    else if (side < ART_FROM_PX) stamp(context, art.seatMark(piece.owner, side), at, side);
    else drawBody(surface, piece, at, side);
  }
  if (side < ART_FROM_PX) return;
  for (const { piece, at } of shown) {
    drawStatus(surface, piece, at, side, crowded);
    if (!asDecals) drawSeatMark(surface, piece, at, side);
  }
}

export function drawBases({ context, camera, art, scene }, ground) {
  const side = Math.max(camera.cellPx * 1.04, 22);
  for (const [seat, cell] of Object.entries(scene.bases)) {
    if (ground.sight[ground.indexOf(cell)] === UNSEEN) continue;
    const at = camera.toScreen(camera.centreOf(cell));
    stamp(context, art.symbol("base", side, SEAT_COLOURS[seat]), at, side);
    stamp(context, art.seatMark(seat, side * 0.34), at, side * 0.34);
    const name =
      Number(seat) === scene.seat && !scene.reviewing ? gettext("Your base") : scene.names[seat];
    label(context, name, [at[0], at[1] - side * 0.7 - 12], TEXT);
  }
}

/** What no label may cover. */
export function boxesOf({ camera, scene, placed, moment }) {
  const side = pieceSide(camera);
  const square = ([x, y], width) => ({ x, y, width, height: width });
  const ghosts = moment ? [] : scene.ghosts.map(({ position }) => camera.toScreen(position));
  const bases = Object.values(scene.bases).map((cell) => camera.toScreen(camera.centreOf(cell)));
  return [
    ...[...placed.map(({ at }) => at), ...ghosts].map((at) => square(at, side * 1.1)),
    ...bases.map((at) => square(at, camera.cellPx)),
  ].filter(({ x, y }) => camera.shows([x, y], camera.cellPx));
}

/** They fade with age. Of those close together, only the newest is dated. */
export function drawGhosts(surface) {
  const { context, camera, art, scene } = surface;
  const side = pieceSide(camera) * 0.8;
  const dated = [];
  for (const ghost of scene.ghosts) {
    const at = camera.toScreen(ghost.position);
    if (!camera.shows(at, side)) continue;
    const age = ghost.kind === "depot" ? 1 : scene.turn - ghost.turn;
    context.globalAlpha = clamp(0.62 - age * 0.06, 0.25, 0.55);
    if (side >= ART_FROM_PX) drawBody(surface, ghost, at, side);
    stroke(context, circle(at, side * 0.62), SEAT_COLOURS[ghost.owner], 1, [3, 4]);
    const aside = side >= ART_FROM_PX ? side * 0.44 : 0;
    stamp(context, art.seatMark(ghost.owner, 11), [at[0] - aside, at[1] - aside], 11);
    const collides = ([x, y]) => Math.abs(x - at[0]) < 95 && Math.abs(y - at[1]) < 24;
    if (dated.some(collides)) continue;
    dated.push(at);
    context.globalAlpha += 0.35;
    label(
      context,
      gettext("Seen turn %(turn)s", { turn: ghost.turn }),
      [at[0], at[1] + side * 0.62 + 12],
      TEXT,
    );
  }
  context.globalAlpha = 1;
}
