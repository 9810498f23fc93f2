// Plays past and rehearsed turns on the surface, under the controls of the replay bar.

import { clamp } from "../../boards/geometry.js";
import { inTextView } from "../../play/match.js";
import { gettext, number, pgettext } from "../../site/words.js";
import { reducedMotion } from "../map/surface.js";
import { soundTicks } from "./sounds.js";
import { clockOf, Timeline } from "./timeline.js";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const LONGEST_FRAME_S = 0.2;
const LEAD_IN_TICKS = 12;

export class Player extends EventTarget {
  /** The open replay's turns, and the one on screen. */
  reel = null;
  timeline = null;
  turn = 0;
  tick = 0;
  #surface;
  #bar;
  #history;
  #speed = SPEEDS[0];
  #frame = null;
  #opening = 0;
  #closesAtEnd = false;

  constructor(surface, bar, history) {
    super();
    this.#surface = surface;
    this.#bar = bar;
    this.#history = history;
    const actions = {
      open: () => this.open(history.playsOn ? history.first : history.last),
      earlier: () => this.open(this.turn - 1, { reel: this.reel }),
      later: () => this.open(this.turn + 1, { reel: this.reel }),
      play: () => this.togglePlaying(),
      speed: () => {
        this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      },
      close: () => this.close(),
    };
    for (const [name, action] of Object.entries(actions)) {
      const button = this.#control(name);
      button.addEventListener("click", async () => {
        await action();
        this.#render();
        if (name === "close") surface.canvas.focus();
        else if (name === "open" || button.disabled) this.focus();
      });
    }
    this.#control("scrubber").addEventListener("input", ({ target }) =>
      this.stopAt(target.valueAsNumber),
    );
  }

  get isOpen() {
    return this.timeline !== null;
  }

  /** Whether it is showing a new turn unasked, and gives way to whatever the player does. */
  get isPassing() {
    return this.#closesAtEnd;
  }

  get lastTurn() {
    return this.#history.last;
  }

  set lastTurn(turn) {
    this.#history.last = turn;
    this.#render();
  }

  /** Resolves once the open replay is watched to its end, or skipped. */
  closed() {
    return new Promise((resolve) => this.addEventListener("close", resolve, { once: true }));
  }

  /** Resolves to whether the replay opened. With `until`, it runs up to that tick and stops.
   * With `stops`, it does not lead into the next turn. */
  async open(turn, { reel = this.#history, until = null, closesAtEnd = false, plays, stops } = {}) {
    const opening = ++this.#opening;
    const report = await reel.load(turn);
    if (!report || opening !== this.#opening) return false;
    this.#pause();
    Object.assign(this, { reel, turn, timeline: new Timeline(report, this.#surface) });
    this.#closesAtEnd = closesAtEnd;
    this.#control("scrubber").max = this.timeline.length;
    const moving = plays ?? !(reducedMotion.matches || inTextView());
    this.seek(Math.max((until ?? 0) - (moving ? LEAD_IN_TICKS : 0), 0), true);
    if (moving) this.#play(stops ? this.timeline.length : until);
    this.#render();
    this.dispatchEvent(new Event("open"));
    return true;
  }

  close() {
    if (!this.isOpen) return;
    this.#opening++;
    this.#pause();
    this.timeline = this.reel = null;
    this.#surface.showMoment(null, true);
    this.#render();
    this.dispatchEvent(new Event("close"));
  }

  focus() {
    this.#control("play").focus();
  }

  togglePlaying() {
    if (this.#frame !== null) this.#pause();
    else if (this.tick < this.timeline.length) this.#play();
    else this.open(this.#nextTurn ?? this.#rewoundTurn, { reel: this.reel, plays: true });
  }

  stopAt(tick) {
    this.#pause();
    this.seek(clamp(tick, 0, this.timeline.length), true);
  }

  /** `cut` marks a jump, across which the fog does not fade. */
  seek(tick, cut = false) {
    this.tick = tick;
    this.#surface.showMoment(this.timeline.momentAt(tick), cut);
    const ticks = Math.floor(Math.min(tick, this.timeline.lastTick));
    const time = clockOf(ticks, this.#surface.scene);
    this.#control("scrubber").value = tick;
    if (this.#control("time").textContent === time) return;
    this.#control("scrubber").ariaValueText = time;
    this.#control("time").textContent = time;
  }

  /** Whoever takes an interest closes the replay themselves. */
  keepOpen() {
    this.#closesAtEnd = false;
    this.#render();
  }

  get #nextTurn() {
    return this.reel.playsOn && this.turn < this.reel.last ? this.turn + 1 : null;
  }

  get #rewoundTurn() {
    return this.reel.playsOn ? this.reel.first : this.turn;
  }

  #play(until = null) {
    const end = until ?? this.timeline.length;
    let before = null;
    const advance = (now) => {
      const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME_S);
      before = now;
      const ticks = seconds * this.#speed * this.timeline.rateAt(this.tick);
      const reached = Math.min(this.tick + ticks, end);
      if (!this.reel.forecast)
        soundTicks(this.timeline.report, this.#surface.scene.seat, this.tick, reached);
      this.seek(reached);
      if (this.tick < end) this.#frame = requestAnimationFrame(advance);
      else if (this.#closesAtEnd) this.close();
      else if (until === null && this.#nextTurn) this.#playOn();
      else this.#pause();
      // This comes last, so that the next frame's advance precedes and replaces any redraw.
      this.#surface.draw();
    };
    this.#frame = requestAnimationFrame(advance);
    this.#render();
  }

  async #playOn() {
    const { reel, turn } = this;
    const opened = await this.open(turn + 1, { reel, plays: true });
    if (!opened && this.reel === reel && this.turn === turn) this.#pause();
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.keepOpen();
  }

  #render() {
    const { reel, turn } = this;
    this.#control("open").hidden = this.lastTurn < 1;
    this.#control("controls").hidden = !this.isOpen;
    if (!reel) return;
    this.#control("forecast").hidden = !reel.forecast;
    this.#control("turn").textContent = gettext("Turn %(turn)s", {
      turn: this.timeline.report.turn,
    });
    this.#control("earlier").disabled = turn <= reel.first;
    this.#control("later").disabled = turn >= reel.last;
    this.#control("play").textContent =
      this.#frame === null ? pgettext("replay", "Play") : pgettext("replay", "Pause");
    this.#control("speed").textContent = `${number(this.#speed, 2)}×`;
    this.#control("close").textContent = this.#closesAtEnd
      ? pgettext("replay", "Skip")
      : gettext("Close");
  }

  #control(name) {
    return this.#bar.querySelector(`[data-replay="${name}"]`);
  }
}
