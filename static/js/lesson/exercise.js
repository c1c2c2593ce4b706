// One position of a lesson: how it begins, and what the player's answer amounts to. It is pure.

import { maskOf, numbersIn } from "../core/position.js";

/** @import {Board} from "../core/board.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Step} from "../net/replies.js" */
/** @import {Reply} from "../net/routes.js" */

/** @typedef {Omit<Reply<"/api/exercises", "post">, "board"> & {board: Board}} Exercise */

/**
 * A game's first lesson: a tiny board, and the moves that solve it.
 * @typedef {object} FirstLesson
 * @property {string} id
 * @property {number[]} solution
 * @property {{say: string, cell: number, tinted?: number[]}[]} moves
 * @property {string} won
 */

/**
 * For each cell, the numbers that would break no rule there.
 * @type {(game: Game, board: Board, entries: number[]) => number[]}
 */
function candidates(game, board, entries) {
  /** @type {(cell: number, number: number) => boolean} */
  const fits = (cell, number) =>
    !game.violations(
      board,
      entries.map((entry, at) => (at === cell ? number : entry)),
    ).length;
  return board.givens.map((given, cell) =>
    given === null && !entries[cell]
      ? maskOf(game.railNumbers(board).filter((number) => fits(cell, number)))
      : 0,
  );
}

/**
 * A step that strikes numbers needs notes to strike them from.
 * @type {(game: Game, exercise: Exercise) => Position}
 */
export function startOf(game, { board, entries, struck, step }) {
  if (!step.strikes.length) return { entries, notes: entries.map(() => 0) };
  const notes = candidates(game, board, entries);
  for (const [cell, number] of struck) notes[cell] &= ~(1 << number);
  return { entries, notes };
}

/**
 * "elsewhere" is the same technique in another place, and "aside" is any other right move.
 * @param {Game} game
 * @param {Exercise} exercise
 * @param {Position} position
 * @returns {{verdict: "none" | "wrong" | "wrongStrike" | "found" | "elsewhere" | "aside", cells: number[]}}
 */
export function judge(game, exercise, { entries, notes }) {
  const { board, solution, step } = exercise;
  const start = startOf(game, exercise);
  const cells = [...entries.keys()];
  const entered = cells.filter((cell) => entries[cell] && entries[cell] !== start.entries[cell]);
  const wrong = entered.filter((cell) => entries[cell] !== solution[cell]);
  if (wrong.length) return { verdict: "wrong", cells: wrong };

  // A note that an entry has tidied away was not struck by the player.
  const open = candidates(game, board, entries);
  const struck = cells.map((cell) => start.notes[cell] & open[cell] & ~notes[cell]);
  const lost = cells.filter((cell) => struck[cell] & (1 << solution[cell]));
  if (lost.length) return { verdict: "wrongStrike", cells: lost };

  /** @type {(marks: [number, number][], strikes: [number, number][]) => boolean} */
  function makes(marks, strikes) {
    /** @param {number} cell */
    const isSettled = (cell) =>
      numbersIn(start.notes[cell]).length === strikes.filter(([at]) => at === cell).length + 1;
    return (
      marks.some(([cell]) => entries[cell]) ||
      strikes.some(([cell, number]) =>
        entries[cell] ? isSettled(cell) : struck[cell] & (1 << number),
      )
    );
  }
  if (makes(step.entries, step.strikes)) return { verdict: "found", cells: [] };
  if (makes(exercise.other_entries, exercise.other_strikes))
    return { verdict: "elsewhere", cells: [] };
  return { verdict: entered.length || struck.some(Boolean) ? "aside" : "none", cells: [] };
}

/**
 * The first move of the lesson that is yet to be made, as an exercise whose step asks for it.
 * @type {(lesson: FirstLesson, board: Board, entries: number[]) => Exercise | null}
 */
export function nextMoveOf({ solution, moves }, board, entries) {
  const move = moves.find(({ cell }) => !entries[cell]);
  if (!move) return null;
  const { say, cell, tinted = [cell] } = move;
  const words = { technique: "", title: "", where: say, why: say };
  const unused = { strikes: [], notes: [], trial: [], clash: [] };
  /** @type {Step} */
  const step = { ...words, ...unused, because: tinted, entries: [[cell, solution[cell]]] };
  return { board, entries, struck: [], solution, step, other_entries: [], other_strikes: [] };
}
