// @ts-check
/**
 * Saves a board's requests. The parts that it is about to want come with the page or the status,
 * and others that are wanted at the same moment are fetched together.
 */

import { ask } from "../site/requests.js";

/**
 * @import { Answer } from "../site/requests.js"
 * @typedef {{url: string, part: string, resolve: (answer: Answer | null) => void}} Wish
 */

const PART = /^(\/matches\/[^/]+\/)(scene\/|panels\/.+)$/;

/** @type {Wish[]} */
let wishes = [];
/** @type {Map<string, Answer>} those that came with the status now shown, until they are used */
let enclosed = new Map();
/** @type {Record<string, (() => string | null)[]>} */
const followers = { "match:draft": [], "match:step": [] };

/**
 * Notes that the board will ask for a part after an event. A wrong guess only wastes some work.
 * @param {"match:draft" | "match:step"} event
 * @param {() => string | null} url gives null while the part is out of sight
 */
export function wantAfter(event, url) {
  followers[event].push(url);
}

/**
 * The header that has a status bring those parts along.
 * @param {"match:draft" | "match:step"} event
 */
export function partsAfter(event) {
  const parts = followers[event].flatMap((url) => url()?.match(PART)?.[2] ?? []);
  return { "Match-Parts": parts.join(" ") };
}

/**
 * Takes the parts out of a page or a status that is about to be shown. Earlier ones are now stale.
 * @param {Document | DocumentFragment} content
 */
export function unpack(content) {
  const { step, revision } = content.getElementById("match")?.dataset ?? {};
  const headers = new Headers({ "Match-Moment": `${step} ${revision}` });
  enclosed = new Map();
  for (const part of content.querySelectorAll("template")) {
    if (!part.dataset.part) continue;
    const text = part.content.textContent ?? "";
    enclosed.set(part.dataset.part, { ok: true, status: 200, headers, text });
    part.remove();
  }
}

export function dropEnclosed() {
  enclosed.clear();
}

/** @param {string} url */
const pathOf = (url) => url.split("?")[0];

/**
 * Answers as `ask` would.
 * @param {string} url
 * @returns {Promise<Answer | null>}
 */
export function askTogether(url) {
  const [, page, part] = url.match(PART) ?? [];
  const answer = enclosed.get(part);
  enclosed.delete(part);
  if (answer) return Promise.resolve(answer);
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
