// A position is what the player has put on the board. A cell's notes are a mask: bit n is note n.

/** @import {Board} from "./board.js" */
/** @import {Logged} from "./history.js" */

/** @typedef {{entries: number[], notes: number[], colours?: number[]}} Position */
/** @typedef {[cell: number, entry: number, notes: number, colour?: number]} Change without a colour, the cell keeps its own */

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number[]} numbers */
export const maskOf = (numbers) => numbers.reduce((mask, number) => mask | (1 << number), 0);

/** @param {number} mask */
export const numbersIn = (mask) => NUMBERS.filter((number) => mask & (1 << number));

/**
 * @param {Board} board
 * @returns {Position}
 */
export const blank = ({ givens }) => ({ entries: givens.map(() => 0), notes: givens.map(() => 0) });

/**
 * @param {Position} position
 * @param {Change[]} changes
 * @returns {Position}
 */
export function changed(position, changes) {
  const [entries, notes] = [[...position.entries], [...position.notes]];
  let colours = position.colours && [...position.colours];
  for (const [cell, entry, noted, colour] of changes) {
    [entries[cell], notes[cell]] = [entry, noted];
    if (colour !== undefined) (colours ??= entries.map(() => 0))[cell] = colour;
  }
  return colours?.some(Boolean) ? { entries, notes, colours } : { entries, notes };
}

/**
 * What it takes to get from one position to another.
 * @param {Position} from
 * @param {Position} to
 * @returns {Change[]}
 */
export function difference(from, to) {
  /** @type {Change[]} */
  const changes = [];
  to.entries.forEach((entry, cell) => {
    const notes = to.notes[cell];
    const colour = to.colours?.[cell] ?? 0;
    if (colour !== (from.colours?.[cell] ?? 0)) changes.push([cell, entry, notes, colour]);
    else if (entry !== from.entries[cell] || notes !== from.notes[cell])
      changes.push([cell, entry, notes]);
  });
  return changes;
}

/** Where a log of moves leads. It holds no notes. @type {(board: Board, log: Logged[]) => Position} */
export function positionAfter(board, log) {
  const position = blank(board);
  for (const [, cell, value] of log) position.entries[cell] = value;
  return position;
}
