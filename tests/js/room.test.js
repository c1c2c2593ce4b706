import { forSeeds } from "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { History } from "../../static/js/core/history.js";
import { historyOf } from "../../static/js/room/logs.js";
import {
  around,
  asShown,
  onPoints,
  ownCode,
  ranked,
  screenOf,
} from "../../static/js/room/state.js";
import {
  dealText,
  leavingText,
  newsOf,
  outcomeText,
  ownNews,
  placeText,
} from "../../static/js/room/text.js";

const player = (id, more) => ({
  ...{ id, name: `P${id}`, progress: 0, time_ms: null, place: null, points: 0 },
  ...more,
});
const finisher = (id, place) => player(id, { place, progress: 1, time_ms: 1000 * place });
const room = (state, players, you = { id: 1, racing: true }) => ({
  state,
  round: 1,
  players,
  you,
  departed: 0,
});

test("only a racer with a board to solve is shown it, and never on a projector", () => {
  const playing = room("playing", [player(1), finisher(2, 1)]);
  assert.equal(screenOf(playing, false), "race");
  assert.equal(screenOf(playing, true), "overview");
  assert.equal(screenOf({ ...playing, you: { id: 2, racing: true } }, false), "overview");
  assert.equal(screenOf({ ...playing, you: { id: 3, racing: false } }, false), "overview");
  assert.equal(screenOf({ ...playing, you: null }, false), "door");
  assert.equal(screenOf({ ...playing, you: null, state: "countdown" }, true), "countdown");
  assert.equal(screenOf({ ...playing, you: null, hidden: true }, true), "door");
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
  });
});

test("the outcome is true when the winner has left, two are level, or a finish is late", () => {
  const late = player(1, { late: true, progress: 1, time_ms: 9 });
  const outcome = (...players) => outcomeText(room("finished", players));
  assert.equal(outcome(player(1)), "Nobody finished");
  assert.equal(outcome(late), "The round is over");
  assert.equal(outcome(finisher(2, 1), finisher(1, 1)), "A tie for first!");
  const left = { ...room("finished", [finisher(1, 2)]), departed: 1 };
  assert.equal(outcomeText(left), "The round is over");
  assert.match(placeText(left), /place 2 of 2/);
  assert.match(placeText(room("finished", [late])), /after the round had ended. It earns 1 point/);
});

test("a racer reads their own late finish, the host everyone's, and a projector nobody's", () => {
  const lateIds = (...values) =>
    asShown(...values).players.flatMap(({ id, late, time_ms }) => (late || time_ms ? id : []));
  const racers = room("finished", [player(1), player(2)], { id: 2, late_ms: 9 });
  const hosts = room("finished", [player(1, { late: true, time_ms: 9 })], { id: 3, late_ms: null });
  assert.deepEqual([lateIds(racers, false), lateIds(hosts, false)], [[2], [1]]);
  assert.deepEqual([lateIds(racers, true), lateIds(hosts, true)], [[], []]);
});

test("only those with a seat go on asking by the room's first code", () => {
  const codes = { code: "OLD", new_code: "NEW" };
  assert.equal(ownCode({ ...codes, you: { id: 1 } }), "OLD");
  assert.equal(ownCode({ ...codes, you: null }), "NEW");
});

test("leaving says what will become of the room", () => {
  const host = { id: 1, is_host: true, racing: true };
  const said = (you, ...others) => leavingText(room("waiting", [player(1), ...others], you));
  assert.match(said(host, player(2, { away: true }), player(3)), /P3. will become the host/);
  assert.match(said(host), /will have no host/);
  assert.match(said({ ...host, racing: false }, player(2)), /you stay its host/);
  assert.doesNotMatch(said({ ...host, stands_in: true }, player(2)), /host/);
});

test("a stand-in is not told that they are the host, until they are", () => {
  const [racer, standIn, host] = [{}, { is_host: true, stands_in: true }, { is_host: true }].map(
    (you) => room("waiting", [player(1)], { id: 1, ...you }),
  );
  assert.match(ownNews(racer, standIn), /start and end rounds/);
  assert.equal(ownNews(standIn, standIn), "");
  assert.equal(ownNews(standIn, host), "You are the host now.");
});
