// A run is a line of white cells between walls or edges. One of n >= 2 cells holds 1 to n once
// each; a run of one cell restricts nothing.

import { perBoard, ray } from "../../core/board.js";

/** @import {Board} from "../../core/board.js" */

export const WALL = 0;

/** @param {number} length */
const oneTo = (length) => Array.from({ length }, (_, at) => at + 1);

/** For each cell, its run across and its run down; for a wall, two empty ones. */
export const runsAt = perBoard((board) => {
  /** @type {number[][][]} */
  const runs = board.givens.map(() => [[], []]);
  board.givens.forEach((given, cell) => {
    for (const down of [0, 1]) {
      if (given === WALL || runs[cell][down].length) continue;
      const line = [cell, ...ray(board, cell, 1 - down, down)];
      const wall = line.findIndex((other) => board.givens[other] === WALL);
      const run = wall < 0 ? line : line.slice(0, wall);
      for (const member of run) runs[member][down] = run;
    }
  });
  return runs;
});

const longRuns = perBoard((board) =>
  [...new Set(runsAt(board).flat())].filter((run) => run.length > 1),
);

export const railNumbers = perBoard((board) =>
  oneTo(Math.min(9, Math.max(2, ...longRuns(board).map((run) => run.length)))),
);

/** @type {(board: Board, entries: number[], cell: number) => number} */
export const numberAt = (board, entries, cell) => board.givens[cell] ?? entries[cell];

/** @type {(board: Board, entries: number[], run: number[]) => number[]} */
export const lacking = (board, entries, run) =>
  oneTo(run.length).filter(
    (number) => !run.some((cell) => numberAt(board, entries, cell) === number),
  );

/** @type {import("../game.js").Game["violations"]} */
export function violations(board, entries) {
  const found = [];
  const tooLarge = new Set();
  for (const run of longRuns(board)) {
    const numbers = run.map((cell) => numberAt(board, entries, cell));
    for (const number of new Set(numbers)) {
      const cells = run.filter((_, at) => numbers[at] === number);
      if (number && cells.length > 1) found.push({ rule: "repeat", cells });
      if (number > run.length) cells.forEach((cell) => tooLarge.add(cell));
    }
  }
  return [...found, ...[...tooLarge].map((cell) => ({ rule: "too_large", cells: [cell] }))];
}

/** @type {import("../game.js").Game["unfinished"]} */
export const unfinished = (board, entries) =>
  board.givens.flatMap((given, cell) => (given === null && !entries[cell] ? cell : []));
