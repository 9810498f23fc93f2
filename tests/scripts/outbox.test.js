import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../static/play/outbox.js";

const change = (url, more) => ({ url, seen: { step: 3, revision: 0 }, ...more });

/** The server gives `answers` in turn. */
function outboxWith(...answers) {
  const posts = [];
  const deliver = async ({ url }, { revision }) => {
    posts.push(`${url}@${revision}`);
    return answers.shift();
  };
  return { posts, outbox: new Outbox(deliver, async () => {}) };
}

const addAll = (outbox, ...changes) => Promise.all(changes.map((one) => outbox.add(one)));

test("changes made on one board follow each other's revisions", async () => {
  const { posts, outbox } = outboxWith(true, false, true);
  const fates = await addAll(outbox, change("a"), change("b"), change("c"));
  assert.deepEqual(fates, ["saved", "refused", "saved"]);
  assert.deepEqual(posts, ["a@0", "b@1", "c@1"]);
});

test("an exact change names the very board that was seen", async () => {
  const { posts, outbox } = outboxWith(true, false);
  await addAll(outbox, change("a"), change("b", { exact: true }));
  assert.deepEqual(posts, ["a@0", "b@0"]);
});

test("an unanswered change is late, and goes again before those behind it", async () => {
  const { posts, outbox } = outboxWith(null, null, true, true);
  const lateness = [];
  outbox.addEventListener("change", () => lateness.push(outbox.isLate));
  await addAll(outbox, change("a"), change("b"));
  assert.deepEqual(posts, ["a@0", "a@0", "a@0", "b@1"]);
  assert.deepEqual([lateness[0], lateness.includes(true), lateness.at(-1)], [false, true, false]);
});

test("a refusal holds back the send behind it", async () => {
  const { posts, outbox } = outboxWith(false);
  const fates = await addAll(outbox, change("a"), change("send", { sends: true }));
  assert.deepEqual([fates, posts], [["refused", "held back"], ["a@0"]]);
});

test("discarded changes are not sent again", async () => {
  const { posts, outbox } = outboxWith(null);
  outbox.addEventListener("change", () => outbox.isLate && outbox.discard());
  assert.deepEqual(await addAll(outbox, change("a"), change("b")), ["discarded", "discarded"]);
  assert.deepEqual(posts, ["a@0"]);
});

test("a reloaded page goes on from where its own changes had led", async () => {
  const { posts, outbox } = outboxWith(true);
  await outbox.restore({ waiting: [change("b")], own: ["3 0", "2 1"] });
  assert.deepEqual(posts, ["b@1"]);
});
