// A turn's report, as the picture at any tick.

import { clamp, mix } from "../../boards/geometry.js";
import { gettext } from "../../site/words.js";
import { Ground, UNSEEN } from "../map/ground.js";
import { TEXT } from "../map/palette.js";
import { circle, line, stroke } from "../map/pen.js";
import { pieceSide } from "../map/pieces.js";
import { drawAftermath, drawFire } from "./effects.js";

// Ticks after the last, in which arrivals appear and the smoke clears.
const CODA_TICKS = 14;
const TICKS_PER_SECOND = { fighting: 30, moving: 70, still: 320 };

const turnToward = (from, to, share) => from + (((((to - from) % 360) + 540) % 360) - 180) * share;

function poseAt(poses, tick) {
  const index = Math.max(
    0,
    poses.findLastIndex((pose) => pose[0] <= tick),
  );
  const [from, to = from] = [poses[index], poses[index + 1]];
  const share = to === from ? 0 : clamp((tick - from[0]) / (to[0] - from[0]), 0, 1);
  return {
    position: [mix(from[1], to[1], share), mix(from[2], to[2], share)],
    heading: turnToward(from[3], to[3], share),
    turret: turnToward(from[4], to[4], share),
    health: mix(from[5], to[5], share),
    repairing: to[5] > from[5],
  };
}

/** The time of a tick since its turn began, as h:mm. */
export function clockOf(tick, { ticksPerHour }) {
  const minutes = (tick * 60) / ticksPerHour;
  return `${Math.floor(minutes / 60)}:${String(Math.floor(minutes % 60)).padStart(2, "0")}`;
}

export class Timeline {
  /** A place that a line of the report points out, or null. */
  spotlight = null;
  #names;
  #ground;
  #applied = 0;
  #rates;

  constructor(report, { scene, names }) {
    this.report = report;
    this.scene = scene;
    this.#names = this.#nameUnits(names);
    this.lastTick = scene.ticksPerTurn;
    this.length = this.lastTick + CODA_TICKS;
    this.#rates = this.#pace();
    this.#rewind();
  }

  /** By id, the names of the units whose reasons the viewer may read. */
  get speakers() {
    const tracks = this.report.tracks.filter(({ activities }) => activities);
    return new Map(tracks.map(({ unit }) => [unit, this.#names.get(unit)]));
  }

  nameOf(id) {
    return this.#names.get(id);
  }

  /** Ticks per second: quiet stretches pass quickly. */
  rateAt(tick) {
    return this.#rates[Math.floor(tick)];
  }

  momentAt(tick) {
    const { sight } = this.report;
    if (sight[this.#applied - 1]?.tick > tick) this.#rewind();
    while (sight[this.#applied]?.tick <= tick) this.#ground.apply(sight[this.#applied++]);
    return {
      ground: this.#ground,
      wrecks: new Set(this.report.wrecks.filter((w) => w.tick <= tick).map(({ unit }) => unit)),
      figures: this.#figuresAt(tick),
      pieces: [...this.#tracked(Math.min(tick, this.lastTick)), ...this.#arrived(tick)],
      drawUnder: (surface) => {
        drawAftermath(surface, this.report, tick);
        this.#drawPointers(surface, tick);
      },
      drawOver: (surface) => drawFire(surface, this.report, tick),
    };
  }

  /** Undefined in a report that has none: one with no fog, or an old one. */
  #figuresAt(tick) {
    const [since, stock, collected, frags, score] =
      this.report.figures?.findLast(([from]) => from <= tick) ?? [];
    return since === undefined ? undefined : { stock, collected, frags, score };
  }

  #nameUnits(known) {
    const { kinds, names, seat } = this.scene;
    return new Map(
      [...this.report.wrecks, ...this.report.tracks, ...this.report.arrivals].map(
        ({ unit, kind, owner, serial }) => {
          const { name: plain } = kinds[kind];
          const name = serial ? `${plain} ${serial}` : (known.get(unit) ?? plain);
          return [unit, owner === seat ? name : `${names[owner]}: ${name}`];
        },
      ),
    );
  }

  /** The spotlight, and the way that the followed unit has come. */
  #drawPointers({ context, camera, followed }, tick) {
    if (this.spotlight) {
      const ring = circle(camera.toScreen(this.spotlight), pieceSide(camera) * 1.3);
      stroke(context, ring, "#fff", 1.5, [6, 6]);
    }
    for (const { unit, poses } of this.report.tracks) {
      if (unit !== followed || poses[0][0] > tick) continue;
      const passed = poses.filter((pose) => pose[0] <= tick).map(([, x, y]) => [x, y]);
      const trail = [...passed, poseAt(poses, tick).position].map((km) => camera.toScreen(km));
      stroke(context, line(trail), TEXT, 1.25, [2, 5]);
    }
  }

  #rewind() {
    this.#ground = new Ground(this.report.map);
    this.#applied = 0;
    for (const { discovered = [] } of this.report.sight) {
      for (const cell of discovered) this.#ground.sight[cell] = UNSEEN;
    }
  }

  #tracked(tick) {
    return this.report.tracks
      .filter(({ poses }) => poses[0][0] <= tick && tick < poses.at(-1)[0] + 1)
      .map(({ unit, kind, owner, poses, max_health: fullHealth, activities, enemies }) => {
        const pose = poseAt(poses, tick);
        const health = clamp(pose.health / (fullHealth ?? this.scene.kinds[kind].fullHealth), 0, 1);
        const [since, reason] =
          activities?.findLast(([from]) => from <= tick) ?? activities?.[0] ?? [];
        const [name, enemy] = [this.#names.get(unit), enemies?.[since]];
        return { ...pose, id: unit, name, kind, owner, health, reason, enemy };
      });
  }

  #arrived(tick) {
    if (tick < this.lastTick) return [];
    return this.report.arrivals.map(({ unit, ...rest }) => ({
      ...rest,
      id: unit,
      name: this.#names.get(unit),
      health: 1,
      reason: rest.owner === this.scene.seat ? gettext("Just built") : undefined,
    }));
  }

  #pace() {
    const { tracks, shots, blasts, wrecks, arrivals, shells } = this.report;
    const rates = new Array(this.length + 1).fill(TICKS_PER_SECOND.still);
    for (const { poses } of tracks) {
      for (const [index, [tick, x, y]] of poses.entries()) {
        const before = poses[index - 1];
        if (before && (before[1] !== x || before[2] !== y)) {
          rates.fill(TICKS_PER_SECOND.moving, before[0], tick);
        }
      }
    }
    for (const shell of shells)
      rates.fill(TICKS_PER_SECOND.fighting, shell.first_tick, shell.last_tick);
    for (const { tick } of [...shots, ...blasts, ...wrecks, ...arrivals]) {
      rates.fill(TICKS_PER_SECOND.fighting, Math.max(tick - 2, 0), tick + CODA_TICKS);
    }
    return rates;
  }
}
