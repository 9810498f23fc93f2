// @ts-check
/** A replay's timeline. It keeps its step in the address, and in the links that lead on from it. */

const STEP_MS = 700;
const FIGURE_SPACE = "\u2007";

/** @returns {number | null} the step that the page's address names */
export function askedStep() {
  const at = new URLSearchParams(location.search).get("at") ?? "";
  return /^[0-9]{1,9}$/.test(at) ? Number(at) : null;
}

/**
 * @param {string} url
 * @param {number} step
 */
function withStep(url, step) {
  const address = new URL(url);
  address.searchParams.set("at", String(step));
  return address.href;
}

/** @param {number} step */
function keepInAddresses(step) {
  history.replaceState(null, "", withStep(location.href, step));
  for (const link of document.querySelectorAll("a[data-at-step]")) {
    if (link instanceof HTMLAnchorElement) link.href = withStep(link.href, step);
  }
  const shared = document.getElementById("share-link");
  if (shared instanceof HTMLInputElement) shared.value = withStep(shared.value, step);
}

/**
 * @typedef {object} Projector
 * @property {(step: number) => Promise<unknown>} show draws the board at a step
 * @property {(goesOn: () => boolean) => Promise<unknown>} [linger] waits while that step plays
 *   out. A board that gives none has a Play button of its own.
 */

export class Scrubber {
  #root;
  #range;
  #toggle;
  #projector;
  #words;
  /** @type {object | null} */
  #playing = null;
  /** @type {Promise<void> | null} */
  #catchingUp = null;

  /**
   * @param {HTMLElement} root
   * @param {Projector} projector
   */
  constructor(root, projector) {
    this.#root = root;
    this.#projector = projector;
    this.#range = /** @type {HTMLInputElement} */ (root.querySelector("input"));
    this.#toggle = /** @type {HTMLElement} */ (root.querySelector('[data-scrub="play"]'));
    this.#words = { play: this.#toggle.textContent, pause: this.#toggle.dataset.pause ?? "" };
    this.#toggle.hidden = !projector.linger;
    this.#range.addEventListener("input", () => this.#jump(this.step));
    root.addEventListener("click", (event) => this.#press(event));
    root.addEventListener("htmx:afterSettle", () => this.#label());
    this.#label();
    if (askedStep() !== null) keepInAddresses(this.step);
  }

  get step() {
    return this.#range.valueAsNumber;
  }

  /**
   * For a board that has gone to a step by its own controls.
   * @param {number} step
   */
  follow(step) {
    if (this.#catchingUp) return;
    this.#range.valueAsNumber = step;
    this.#label();
    keepInAddresses(this.step);
  }

  /**
   * A drag passes many steps, and the board is asked only for the latest.
   * @param {number} step
   */
  go(step) {
    this.#range.valueAsNumber = step;
    this.#label();
    this.#catchingUp ??= this.#catchUp().finally(() => {
      this.#catchingUp = null;
    });
    return this.#catchingUp;
  }

  async #catchUp() {
    for (let shown = null; shown !== this.step; ) {
      shown = this.step;
      keepInAddresses(shown);
      await this.#projector.show(shown);
    }
  }

  /** @param {MouseEvent} event */
  #press(event) {
    const control = /** @type {Element} */ (event.target).closest("[data-scrub], [data-step]");
    if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
    event.preventDefault();
    const { scrub, step } = control.dataset;
    if (scrub !== "play") this.#jump(step ? Number(step) : this.step + Number(scrub));
    else if (this.#playing) this.#stop();
    else this.#play();
  }

  /** @param {number} step */
  #jump(step) {
    this.#stop();
    this.go(step);
  }

  #label() {
    const output = /** @type {HTMLOutputElement} */ (this.#root.querySelector("output"));
    // A count that grew wider would shift the track under a drag.
    const { max } = this.#range;
    output.value = `${String(this.step).padStart(max.length, FIGURE_SPACE)} / ${max}`;
    let note = "";
    for (const mark of this.#root.querySelectorAll("[data-step]")) {
      const isHere = mark.getAttribute("data-step") === String(this.step);
      mark.ariaCurrent = isHere ? "step" : null;
      if (isHere) note = mark.querySelector("title")?.textContent ?? "";
    }
    /** @type {HTMLElement} */ (document.getElementById("scrubber-note")).textContent = note;
  }

  #stop() {
    this.#playing = null;
    this.#toggle.textContent = this.#words.play;
  }

  async #play() {
    const [run, last] = [{}, Number(this.#range.max)];
    const goesOn = () => this.#playing === run;
    this.#playing = run;
    this.#toggle.textContent = this.#words.pause;
    for (let step = this.step === last ? 0 : this.step + 1; goesOn() && step <= last; step += 1) {
      await Promise.all([this.go(step), new Promise((done) => setTimeout(done, STEP_MS))]);
      await this.#projector.linger?.(goesOn);
    }
    if (goesOn()) this.#stop();
  }
}
