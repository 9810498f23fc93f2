// @ts-check
/** Fetches the parts of a board that are wanted at the same moment in one request. */

import { ask } from "../site/requests.js";

/**
 * @import { Answer } from "../site/requests.js"
 * @typedef {{url: string, part: string, resolve: (answer: Answer | null) => void}} Wish
 */

const PART = /^(\/matches\/[^/]+\/)(scene\/|panels\/.+)$/;

/** @type {Wish[]} */
let wishes = [];

/** @param {string} url */
const pathOf = (url) => url.split("?")[0];

/**
 * Answers as `ask` would.
 * @param {string} url
 * @returns {Promise<Answer | null>}
 */
export function askTogether(url) {
  const [, page, part] = url.match(PART) ?? [];
  // The server draws each panel once a request.
  if (!part || wishes.some((wish) => pathOf(wish.url) === pathOf(url))) return ask(url);
  if (!wishes.length) afterThisTask(() => send(page));
  return new Promise((resolve) => wishes.push({ url, part, resolve }));
}

/**
 * A timer would be held back in a hidden tab.
 * @param {() => void} job
 */
function afterThisTask(job) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    job();
  };
  port2.postMessage(null);
}

/** @param {string} page */
async function send(page) {
  const sent = wishes;
  wishes = [];
  if (sent.length > 1) {
    const query = new URLSearchParams(sent.map(({ part }) => ["part", part]));
    const answer = await ask(`${page}parts/?${query}`);
    const texts = answer && textsIn(answer);
    if (!answer || texts) {
      for (const [n, { resolve }] of sent.entries()) {
        resolve(answer && texts && { ...answer, text: texts[n] });
      }
      return;
    }
  }
  // Asked for singly, a part that fails holds back no other.
  for (const { url, resolve } of sent) ask(url).then(resolve);
}

/**
 * @param {Answer} answer
 * @returns {string[] | null}
 */
function textsIn({ ok, headers, text }) {
  return ok && headers.get("Content-Type") === "application/json" ? JSON.parse(text) : null;
}
