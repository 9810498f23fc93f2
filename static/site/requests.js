// @ts-check
/** The one way in which the site's scripts talk to the server. */

import { gettext } from "./words.js";

const GIVE_UP_AFTER_MS = 15_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** A proxy's word that it could not reach the site. */
const NO_SERVER = [502, 503, 504];
const TICKET_BYTES = 8;

export const NO_ANSWER = gettext("The server did not answer. Check your connection and try again.");

/** @typedef {{ok: boolean, status: number, headers: Headers, text: string}} Answer */
/** @typedef {(url: string) => Promise<Answer | null>} Fetcher */

/**
 * @param {string | URL} url
 * @param {URLSearchParams | FormData} [body] makes it a POST
 * @param {Record<string, string>} [extra] headers
 * @returns {Promise<Answer | null>} null when no answer came, although the request may have arrived
 */
export async function ask(url, body, extra = {}) {
  const posting = body && {
    method: "POST",
    body,
    headers: { ...extra, "X-CSRFToken": csrfToken() },
  };
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), GIVE_UP_AFTER_MS);
  try {
    const response = await fetch(url, { headers: extra, ...posting, signal: patience.signal });
    // A large answer on a slow line takes as long as it needs.
    if (!posting) clearTimeout(timer);
    const { ok, status, headers } = response;
    const text = await response.text();
    return NO_SERVER.includes(status) ? null : { ok, status, headers, text };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

/** By its ticket the server knows a request that comes a second time. */
export function newTicket(bytes = TICKET_BYTES) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Answer} answer */
export function contentOf({ text }) {
  const template = document.createElement("template");
  template.innerHTML = text;
  return template.content;
}

/** @param {Answer | null} answer */
export function refusalIn(answer) {
  if (!answer) return NO_ANSWER;
  const refusal = contentOf(answer).getElementById("refusal");
  return refusal?.textContent ?? gettext("The server did not accept that.");
}

/**
 * Waits longer after each failure in a row, but not once the network is back.
 * @param {number} failures
 * @returns {Promise<void>}
 */
export function pauseAfter(failures) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      globalThis.removeEventListener("online", end);
      resolve();
    };
    const timer = setTimeout(end, Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS));
    globalThis.addEventListener("online", end);
  });
}

/** Posts go one at a time, in the order asked for. */
export class Line {
  /** How many posts have joined the line so far. */
  joined = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  add(job) {
    this.joined += 1;
    const result = this.#last.then(job);
    this.#last = result.catch(() => {});
    return result;
  }

  async idle() {
    for (let awaited = null; awaited !== this.#last; ) {
      awaited = this.#last;
      await awaited;
    }
  }
}

/** Keeps one part of a page current. It never draws a stale answer, and outlasts an outage. */
export class Feed {
  #url;
  #draw;
  #line;
  #onBusy;
  #fetcher;
  /** @type {{url: string, again: boolean, done?: Promise<void>} | null} */
  #latest = null;
  #failures = 0;

  /**
   * @param {() => string | null} url gives null while the part is out of sight
   * @param {(answer: Answer) => void} draw gets any answer but a server's error
   * @param {{line?: Line, onBusy?: (busy: boolean) => void, fetcher?: Fetcher}} [options] `line`
   *   holds the posts that can change the part
   */
  constructor(url, draw, { line = new Line(), onBusy = () => {}, fetcher = ask } = {}) {
    this.#url = url;
    this.#draw = draw;
    this.#line = line;
    this.#onBusy = onBusy;
    this.#fetcher = fetcher;
  }

  get isFailing() {
    return this.#failures > 0;
  }

  /** Calls that pile up behind a slow request for the same address count as one. */
  refresh() {
    const url = this.#url();
    if (url === null) this.drop();
    else if (url === this.#latest?.url) this.#latest.again = true;
    else {
      /** @type {{url: string, again: boolean, done?: Promise<void>}} */
      const run = { url, again: true };
      this.#latest = run;
      this.#onBusy(true);
      run.done = this.#follow(run).finally(() => this.#latest === run && this.drop());
    }
    return this.settled();
  }

  /** Whatever is on its way will not be drawn. */
  drop() {
    this.#latest = null;
    this.#onBusy(false);
  }

  /** Resolves once no request is under way, because the part is drawn or the last try failed. */
  async settled() {
    while (this.#latest) await this.#latest.done;
  }

  /** @param {{url: string, again: boolean}} run */
  async #follow(run) {
    while (run.again) {
      await this.#line.idle();
      if (this.#latest !== run) return;
      run.again = false;
      const joined = this.#line.joined;
      const answer = await this.#fetcher(run.url);
      if (this.#latest !== run) return;
      if (joined !== this.#line.joined) {
        run.again = true;
      } else if (answer && answer.status < 500) {
        this.#failures = 0;
        this.#draw(answer);
      } else if (!run.again) {
        this.#retry();
      }
    }
    // At once, so that a call which comes before this promise settles starts a run of its own.
    if (this.#latest === run) this.drop();
  }

  async #retry() {
    this.#failures += 1;
    const failures = this.#failures;
    await pauseAfter(failures);
    if (failures === this.#failures) this.refresh();
  }
}
