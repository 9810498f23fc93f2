// @ts-check
/** Saves a draft as it changes. A save names the revision that it follows, so no tab overwrites another. */

import { ask, newTicket, pauseAfter, refusalIn } from "../site/requests.js";

const SETTLE_MS = 500;
const STALE = 409;
const TOO_OFTEN = 429;

/** @typedef {"saved" | "saving" | "offline" | "refused" | "stale"} State */

export class Saver {
  /** @type {State} */
  state = "saved";
  #draft;
  #url;
  #revision;
  #tell;
  #saved;
  #timer = 0;
  /** @type {Promise<void> | null} */
  #run = null;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {string} url
   * @param {string} revision
   * @param {(state: State, refusal: string) => void} tell
   */
  constructor(draft, url, revision, tell) {
    this.#draft = draft;
    this.#url = url;
    this.#revision = revision;
    this.#tell = tell;
    this.#saved = draft.text;
    draft.addEventListener("change", () => {
      if (this.state === "saved" || this.state === "refused") this.#become("saving");
      this.#timer ||= setTimeout(() => this.flush(), SETTLE_MS);
    });
  }

  /** Resolves once all is saved, or cannot be. */
  async flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.state === "saving") this.#run ??= this.#saveAll().finally(() => this.#rest());
    await this.#run;
  }

  #rest() {
    this.#run = null;
    if (this.state === "saving") this.flush();
  }

  async #saveAll() {
    while (this.#draft.text !== this.#saved) {
      const { text } = this.#draft;
      const answer = await this.#send(text);
      if (answer.status === STALE) return this.#become("stale");
      if (answer.ok) [this.#saved, this.#revision] = [text, answer.text];
      else if (text === this.#draft.text) return this.#become("refused", refusalIn(answer));
    }
    this.#become("saved");
  }

  /** @param {string} text sent until it is answered, under one ticket, so that it counts once */
  async #send(text) {
    const body = new FormData();
    body.set("revision", this.#revision);
    body.set("ticket", newTicket());
    body.set("document", text);
    for (let failures = 1; ; failures += 1) {
      const answer = await ask(this.#url, body);
      if (answer && answer.status < 500 && answer.status !== TOO_OFTEN) return answer;
      this.#become("offline");
      await pauseAfter(failures);
    }
  }

  /** @param {State} state */
  #become(state, refusal = "") {
    this.state = state;
    this.#tell(state, refusal);
  }
}
