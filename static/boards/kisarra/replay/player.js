// Plays past turns on the stage, under the controls of the replay bar.

import { fetchJson } from "../server.js";
import { Timeline } from "./timeline.js";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const LONGEST_FRAME_S = 0.2;

export class Player extends EventTarget {
  #stage;
  #bar;
  #replayUrl;
  #timeline = null;
  #turn = 0;
  #lastTurn = 0;
  #tick = 0;
  #speed = SPEEDS[0];
  #frame = null;
  #opening = 0;
  #closesAtEnd = false;

  constructor(stage, bar, replayUrl) {
    super();
    this.#stage = stage;
    this.#bar = bar;
    this.#replayUrl = replayUrl;
    const actions = {
      open: () => this.open(this.#lastTurn),
      earlier: () => this.open(this.#turn - 1),
      later: () => this.open(this.#turn + 1),
      play: () => (this.#frame === null ? this.#play() : this.#pause()),
      speed: () => {
        this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      },
      close: () => this.close(),
    };
    for (const [name, action] of Object.entries(actions)) {
      this.#control(name).addEventListener("click", async () => {
        await action();
        this.#render();
        if (name === "open") this.#control("play").focus();
        if (name === "close") stage.canvas.focus();
      });
    }
    this.#control("scrubber").addEventListener("input", ({ target }) => {
      const tick = target.valueAsNumber;
      this.#pause();
      this.#seek(tick, true);
    });
  }

  get isOpen() {
    return this.#timeline !== null;
  }

  get lastTurn() {
    return this.#lastTurn;
  }

  set lastTurn(turn) {
    this.#lastTurn = turn;
    this.#render();
  }

  /** Resolves once the open replay is watched to its end, or skipped. */
  closed() {
    return new Promise((resolve) => this.addEventListener("close", resolve, { once: true }));
  }

  /** Resolves to whether the replay opened. */
  async open(turn, { tick = 0, closesAtEnd = false } = {}) {
    const opening = ++this.#opening;
    const report = await fetchJson(`${this.#replayUrl}${turn}/`, `the replay of turn ${turn}`);
    if (!report || opening !== this.#opening) return false;
    this.#pause();
    this.#turn = turn;
    this.#timeline = new Timeline(report, this.#stage.scene);
    this.#closesAtEnd = closesAtEnd;
    this.#control("scrubber").max = this.#timeline.length;
    this.#seek(tick, true);
    this.#play();
    this.dispatchEvent(new Event("open"));
    return true;
  }

  close() {
    if (!this.isOpen) return;
    this.#opening++;
    this.#pause();
    this.#timeline = null;
    this.#stage.showMoment(null, true);
    this.#render();
    this.dispatchEvent(new Event("close"));
  }

  #play() {
    if (this.#tick >= this.#timeline.length) this.#seek(0, true);
    let before = null;
    const advance = (now) => {
      const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME_S);
      before = now;
      const { length } = this.#timeline;
      this.#seek(
        Math.min(this.#tick + seconds * this.#speed * this.#timeline.rateAt(this.#tick), length),
      );
      if (this.#tick < length) this.#frame = requestAnimationFrame(advance);
      else if (this.#closesAtEnd) this.close();
      else this.#pause();
    };
    this.#frame = requestAnimationFrame(advance);
    this.#render();
  }

  /** Whoever takes the controls closes the replay themselves. */
  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#closesAtEnd = false;
    this.#render();
  }

  #seek(tick, cut = false) {
    this.#tick = tick;
    this.#stage.showMoment(this.#timeline.momentAt(tick), cut);
    const minutes = (Math.min(tick, this.#timeline.lastTick) / this.#stage.scene.ticksPerHour) * 60;
    const time = `${Math.floor(minutes / 60)}:${String(Math.floor(minutes % 60)).padStart(2, "0")}`;
    this.#control("scrubber").value = tick;
    this.#control("scrubber").ariaValueText = time;
    this.#control("time").textContent = time;
  }

  #render() {
    this.#control("open").hidden = this.isOpen || this.#lastTurn < 1;
    this.#control("controls").hidden = !this.isOpen;
    this.#control("turn").textContent = `Turn ${this.#turn}`;
    this.#control("earlier").disabled = this.#turn <= 1;
    this.#control("later").disabled = this.#turn >= this.#lastTurn;
    this.#control("play").textContent = this.#frame === null ? "Play" : "Pause";
    this.#control("speed").textContent = `${this.#speed}×`;
    this.#control("close").textContent = this.#closesAtEnd ? "Skip" : "Close";
  }

  #control(name) {
    return this.#bar.querySelector(`[data-replay="${name}"]`);
  }
}
