// What each action means on a Yakazu board.

import { DIRECTIONS, perBoard, ray } from "../../core/board.js";
import { t } from "../../core/messages.js";
import { maskOf } from "../../core/position.js";
import { WALL, lacking, railNumbers, runsAt, unfinished } from "./rules.js";

/** @import {Board} from "../../core/board.js" */
/** @import {Change} from "../../core/position.js" */
/** @import {Game, Response, Scene} from "../game.js" */

/** Keys up to this always enter a number, even one that is too large for every run. */
const ALWAYS_ENTERED = 6;

/** @type {Game["respond"]} */
export function respond(scene, action) {
  const { board, cursor, pencil, held, settings, selected = [] } = scene;
  const { dx = 0, dy = 0, number = 0, cells = [], shifted } = action;
  const targets = targetsOf(scene);
  switch (action.type) {
    case "step": {
      const to = next(board, cursor, dx, dy) ?? cursor;
      return { cursor: to, selected: shifted ? open(board, [...targets, to]) : [] };
    }
    case "press":
      return press(scene, cells);
    case "digit":
      if (action.onRail && settings.entry === "number" && selected.length < 2)
        return { held: held === number ? 0 : number };
      if (!number) return erase(targets);
      if (number > Math.max(ALWAYS_ENTERED, railNumbers(board).length)) return {};
      if (pencil || shifted || targets.length > 1) return note(scene, targets, number);
      return { changes: targets.flatMap((cell) => enter(scene, cell, number)) };
    case "primary":
    case "secondary":
      return targets.length ? { toRail: suggestedNumber(scene) } : {};
    case "mode":
    case "alternate":
      return { pencil: !pencil };
    case "erase":
      return erase(targets);
    case "fillNotes":
      return { changes: fillNotes(scene) };
    default:
      return null;
  }
}

/** @type {Game["enter"]} */
export function enter({ board, entries, notes, settings }, cell, number) {
  if (board.givens[cell] !== null) return [];
  const peers = settings.tidyNotes ? runsAt(board)[cell].flat() : [];
  /** @type {Change[]} */
  const tidied = peers.map((peer) => [peer, entries[peer], notes[peer] & ~(1 << number)]);
  return [...tidied, [cell, number, 0]];
}

/**
 * Those that the player may fill, once each.
 * @type {(board: Board, cells: number[]) => number[]}
 */
const open = (board, cells) => [...new Set(cells)].filter((cell) => board.givens[cell] === null);

/** @param {Scene} scene */
const targetsOf = ({ board, cursor, selected }) =>
  selected?.length ? selected : open(board, [cursor]);

/**
 * Adds a note to the empty cells, or removes it if they all have it.
 * @type {(scene: Scene, cells: number[], number: number) => Response}
 */
function note({ entries, notes }, cells, number) {
  const [empty, bit] = [cells.filter((cell) => !entries[cell]), 1 << number];
  if (cells.length && !empty.length) return { notice: t("yakazu-note-on-number") };
  const added = empty.every((cell) => notes[cell] & bit) ? 0 : bit;
  return { changes: empty.map((cell) => [cell, 0, (notes[cell] & ~bit) | added]) };
}

/**
 * Notes in each gap the numbers that both of its runs lack. A gap that has notes only loses some.
 * @type {(scene: Scene) => Change[]}
 */
const fillNotes = (scene) =>
  unfinished(scene.board, scene.entries).map((cursor) => {
    const fitting = maskOf(wanted({ ...scene, cursor, selected: [] }));
    return [cursor, 0, fitting & scene.notes[cursor] || fitting];
  });

/** @type {(cells: number[]) => Response} */
const erase = (cells) => ({ changes: cells.map((cell) => [cell, 0, 0]) });

/**
 * Selects cells. In number-first entry it puts in the number chosen on the rail, or takes it out.
 * @type {(scene: Scene, pressed: number[]) => Response}
 */
function press(scene, pressed) {
  const { board, entries, held, pencil } = scene;
  const cells = open(board, pressed);
  const cursor = cells.at(-1) ?? pressed[0];
  if (board.givens[cursor] === WALL) return {};
  if (!held) return { cursor, selected: cells.length > 1 ? cells : [] };
  if (pencil || cells.length > 1) return { cursor, ...note(scene, cells, held) };
  if (entries[cursor] === held) return { cursor, ...erase(cells) };
  return { cursor, changes: enter(scene, cursor, held) };
}

/**
 * The numbers that both runs lack, at the cursor or at any empty cell of the selection.
 * @param {Scene} scene
 */
function wanted({ board, entries, cursor, selected = [] }) {
  const empty = selected.filter((cell) => !entries[cell]);
  const lacks = (empty.length ? empty : [cursor]).map((cell) =>
    runsAt(board)[cell].flatMap((run) => (run.length > 1 ? [lacking(board, entries, run)] : [])),
  );
  return railNumbers(board).filter((number) =>
    lacks.some((runs) => runs.every((run) => run.includes(number))),
  );
}

/**
 * None in number-first entry, where the rail chooses for a cell that is yet to be pressed.
 * @param {Scene} scene
 */
export function spent(scene) {
  if (!scene.settings.lightRuns || scene.settings.entry === "number") return [];
  const numbers = wanted(scene);
  return railNumbers(scene.board).filter((number) => !numbers.includes(number));
}

/**
 * Where the rail opens: on the cell's number, or else the lowest that its runs lack.
 * @param {Scene} scene
 */
const suggestedNumber = (scene) =>
  Math.min(scene.entries[scene.cursor], railNumbers(scene.board).length) || (wanted(scene)[0] ?? 1);

/** @type {(board: Board, cell: number, dx: number, dy: number) => number | undefined} */
const nextWhite = (board, cell, dx, dy) =>
  ray(board, cell, dx, dy).find((other) => board.givens[other] !== WALL);

/** On some boards, skipping walls could leave a white cell out of the arrows' reach. */
const canSkipWalls = perBoard((board) => {
  const whites = board.givens.flatMap((given, cell) => (given === WALL ? [] : cell));
  const reached = new Set(whites.slice(0, 1));
  for (const cell of reached) {
    for (const [dx, dy] of DIRECTIONS) reached.add(nextWhite(board, cell, dx, dy) ?? cell);
  }
  return reached.size === whites.length;
});

/** @type {typeof nextWhite} */
const next = (board, cell, dx, dy) =>
  canSkipWalls(board) ? nextWhite(board, cell, dx, dy) : ray(board, cell, dx, dy)[0];
