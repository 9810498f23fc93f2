// @ts-check
/** A match's few sounds, made by oscillators. Each only repeats what the page shows. */

/** @typedef {"turn" | "shot" | "loss" | "end"} Cue */
/** @typedef {{wave: OscillatorType, hz: number, toHz?: number, after?: number, seconds: number, gain: number}} Tone */

/** @type {Record<Cue, Tone[]>} */
const TONES = {
  turn: [
    { wave: "sine", hz: 587, seconds: 0.18, gain: 0.05 },
    { wave: "sine", hz: 880, after: 0.11, seconds: 0.3, gain: 0.05 },
  ],
  shot: [{ wave: "triangle", hz: 520, toHz: 90, seconds: 0.09, gain: 0.04 }],
  loss: [
    { wave: "triangle", hz: 196, toHz: 62, seconds: 0.45, gain: 0.08 },
    { wave: "sawtooth", hz: 139, toHz: 46, seconds: 0.3, gain: 0.02 },
  ],
  end: [392, 523, 587, 784].map((hz, beat) => ({
    wave: "sine",
    hz,
    after: beat * 0.14,
    seconds: 0.8,
    gain: 0.035,
  })),
};
const ATTACK_S = 0.008;
const SILENCE = 0.0001;
/** A battle has many shots a second, and a few stand for them all. */
const LEAST_GAP_S = { turn: 1, shot: 0.15, loss: 0.5, end: 1 };

export class Speaker {
  #audio;
  /** @type {Partial<Record<Cue, number>>} */
  #playedAt = {};

  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.#audio = audio;
  }

  /** @param {Cue} name */
  play(name) {
    const now = this.#audio.currentTime;
    if (now - (this.#playedAt[name] ?? -Infinity) < LEAST_GAP_S[name]) return;
    this.#playedAt[name] = now;
    for (const tone of TONES[name]) this.#sound(tone, now + (tone.after ?? 0));
  }

  /**
   * @param {Tone} tone
   * @param {number} start
   */
  #sound({ wave, hz, toHz = hz, seconds, gain }, start) {
    const [oscillator, volume] = [this.#audio.createOscillator(), this.#audio.createGain()];
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hz, start);
    oscillator.frequency.exponentialRampToValueAtTime(toHz, start + seconds);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(gain, start + ATTACK_S);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    oscillator.connect(volume).connect(this.#audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}
