import assert from "node:assert/strict";
import { test } from "node:test";

import { nextChart, progressOf, unfinishedGames } from "../../static/js/atlas/progress.js";
import { isFound } from "../../static/js/atlas/search.js";

const RANKED = { time_ms: 5000, ranked: true, reason: null };

const attemptAt = (number, result = null) => ({
  puzzle: `yakazu/4x4:${number}`,
  names: [],
  chart: { reference: `yakazu/${number}` },
  result,
});
const serverState = (result) => ({ best: null, mine: { result } });

test("the server's word on a result and its claim wins over the browser's", () => {
  const attempt = attemptAt(1, RANKED);
  const claimed = { ...RANKED, time_ms: 5200, name: "Ada", claimable: false };
  assert.equal(progressOf(attempt, undefined).unclaimed, true);
  assert.deepEqual(progressOf(attempt, serverState(claimed)), {
    state: "solved",
    result: claimed,
    unclaimed: false,
  });
});

test("a time that the server does not have is kept, and cannot be claimed", () => {
  for (const server of [serverState(null), { best: null, mine: null }]) {
    const expected = { state: "solved", result: RANKED, unclaimed: false };
    assert.deepEqual(progressOf(attemptAt(1, RANKED), server), expected);
  }
});

test("a game is in progress once, wherever it was begun, until either side has its finish", () => {
  const attempts = [attemptAt(1), attemptAt(2), attemptAt(3, RANKED)];
  const server = new Map([
    ["yakazu/1", serverState(RANKED)],
    ["yakazu/2", serverState(null)],
    ["yakazu/3", serverState(null)],
    ["yakazu/4", serverState(null)],
    ["yakazu/5", { best: null, mine: null }],
  ]);
  assert.deepEqual(unfinishedGames(attempts, server), [
    { reference: "yakazu/2", attempt: attempts[1] },
    { reference: "yakazu/4" },
  ]);
});

test("the next chart follows the latest solve, goes round, and skips what is put away", () => {
  assert.equal(nextChart(5, [], []), 1);
  assert.equal(nextChart(5, [3, 1], []), 4);
  assert.equal(nextChart(5, [3, 4], [5]), 1);
  assert.equal(nextChart(3, [3, 1], [2]), undefined);
});

test("a search finds a chart by its number, or by words of its title however they are typed", () => {
  const finds = (search) => isFound(search, 17, "L’Échelle roulante");
  for (const search of ["", " ", "17", "１７", "#017", "chart 17", "l'echelle", "ROUL éch"])
    assert.ok(finds(search), search);
  for (const search of ["1", "170", "échelles", ".*"]) assert.ok(!finds(search), search);
  assert.ok(isFound("ﾗﾝﾌﾟ", 1, "最初のランプ"));
});
