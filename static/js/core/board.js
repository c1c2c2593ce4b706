// A board is a size and its givens. Its ID is "WxH:" and the givens in reading order, with a to z
// standing for 1 to 26 empty cells.

import { t } from "./messages.js";

/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {(number | null)[]} givens null where the player may enter something
 * @property {boolean} [transposed] whether it is shown with its rows as columns. That changes what
 *   is drawn and said, and never a cell's number, an ID or a move.
 */

export const MAX_SIDE = 64;

/** @param {string} letter */
export const gapOf = (letter) => letter.charCodeAt(0) - 96;

/** @param {number} length */
export const lettersFor = (length) =>
  "z".repeat(Math.floor(length / 26)) +
  (length % 26 ? String.fromCharCode(96 + (length % 26)) : "");

/**
 * @param {string} id
 * @param {RegExp} given matches one given, and begins with its number
 * @returns {Board}
 */
export function readId(id, given) {
  const [, across, down, cells = ""] = /^(\d+)(?:x(\d+))?:(.*)$/.exec(id) ?? [];
  const [width, height] = [Number(across), Number(down ?? across)];
  const tokens = cells.match(new RegExp(`[a-z]|${given.source}`, "g")) ?? [];
  const givens = tokens.flatMap((token) =>
    token >= "a" ? Array(gapOf(token)).fill(null) : [parseInt(token)],
  );
  const complete = tokens.join("") === cells && givens.length === width * height;
  if (!complete || !givens.length || Math.max(width, height) > MAX_SIDE) {
    throw new Error(t("board-id-incomplete"));
  }
  return { width, height, givens };
}

/**
 * @param {Board} board
 * @param {string} between what separates two givens with no gap between them
 */
export function writeId({ width, height, givens }, between) {
  const cells = givens
    .map((given, cell) => {
      if (given === null) return ".";
      return cell && givens[cell - 1] !== null ? between + given : given;
    })
    .join("");
  return `${width}x${height}:${cells.replace(/\.+/g, (gap) => lettersFor(gap.length))}`;
}

/**
 * The cells from this one to the edge, nearest first.
 * @param {Board} board
 * @param {number} cell
 * @param {number} dx
 * @param {number} dy
 */
export function ray({ width, height }, cell, dx, dy) {
  const cells = [];
  let [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
  for (; x >= 0 && x < width && y >= 0 && y < height; x += dx, y += dy) cells.push(y * width + x);
  return cells;
}

/** @type {[number, number][]} */
export const DIRECTIONS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/**
 * Puts a pair of things, one for across and one for down, in the order in which they are seen.
 * @template T
 * @param {Board} board
 * @param {T[]} pair
 */
export const asSeen = ({ transposed }, pair) => (transposed ? [pair[1], pair[0]] : pair);

/**
 * Where a cell is seen, counting from 1.
 * @type {(board: Board, cell: number) => {row: number, column: number}}
 */
export function rowAndColumn(board, cell) {
  const [x, y] = asSeen(board, [cell % board.width, Math.floor(cell / board.width)]);
  return { row: y + 1, column: x + 1 };
}

/** @type {(board: Board, cell: number) => string} */
export const placeOf = (board, cell) => t("cell-place", rowAndColumn(board, cell));

/**
 * Caches a function's result for each board.
 * @template T
 * @param {(board: Board) => T} compute
 * @returns {(board: Board) => T}
 */
export function perBoard(compute) {
  const known = new WeakMap();
  return (board) => known.get(board) ?? known.set(board, compute(board)).get(board);
}
