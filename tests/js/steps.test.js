import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { changed, maskOf } from "../../static/js/core/position.js";
import { changesOf, flagStep, positionDuring } from "../../static/js/core/steps.js";

const step = (parts) => ({
  because: [],
  entries: [],
  strikes: [],
  notes: [],
  trial: [],
  clash: [],
  ...parts,
});
const position = (entries, notes) => ({ entries, notes: notes.map(maskOf) });
const after = (before, taken) => changed(before, changesOf(before, taken));

const STRIKE_1 = step({
  strikes: [[0, 1]],
  notes: [
    [0, [1, 2, 3]],
    [1, [1, 2]],
  ],
});

test("an entry replaces its cell's notes, and writes no others", () => {
  const entering = { ...STRIKE_1, strikes: [], entries: [[0, 2]] };
  assert.deepEqual(after(position([0, 0], [[1, 2], []]), entering), position([2, 0], [[], []]));
});

test("a strike writes all that is left in every cell of its picture, whatever was noted", () => {
  const whole = position([0, 0, 0], [[2, 3], [1, 2], [4]]);
  for (const notes of [[], [1, 3], [1, 4]]) {
    assert.deepEqual(after(position([0, 0, 0], [notes, notes, [4]]), STRIKE_1), whole);
  }
});

test("a strike leaves a filled cell alone", () => {
  assert.deepEqual(changesOf(position([3, 1], [[], []]), STRIKE_1), []);
});

test("a step is drawn with its candidates, trial and entries, on a copy", () => {
  const bare = () => position([0, 0, 0], [[], [], []]);
  const before = bare();
  const shown = positionDuring(
    before,
    step({ notes: [[0, [1, 2]]], trial: [[1, 3]], entries: [[2, 1]] }),
  );
  assert.deepEqual(shown, position([0, 3, 1], [[1, 2], [], []]));
  assert.deepEqual(before, bare());
});

test("each part of a step is flagged once, and said aloud", () => {
  const looks = Array.from({ length: 3 }, () => ({ flags: "cell", label: "empty" }));
  flagStep(
    looks,
    step({
      because: [0],
      strikes: [
        [1, 1],
        [1, 2],
      ],
    }),
  );
  assert.deepEqual(looks, [
    { flags: "cell reason", label: "empty, part of the reason" },
    { flags: "cell deduced", label: "empty, the answer", struck: maskOf([1, 2]) },
    { flags: "cell", label: "empty" },
  ]);
});

test("a chain's cells are numbered, and what it refutes never looks like an answer", () => {
  const looks = Array.from({ length: 3 }, () => ({ flags: "cell", label: "4" }));
  const trial = [
    [1, 4],
    [0, 4],
  ];
  flagStep(looks, step({ trial, clash: [2], strikes: [[1, 4]] }));
  assert.deepEqual(looks, [
    { flags: "cell trial", label: "4, tried, step 2 of the chain", order: 2 },
    { flags: "cell trial refuted", label: "4, tried, step 1 of the chain, ruled out", order: 1 },
    { flags: "cell wrong", label: "4, where it would fail" },
  ]);
});
