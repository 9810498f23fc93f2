// Shots, shells, blasts, wrecks and arrivals. Each is a pure function of the tick, so a replay
// can be scrubbed either way.

import { between, clamp, distance, TURN } from "../../boards/geometry.js";
import { hash } from "../map/noise.js";
import { ACCENT, DANGER } from "../map/palette.js";
import { circle, fill, line, stamp, stroke } from "../map/pen.js";
import { drawBody, pieceSide } from "../map/pieces.js";

const FLAME = "#ff9a3d";
const FLASH = "#fff3c9";
const SHOT_TICKS = 5;
const BURST_TICKS = 12;

function paintGlow(context) {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 32);
  glow.addColorStop(0, "#fffdf0");
  glow.addColorStop(0.3, "#ffd45e");
  glow.addColorStop(0.6, "rgb(255 96 24 / 70%)");
  glow.addColorStop(1, "rgb(200 40 0 / 0%)");
  context.fillStyle = glow;
  context.fillRect(-32, -32, 64, 64);
}

function paintScorch(context) {
  const soot = context.createRadialGradient(0, 0, 4, 0, 0, 32);
  soot.addColorStop(0, "rgb(25 16 10 / 60%)");
  soot.addColorStop(1, "rgb(25 16 10 / 0%)");
  context.fillStyle = soot;
  context.fillRect(-32, -32, 64, 64);
}

const glow = ({ context, art }, at, side) =>
  stamp(context, art.sprite("glow", 96, paintGlow), at, side);
const scorch = ({ context, art }, at, side) =>
  stamp(context, art.sprite("soot", 96, paintScorch), at, side);

/** Draws the events that began in the last `ticks`, each with its age from 0 to 1. */
function eachRecent({ context }, events, tick, ticks, draw) {
  for (const event of events) {
    const age = (tick - event.tick) / ticks;
    if (age < 0 || age >= 1) continue;
    context.globalAlpha = 1 - age * age;
    draw(event, age);
  }
  context.globalAlpha = 1;
}

function drawBurst(surface, at, radius, age, seed) {
  const grown = 1 - (1 - age) ** 3;
  glow(surface, at, radius * (0.9 + 1.1 * grown));
  for (let spark = 0; spark < 9; spark++) {
    const angle = hash(seed, spark) * TURN;
    const reach = radius * grown * (0.7 + 0.6 * hash(spark, seed));
    const tip = [at[0] + Math.cos(angle) * reach, at[1] + Math.sin(angle) * reach];
    fill(surface.context, circle(tip, 2 - age), spark % 2 ? FLASH : "#3a2416");
  }
}

/** Points from the window's edge toward fighting that is out of view. */
function drawBeacon({ context, camera }, at) {
  if (camera.shows(at, 0)) return;
  const edge = [clamp(at[0], 0, camera.width), clamp(at[1], 0, camera.height)];
  fill(context, circle(edge, 18), DANGER, 0.7);
}

function drawShot(surface, { kind, start, end, hit, tick }, age) {
  const { context, camera, scene } = surface;
  const side = pieceSide(camera);
  const weight = scene.kinds[kind]?.type === "patrol_buggy" ? 0.5 : 1;
  const from = start && camera.toScreen(start);
  let to = end && camera.toScreen(end);
  if (to && !hit) to = [to[0] + (hash(tick) - 0.5) * side * 1.6, to[1] + side * 0.6];
  if (from && to) {
    const muzzle = between(from, to, Math.min(0.5, (side * 0.5) / (distance(from, to) || 1)));
    const tracer = line([between(muzzle, to, age * age), to]);
    Object.assign(context, { strokeStyle: "#ff5a1f", lineWidth: 5 * weight });
    context.stroke(tracer);
    Object.assign(context, { strokeStyle: FLASH, lineWidth: 2 * weight });
    context.stroke(tracer);
    glow(surface, muzzle, side * 0.6 * weight * (1 - age));
  } else if (from) {
    glow(surface, from, side * 1.2 * (1 - age));
  }
  if (to && hit) drawBurst(surface, to, side * 0.5 * weight, age, tick);
  else if (to) fill(context, circle(to, side * weight * (0.1 + 0.25 * age)), "#7d6240", 0.6);
  if (to ?? from) drawBeacon(surface, to ?? from);
}

function drawShell(surface, { first_tick: first, last_tick: last, start, end }, tick) {
  if (tick < first || tick > last + 0.5) return;
  const at = (when) =>
    surface.camera.toScreen(between(start, end, clamp((when - first) / (last - first || 1), 0, 1)));
  Object.assign(surface.context, { strokeStyle: "rgb(255 245 220 / 55%)", lineWidth: 3 });
  surface.context.stroke(line([at(tick - 2.5), at(tick)]));
  glow(surface, at(tick), 22);
}

export function drawAftermath(surface, { blasts, wrecks }, tick) {
  const { context, camera } = surface;
  const side = pieceSide(camera);
  for (const blast of blasts) {
    if (blast.tick <= tick)
      scorch(surface, camera.toScreen(blast.point), blast.radius * camera.scale * 0.7);
  }
  for (const wreck of wrecks) {
    if (wreck.tick > tick) continue;
    const at = camera.toScreen(wreck.position);
    context.globalAlpha = 0.6;
    drawBody(
      surface,
      { ...wreck, heading: hash(wreck.tick) * 360, turret: 70 },
      at,
      side * 0.9,
      "#3a332b",
    );
    context.globalAlpha = 1;
    scorch(surface, at, side * 1.7);
  }
}

export function drawFire(surface, { shots, shells, blasts, wrecks, arrivals }, tick) {
  const { context, camera } = surface;
  const side = pieceSide(camera);
  eachRecent(surface, shots, tick, SHOT_TICKS, (shot, age) => drawShot(surface, shot, age));
  for (const shell of shells) drawShell(surface, shell, tick);
  eachRecent(surface, blasts, tick, BURST_TICKS, (blast, age) => {
    const [at, radius] = [camera.toScreen(blast.point), blast.radius * camera.scale];
    drawBurst(surface, at, radius * 0.65, age, blast.tick);
    stroke(context, circle(at, radius * Math.sqrt(age)), FLAME, 1.5);
    drawBeacon(surface, at);
  });
  eachRecent(surface, wrecks, tick, BURST_TICKS, (wreck, age) => {
    drawBurst(surface, camera.toScreen(wreck.position), side * 1.2, age, wreck.tick);
  });
  eachRecent(surface, arrivals, tick, BURST_TICKS, (arrival, age) => {
    stroke(context, circle(camera.toScreen(arrival.position), side * (1.3 - 0.7 * age)), ACCENT, 2);
  });
}
