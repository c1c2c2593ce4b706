import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

const { nextIndex, numbersIn, playPath } = await import("../../static/js/sets/state.js");

test("chart numbers are read however they are separated", () => {
  assert.deepEqual(numbersIn(" 1 - 3, 8;１０ 6–5,"), [1, 2, 3, 8, 10, 6, 5]);
  for (const text of ["  ", "1-", "a", "1.5", "1-2-3"])
    assert.throws(() => numbersIn(text), /such as/);
});

test("the next puzzle is the first unfinished one after this, going round", () => {
  const puzzles = ["/a/1", "/a/5x5?seed=1", "/a/3"].map((path) => ({ puzzle: { path } }));
  /** @type {(...times: unknown[]) => any} */
  const set = (...times) => ({
    id: "x",
    puzzles,
    standings: [{ yours: true, times }],
  });
  assert.equal(nextIndex(set({}, null, null)), 1);
  assert.equal(nextIndex(set(null, null, {}), 1), 0);
  assert.equal(nextIndex(set({}, null, {}), 1), -1);
  assert.equal(playPath(set(), 1), "/a/5x5?seed=1&set=x");
});
