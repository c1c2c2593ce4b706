import { clearStorage } from "./page.js";
import { YAKAZU, gameNamed } from "./playing.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { ApiError } from "../../static/js/net/errors.js";
import { addFinish, addModes, deliver, waiting } from "../../static/js/play/outbox.js";
import { SaveSlot } from "../../static/js/play/save-slot.js";
import { Session } from "../../static/js/play/session.js";
import { historyOf } from "../../static/js/room/logs.js";
import { MoveSender } from "../../static/js/room/moves.js";
import { finishRound, race } from "../../static/js/room/sending.js";
import { Progress } from "../../static/js/run/progress.js";
import { savedRun, slotOf } from "../../static/js/run/saved.js";
import { run } from "../../static/js/run/sending.js";
import { read, remove, write } from "../../static/js/storage/storage.js";

const game = gameNamed("yakazu");
const board = game.readBoard(YAKAZU.split("/")[1]);
const LOG = [
  [10, 1, 2],
  [20, 2, 1],
  [30, 3, 1],
];

/** The requests made so far. Each ends only when the test answers it. */
let requests;
const bodies = () => requests.map(({ body }) => body);
const news = () => read("news", ({ sentences }) => sentences) ?? [];
const refusal = (code) => ({ error: { code, message: "No." } });
const answer = (body, status = 200) =>
  settle(
    requests.at(-1).resolve({ ok: status === 200, status, headers: new Map(), json: () => body }),
  );
const reconnect = () => settle(globalThis.dispatchEvent(new Event("online")));

addModes({ race, run });
beforeEach(() => {
  clearStorage();
  requests = [];
  globalThis.fetch = (url, { body }) =>
    new Promise((resolve) => requests.push({ url, body: JSON.parse(body), resolve }));
});

test("finishes go in order, each until it is answered, and the first of a number stands", async () => {
  const solve = (number, moves) => addFinish({ mode: "run", play: "runs/7", number, moves });
  const done = solve(1, LOG);
  await settle([solve(2, []), solve(1, [])]);
  await answer(refusal("unavailable"), 503).then(reconnect);
  await answer("A proxy's own page.", 404).then(reconnect);
  assert.equal(waiting("runs/7").length, 2);
  await answer({});
  await answer(refusal("run_over"), 409);
  await done;
  const first = { number: 1, moves: LOG };
  assert.deepEqual(bodies(), [first, first, first, { number: 2, moves: [] }]);
  assert.deepEqual(waiting(), []);
  assert.deepEqual(news(), ["Puzzle 2 of your sprint reached the server too late to count."]);
});

test("a finish is not sent again once it has left the outbox", async () => {
  const done = addFinish({ mode: "run", play: "runs/7", number: 1, moves: LOG });
  await settle().then(() => answer({}, 502));
  remove("outbox.runs/7/1");
  await reconnect().then(() => done);
  assert.equal(requests.length, 1);
});

test("a race's finish sends its new moves, or all if those do not add up, and is told", async () => {
  for (const [first, status, last, told] of [
    [refusal("missing_moves"), 409, { time_ms: 9, late: true }, /finish in a race arrived late/],
    [{ time_ms: null }, 200, { time_ms: 12_300 }, /has arrived. Your time is 0:12.3/],
    [{ time_ms: null }, 200, { time_ms: 9, too_fast: true }, /too fast to count/],
    [refusal("missing_moves"), 409, refusal("removed"), /could not be confirmed. No./],
  ]) {
    const done = addFinish({ mode: "race", play: "rooms/CDF234", number: 2, moves: LOG, after: 2 });
    await settle().then(() => answer(first, status));
    await answer(last, last.error ? 403 : 200).then(() => done);
    assert.deepEqual(bodies().slice(-2), [
      { round: 2, after: 2, moves: LOG.slice(2) },
      { round: 2, after: 0, moves: LOG },
    ]);
    assert.match(news().at(-1), told);
  }
});

test("only the first try of a finish that was just made says that it has not waited", async () => {
  finishRound("CDF234", 1, LOG, 0, true);
  await settle().then(() => answer({}, 502));
  await reconnect().then(() => answer({ time_ms: 9 }));
  assert.deepEqual(
    requests.map(({ url }) => url.split("?")[1]),
    ["waited=false", "waited=true"],
  );
});

test("a racer's new moves go together, and with none it still says that it is there", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [log, posts, solving] = [LOG.slice(0, 1), [], new AbortController()];
  let failure = null;
  async function post({ after, moves }) {
    posts.push([after, moves.length]);
    if (failure) throw failure;
  }
  const sender = new MoveSender(post, () => log, [LOG[0], [15, 2, 3]]);
  const running = sender.run(solving.signal);
  const later = async (ms) => settle(mock.timers.tick(ms)).then(() => posts.join(" "));
  assert.equal(await later(2999), "");
  assert.equal(await later(1), "1,0");
  sender.wake(log.push(LOG[1], LOG[2]));
  failure = new ApiError(0, "out_of_reach", "");
  assert.equal(await later(200), "1,0 1,2");
  failure = null;
  sender.wake(log.push([40, 4, 3]));
  assert.equal(await later(500), "1,0 1,2 1,3");
  await later(200);
  solving.abort();
  await assert.rejects(running, { name: "AbortError" });
  assert.equal(await later(9000), "1,0 1,2 1,3");
});

test("a session goes on from the longer game, and takes in another tab's moves", () => {
  const open = (owner, log) =>
    new Session(game, board, {
      slot: new SaveSlot("race", { owner }),
      history: historyOf(board, log),
    });
  const first = open("a", LOG.slice(0, 2));
  first.history.play([[4, 0, 6]], 25);
  first.save(first.history);
  assert.equal(open("a", LOG.slice(0, 2)).history.position.notes[4], 6);
  assert.deepEqual(open("b", []).history.log, []);
  const ahead = open("a", LOG);
  assert.deepEqual(ahead.history.log, LOG);
  ahead.save(ahead.history);
  assert.deepEqual(first.history.log, LOG);
  assert.equal(first.history, first.history);
});

test("a run goes one board past the server, then waits for it, and never goes back", () => {
  const progress = new Progress();
  const sync = (solved) => progress.sync({ solved, boards: [`b${solved + 1}`, `b${solved + 2}`] });
  sync(0);
  progress.reach(1);
  assert.equal(progress.board, "b2");
  progress.reach(2);
  assert.deepEqual([progress.board, progress.solved], [null, 2]);
  sync(1);
  assert.equal(progress.board, "b3");
  sync(4);
  assert.equal(progress.board, "b5");
});

test("a run that release 1.1.0 saved keeps its unsent solves and its moves", async () => {
  const unsent = [{ number: 1, moves: LOG }];
  write("run.yakazu", { run: 7, number: 2, unsent, game: historyOf(board, LOG).save() });
  assert.deepEqual([savedRun("yakazu"), savedRun("yakazu")], [7, 7]);
  await settle().then(() => answer({}));
  await deliver("runs/7");
  assert.deepEqual(bodies(), unsent);
  assert.deepEqual(new Session(game, board, { slot: slotOf("yakazu", 7, 2) }).history.log, LOG);
  write("run.yakazu", { run: 7, unsent: 5 });
  assert.equal(savedRun("yakazu"), null);
});
