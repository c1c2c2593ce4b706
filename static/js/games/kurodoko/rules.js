// Shaded cells never touch, the others stay joined, and each clue sees its number of unshaded
// cells along its row and column, itself counted once.

import { DIRECTIONS, perBoard, ray } from "../../core/board.js";

/** @import {Board} from "../../core/board.js" */
/** @import {Game} from "../game.js" */

export const [EMPTY, SHADED, DOT] = [0, 1, 2];

export const neighbours = perBoard((board) =>
  board.givens.map((_, cell) => DIRECTIONS.flatMap((way) => ray(board, cell, ...way).slice(0, 1))),
);

/** Each numbered cell's four rays. A circle without a number is no clue. */
const raysOfClues = perBoard(
  (board) =>
    new Map(
      board.givens.flatMap((given, cell) =>
        given ? [[cell, DIRECTIONS.map((way) => ray(board, cell, ...way))]] : [],
      ),
    ),
);

/**
 * What a clue sees: `cells` if every empty cell stays white, and `sure` of them whatever happens.
 * @param {Board} board
 * @param {number[]} entries
 * @param {number} clue
 */
export function sight(board, entries, clue) {
  const cells = [clue];
  let sure = 1;
  for (const line of raysOfClues(board).get(clue) ?? []) {
    let unbroken = true;
    for (const cell of line) {
      if (entries[cell] === SHADED) break;
      cells.push(cell);
      unbroken &&= entries[cell] === DOT || board.givens[cell] !== null;
      if (unbroken) sure++;
    }
  }
  return { cells, sure };
}

/**
 * The joined regions of unshaded cells, the main one first.
 * @param {Board} board
 * @param {number[]} entries
 */
function regions(board, entries) {
  const beside = neighbours(board);
  const taken = entries.map((entry) => entry === SHADED);
  const found = [];
  for (let start = taken.indexOf(false); start >= 0; start = taken.indexOf(false, start)) {
    const region = [start];
    taken[start] = true;
    for (const cell of region) {
      for (const other of beside[cell]) {
        if (!taken[other]) region.push(other);
        taken[other] = true;
      }
    }
    found.push(region);
  }
  return found.sort((a, b) => b.length - a.length);
}

/** @type {Game["violations"]} */
export function violations(board, entries) {
  /** @type {import("../game.js").Violation[]} */
  const found = [];
  neighbours(board).forEach((beside, cell) => {
    if (entries[cell] !== SHADED) return;
    for (const other of beside) {
      if (other > cell && entries[other] === SHADED)
        found.push({ rule: "touching", cells: [cell, other] });
    }
  });
  for (const region of regions(board, entries).slice(1)) {
    found.push({ rule: "cut_off", cells: region.sort((a, b) => a - b) });
  }
  for (const clue of raysOfClues(board).keys()) {
    const { cells, sure } = sight(board, entries, clue);
    const number = Number(board.givens[clue]);
    if (cells.length < number) found.push({ rule: "sees_too_few", cells: [clue] });
    if (sure > number) found.push({ rule: "sees_too_many", cells: [clue] });
  }
  return found;
}

/** @type {Game["unfinished"]} */
export const unfinished = (board, entries) =>
  [...raysOfClues(board).keys()].filter(
    (clue) => sight(board, entries, clue).cells.length > Number(board.givens[clue]),
  );
