import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { ask, Feed, Line } from "../../static/site/requests.js";

const network = new EventTarget();
globalThis.addEventListener = network.addEventListener.bind(network);
globalThis.removeEventListener = network.removeEventListener.bind(network);

let asked;
let drawn;
let url;

beforeEach(() => {
  [asked, drawn, url] = [[], [], "a"];
  globalThis.fetch = () => new Promise((resolve, reject) => asked.push({ resolve, reject }));
});

function newFeed(options) {
  const draw = ({ text }) => drawn.push(text);
  return new Feed(() => url, draw, options);
}

async function answer(index, text, status = 200) {
  await tick();
  asked[index].resolve({ ok: status === 200, status, text: async () => text });
  await tick();
}

test("a slow answer never replaces a newer one", async () => {
  const feed = newFeed();
  feed.refresh();
  await tick();
  url = "b";
  feed.refresh();
  await answer(1, "new");
  await answer(0, "old");
  assert.deepEqual(drawn, ["new"]);
});

test("calls that pile up count as one", async () => {
  const feed = newFeed();
  feed.refresh();
  await tick();
  const all = [feed.refresh(), feed.refresh()];
  await answer(0, "first");
  await answer(1, "second");
  await Promise.all(all);
  assert.deepEqual([drawn, asked.length], [["first", "second"], 2]);
});

test("an answer from before a post is fetched again after it", async () => {
  const line = new Line();
  newFeed({ line }).refresh();
  await tick();
  line.add(() => ask("post"));
  await answer(0, "before");
  assert.equal(asked.length, 2);
  await answer(1, "posted");
  await answer(2, "after");
  assert.deepEqual(drawn, ["after"]);
});

test("a part is fetched again as soon as the network is back", async () => {
  newFeed().refresh();
  await tick();
  asked[0].reject(new TypeError());
  await tick();
  network.dispatchEvent(new Event("online"));
  await answer(1, "bad gateway", 502);
  network.dispatchEvent(new Event("online"));
  await answer(2, "back");
  assert.deepEqual(drawn, ["back"]);
});
