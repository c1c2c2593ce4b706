// What each action means on a Kurodoko board.

import { ray } from "../../core/board.js";
import { DOT, EMPTY, SHADED, neighbours } from "./rules.js";

/** @import {Change} from "../../core/position.js" */
/** @import {Game, Scene} from "../game.js" */

/** @type {Game["respond"]} */
export function respond(scene, action) {
  const { board, entries, cursor, pencil } = scene;
  const { dx = 0, dy = 0, cells = [], shifted = false } = action;
  switch (action.type) {
    case "step": {
      const to = ray(board, cursor, dx, dy)[0] ?? cursor;
      return { cursor: to, changes: shifted ? paint(scene, [cursor, to], EMPTY, DOT) : [] };
    }
    case "press":
      return { cursor: cells.at(-1), changes: cycle(scene, cells, shifted) };
    case "primary":
    case "secondary":
      return { changes: cycle(scene, [cursor], action.type === "secondary") };
    case "alternate":
      return { changes: enter(scene, cursor, entries[cursor] === DOT ? EMPTY : DOT) };
    case "mode":
      return { pencil: !pencil };
    case "erase":
      return { changes: enter(scene, cursor, EMPTY) };
    default:
      return null;
  }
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
function paint({ board, entries, settings }, cells, from, to) {
  /** @type {(entry: number) => (cell: number) => boolean} */
  const holds = (entry) => (cell) => board.givens[cell] === null && entries[cell] === entry;
  /** @type {(entry: number) => (cell: number) => Change} */
  const becomes = (entry) => (cell) => [cell, entry, 0];
  const painted = cells.filter(holds(from));
  const dots =
    to === SHADED && settings.autoDot ? painted.flatMap((cell) => neighbours(board)[cell]) : [];
  return [...dots.filter(holds(EMPTY)).map(becomes(DOT)), ...painted.map(becomes(to))];
}
