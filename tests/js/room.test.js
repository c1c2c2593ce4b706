import { forSeeds } from "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { History } from "../../static/js/core/history.js";
import { longerHistory, historyOf } from "../../static/js/room/logs.js";
import { Sender } from "../../static/js/room/sender.js";
import { around, onPoints, ranked, screenOf } from "../../static/js/room/state.js";
import { dealText, newsOf } from "../../static/js/room/text.js";

const player = (id, more) => ({
  ...{ id, name: `P${id}`, progress: 0, time_ms: null, place: null, points: 0 },
  ...more,
});
const finisher = (id, place) => player(id, { place, progress: 1, time_ms: 1000 * place });
const room = (state, players, you = { id: 1, racing: true }) => ({ state, round: 1, players, you });

test("only a racer with a board to solve is shown it, and never on a projector", () => {
  const playing = room("playing", [player(1), finisher(2, 1)]);
  assert.equal(screenOf(playing, false), "race");
  assert.equal(screenOf(playing, true), "overview");
  assert.equal(screenOf({ ...playing, you: { id: 2, racing: true } }, false), "overview");
  assert.equal(screenOf({ ...playing, you: { id: 3, racing: false } }, false), "overview");
  assert.equal(screenOf({ ...playing, you: null }, false), "door");
  assert.equal(screenOf({ ...playing, you: null, state: "countdown" }, true), "countdown");
});

test("finishers rank ahead of any progress, and those who are level share a rank", () => {
  const players = [
    player(1, { progress: 0.5, points: 9 }),
    player(2, { progress: 0.99 }),
    finisher(3, 2),
    player(4, { progress: 0.5 }),
    finisher(5, 1),
  ];
  const told = (list) => list.map(({ id, rank }) => `${id}:${rank}`).join(" ");
  assert.equal(told(ranked(players)), "5:1 3:2 2:3 1:4 4:4");
  assert.equal(told(ranked(players, onPoints)), "1:1 5:2 3:2 2:2 4:2");
});

test("the rivals on show always hold the leader, the player and whoever is just ahead", () => {
  for (const count of [1, 2, 4, 5, 9, 200]) {
    const all = [...Array(count).keys()];
    for (const most of [4, 8]) {
      for (const at of all) {
        const shown = around(all, at, most);
        assert.equal(new Set(shown).size, Math.min(count, most));
        for (const wanted of [0, at, Math.max(0, at - 1)]) assert.ok(shown.includes(wanted));
      }
    }
  }
});

test("a round of 200 is a handful of announcements", () => {
  const ids = Array.from({ length: 200 }, (_, at) => 200 - at);
  const states = [
    ...ids.map((_, at) =>
      room(
        "waiting",
        ids.slice(0, at + 1).map((id) => player(id)),
      ),
    ),
    room(
      "countdown",
      ids.map((id) => player(id)),
    ),
    ...ids.map((_, done) =>
      room(
        "playing",
        ids.map((id, at) =>
          at < done ? finisher(id, at + 1) : player(id, { progress: done / 200 }),
        ),
      ),
    ),
    room(
      "finished",
      ids.map((id, at) => finisher(id, at + 1)),
    ),
  ];
  const news = states.slice(1).flatMap((state, at) => newsOf(states[at], state));
  const plain = news.map((line) => line.replace(/[\u2068\u2069]/g, ""));
  assert.deepEqual(plain.slice(6), [
    "P193 joined.",
    "Go!",
    "P200 finished in 0:01.0, in place 1.",
    "P199 finished in 0:02.0, in place 2.",
    "P198 finished in 0:03.0, in place 3.",
    "You finished in 3:20.0. That is place 200 of 200.",
    "The round is over.",
  ]);
});

test("a kind of puzzle is named with or without a level", () => {
  assert.equal(dealText("yakazu/5x5-easy"), "Yakazu 5×5, easy");
  assert.equal(dealText("kurodoko/9x6"), "Kurodoko 9×6");
});

test("a game rebuilt from the server's log goes on, and can be saved, as the first would", () => {
  const board = { width: 3, height: 2, givens: Array(6).fill(null) };
  forSeeds(50, ({ below }) => {
    const played = new History(board);
    for (let ms = 0; ms < 30; ms += below(2)) {
      if (below(4)) played.play([[below(6), below(4), below(2) * 2]], ms);
      else played.undo(ms);
    }
    const rebuilt = History.restore(board, 9, historyOf(board, played.log).save());
    assert.deepEqual(
      [rebuilt.log, rebuilt.position.entries],
      [played.log, played.position.entries],
    );
    assert.equal(longerHistory(board, played, played.log), played);
    assert.deepEqual(longerHistory(board, new History(board), played.log).log, played.log);
  });
});

/** A sender whose requests and pauses end only when the test says so. */
function heldSender() {
  const [posts, pauses] = [[], []];
  const pause = () => new Promise((resume) => pauses.push(resume));
  const sender = new Sender({
    post: (log) => new Promise((accept, refuse) => posts.push({ log, accept, refuse })),
    rest: pause,
    afterFailure: (error) => (error === "passing" ? pause() : null),
  });
  const after = (step) => settle(step()).then(() => posts.map(({ log }) => log.join("")).join(" "));
  return { sender, posts, pauses, after };
}

test("moves made during a request or a rest go together, in the next one", async () => {
  const { sender, posts, pauses, after } = heldSender();
  sender.send([1]);
  sender.send([1, 2]);
  await after(posts[0].accept);
  assert.equal(await after(() => sender.send([1, 2, 3])), "1");
  assert.equal(await after(pauses[0]), "1 123");
  await after(posts[1].accept);
  assert.equal(await after(pauses[1]), "1 123");
});

test("a finish waits for no rest, outlives an undo, and is sent until it arrives", async () => {
  const { sender, posts, pauses, after } = heldSender();
  sender.send([1]);
  await after(posts[0].accept);
  assert.equal(await after(() => sender.send([1, 2], true)), "1 12");
  sender.send([1, 2, 3]);
  await after(() => posts[1].refuse("passing"));
  assert.equal(await after(pauses[1]), "1 12 12");
  await after(posts[2].accept);
  assert.equal(await after(pauses[2]), "1 12 12");
});

test("a log is not sent again once it is refused for good, or its round has gone", async () => {
  const refused = heldSender();
  refused.sender.send([1], true);
  await refused.after(() => refused.posts[0].refuse("wrong round"));
  assert.equal(await refused.after(refused.pauses[0]), "1");

  const { sender, posts, pauses, after } = heldSender();
  sender.send([1], true);
  await after(() => posts[0].refuse("passing"));
  sender.stop();
  assert.equal(await after(pauses[0]), "1");
});
