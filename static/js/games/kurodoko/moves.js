// What each action means on a Kurodoko board.

import { asSeen, ray } from "../../core/board.js";
import { DOT, EMPTY, SHADED, neighbours } from "./rules.js";

/** @import {Change} from "../../core/position.js" */
/** @import {Game, Scene} from "../game.js" */

/** @type {Game["respond"]} */
export function respond(scene, action) {
  const { board, entries, cursor, pencil, selected = [] } = scene;
  const { dx = 0, dy = 0, number = 0, cells = [], shifted = false } = action;
  const targets = selected.length ? [...selected].reverse() : [cursor];
  switch (action.type) {
    case "step": {
      const to = ray(board, cursor, dx, dy)[0] ?? cursor;
      return { cursor: to, changes: shifted ? paint(scene, [cursor, to], EMPTY, DOT) : [] };
    }
    case "digit":
      return { cursor: inColumn(scene, number || 10) };
    case "press":
      if (cells.length === 1 && selected.includes(cells[0]))
        return { changes: cycle(scene, [...cells, ...selected], shifted) };
      return { cursor: cells.at(-1), changes: cycle(scene, cells, shifted) };
    case "primary":
    case "secondary":
      return { changes: cycle(scene, targets, action.type === "secondary") };
    case "alternate": {
      const from = entries[targets[0]];
      return { changes: paint(scene, targets, from, from === DOT ? EMPTY : DOT) };
    }
    case "mode":
      return { pencil: !pencil };
    case "erase":
      return { changes: [SHADED, DOT].flatMap((from) => paint(scene, targets, from, EMPTY)) };
    default:
      return null;
  }
}

/**
 * The cell of the cursor's row in this column, or else in the last, as the board is seen.
 * @type {(scene: Scene, column: number) => number}
 */
function inColumn({ board, cursor }, column) {
  const [dx, dy] = asSeen(board, [1, 0]);
  const row = [...ray(board, cursor, -dx, -dy).reverse(), cursor, ...ray(board, cursor, dx, dy)];
  return row[Math.min(column, row.length) - 1];
}

/** @type {Game["enter"]} */
export const enter = (scene, cell, entry) => paint(scene, [cell], scene.entries[cell], entry);

/**
 * Empty, shaded, dot; the Dot mode turns the cycle round. The first cell decides for a whole drag.
 * @type {(scene: Scene, cells: number[], backwards: boolean) => Change[]}
 */
function cycle(scene, cells, backwards) {
  const from = scene.entries[cells[0]];
  return paint(scene, cells, from, (from + (backwards === scene.pencil ? 1 : 2)) % 3);
}

/**
 * Changes only the cells that hold `from`, so that a drag passes over other marks.
 * @type {(scene: Scene, cells: number[], from: number, to: number) => Change[]}
 */
function paint(scene, cells, from, to) {
  const { board, entries, settings } = scene;
  /** @type {(entry: number) => (cell: number) => boolean} */
  const holds = (entry) => (cell) => board.givens[cell] === null && entries[cell] === entry;
  /** @type {(entry: number) => (cell: number) => Change} */
  const becomes = (entry) => (cell) => [cell, entry, 0];
  const painted = cells.filter(holds(from));
  const changes = painted.map(becomes(to));
  if (!settings.autoDot) return changes;
  const beside = painted.flatMap((cell) => neighbours(board)[cell]);
  if (to === SHADED) return [...beside.filter(holds(EMPTY)).map(becomes(DOT)), ...changes];
  // The dots that came with a shaded cell go with it, unless another still calls for them.
  const stale = (from === SHADED ? beside : []).filter(
    (cell) =>
      holds(DOT)(cell) &&
      isAutomatic(scene, cell) &&
      neighbours(board)[cell].every(
        (other) => entries[other] !== SHADED || painted.includes(other),
      ),
  );
  return [...stale.map(becomes(EMPTY)), ...changes];
}

/**
 * Whether the move that dotted a cell also shaded one beside it.
 * @type {(scene: Scene, dot: number) => boolean}
 */
function isAutomatic({ board, played = [] }, dot) {
  const move =
    [...played]
      .reverse()
      .find((edits) => edits.some(([cell, entry, , old]) => cell === dot && entry !== old)) ?? [];
  return move.some(([cell, entry]) => entry === SHADED && neighbours(board)[dot].includes(cell));
}
