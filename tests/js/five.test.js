import assert from "node:assert/strict";
import { test } from "node:test";

import { droppedFrom } from "../../static/js/rated/five.js";

test("an average of five drops the fastest and the slowest, and a failure is the slowest", () => {
  assert.deepEqual(droppedFrom([30, 9, 100, 20, 40]), [1, 2]);
  assert.deepEqual(droppedFrom([30, null, 100, 20, 40]), [3, 1]);
  assert.deepEqual(droppedFrom([null, null, 100, 20, 40]), [3, 1]);
});

test("equal times drop two different solves, and fewer than five drop none", () => {
  assert.deepEqual(droppedFrom([7, 7, 7, 7, 7]), [0, 4]);
  assert.deepEqual(droppedFrom([30, 9, 100, 20]), []);
});
