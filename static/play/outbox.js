// @ts-check
/** The player's changes, from the press until the server has saved or refused each, in order. */

/**
 * @typedef {{step: number, revision: number}} Moment
 * @typedef {object} Change
 * @property {string} url
 * @property {string} fields
 * @property {string} ticket
 * @property {Moment} seen what the board showed at the press
 * @property {boolean} [sends] it sends the orders, and so waits for every change before it
 * @property {boolean} [exact] it makes sense only on the very board that was seen
 * @property {boolean} [late] it has gone unanswered for long enough to be shown as not saved
 * @typedef {"saved" | "refused" | "held back" | "discarded"} Fate
 * @typedef {{waiting: Change[], own: string[]}} Contents
 */

const LATE_AFTER_MS = 3000;

export class Outbox extends EventTarget {
  /** @type {Change[]} */
  waiting = [];
  /** The moments that this page's own changes led on from. */
  #own = new Set();
  /** @type {Map<Change, (fate: Fate) => void>} */
  #tell = new Map();
  #deliver;
  #pause;
  #running = false;

  /**
   * @param {(change: Change, moment: Moment) => Promise<boolean | null>} deliver gives whether the
   *   change was saved, or null for no answer. The server takes a repeated ticket only once.
   * @param {(failures: number) => Promise<void>} pause
   */
  constructor(deliver, pause) {
    super();
    this.#deliver = deliver;
    this.#pause = pause;
  }

  /** @returns {Contents} */
  get contents() {
    return { waiting: this.waiting, own: [...this.#own] };
  }

  get isLate() {
    return this.waiting.some(({ late }) => late);
  }

  /** @param {Contents} contents what a page left unsaved */
  restore({ waiting, own }) {
    this.#own = new Set(own);
    return Promise.all(waiting.map((change) => this.add(change)));
  }

  /**
   * Where the page's own saved changes have led from a moment. Anybody else's change ends the trail,
   * and the server then refuses what was meant for the older board.
   * @param {Moment} seen
   * @returns {Moment}
   */
  reachedFrom({ step, revision }) {
    let reached = revision;
    while (this.#own.has(`${step} ${reached}`)) reached += 1;
    return { step, revision: reached };
  }

  /** @param {Moment} seen */
  isAheadOf(seen) {
    return this.waiting.length > 0 || this.reachedFrom(seen).revision !== seen.revision;
  }

  /**
   * @param {Change} change
   * @returns {Promise<Fate>}
   */
  add(change) {
    change.late ||= this.isLate;
    this.waiting.push(change);
    const timer = setTimeout(() => this.#markLate(), LATE_AFTER_MS);
    /** @type {Promise<Fate>} */
    const fate = new Promise((resolve) => this.#tell.set(change, resolve));
    this.#announce();
    if (!this.#running) this.#run();
    return fate.finally(() => clearTimeout(timer));
  }

  discard() {
    for (const change of this.waiting) this.#end(change, "discarded");
  }

  async #run() {
    this.#running = true;
    try {
      for (let failures = 0; this.waiting.length; ) {
        failures = (await this.#tryFirst()) ? 0 : failures + 1;
        if (failures && this.waiting.length) await this.#pause(failures);
      }
    } finally {
      this.#running = false;
    }
  }

  /** Returns whether an answer came. */
  async #tryFirst() {
    const [change] = this.waiting;
    const moment = change.exact ? change.seen : this.reachedFrom(change.seen);
    const saved = await this.#deliver(change, moment);
    if (saved === null) {
      this.#markLate();
      return false;
    }
    if (saved) this.#own.add(`${moment.step} ${moment.revision}`);
    this.#end(change, saved ? "saved" : "refused");
    if (!saved) {
      for (const later of this.waiting) if (later.sends) this.#end(later, "held back");
    }
    return true;
  }

  #markLate() {
    for (const change of this.waiting) change.late = true;
    this.#announce();
  }

  /**
   * @param {Change} change
   * @param {Fate} fate
   */
  #end(change, fate) {
    this.waiting = this.waiting.filter((other) => other !== change);
    this.#tell.get(change)?.(fate);
    this.#tell.delete(change);
    this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
