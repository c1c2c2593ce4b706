import assert from "node:assert/strict";
import { test } from "node:test";

import { figuresByKind } from "../../static/js/me/figures.js";

const solve = (size, level, time_ms, ranked = true) => ({
  puzzle: { game: "kurodoko", size, level },
  result: { time_ms, ranked },
});

test("each size and level has a best of all, and an average of the last five that ranked", () => {
  const solves = [
    solve("12x8", "easy", 70),
    solve("9x6", "hard", 90),
    solve("9x6", "easy", 1, false),
    ...[20, 30, 40, 50, 60, 10].map((ms) => solve("9x6", "easy", ms)),
  ];
  assert.deepEqual(
    figuresByKind(solves).map(({ puzzle, best, average }) => [
      puzzle.size,
      puzzle.level,
      best,
      average,
    ]),
    [
      ["9x6", "easy", 10, 40],
      ["9x6", "hard", 90, null],
      ["12x8", "easy", 70, null],
    ],
  );
});
