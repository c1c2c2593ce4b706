import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { Progress } from "../../static/js/run/progress.js";

const serverState = (solved, id = 7) => ({
  id,
  solved,
  boards: [`b${solved + 1}`, `b${solved + 2}`],
});
const reloaded = (progress, server) =>
  new Progress(server, Progress.check(JSON.parse(JSON.stringify(progress.save()))));

test("play goes one board past the server, then waits for it", () => {
  const progress = new Progress(serverState(0));
  progress.solve([[1, 2, 3]]);
  assert.equal(progress.board, "b2");
  progress.solve([]);
  assert.deepEqual([progress.board, progress.solved], [null, 2]);
  progress.hear(serverState(1));
  assert.deepEqual([progress.board, progress.unsent], ["b3", [{ number: 2, moves: [] }]]);
});

test("a reload keeps the unsent solves and the moves, unless the server has gone on", () => {
  const progress = new Progress(serverState(0));
  progress.solve([[1, 2, 3]]);
  progress.game = { log: [] };
  const state = (server) => {
    const { board, unsent, game } = reloaded(progress, server);
    return [board, unsent.length, game];
  };
  assert.deepEqual(state(serverState(0)), ["b2", 1, { log: [] }]);
  assert.deepEqual(state(serverState(1)), ["b2", 0, { log: [] }]);
  assert.deepEqual(state(serverState(2)), ["b3", 0, null]);
  assert.deepEqual(state(serverState(0, 8)), ["b1", 0, null]);
});

test("a damaged run is refused", () => {
  assert.throws(() => Progress.check({ number: 5, unsent: [{ number: 2 }] }));
  assert.throws(() => Progress.check({ number: "1", unsent: [] }));
});
