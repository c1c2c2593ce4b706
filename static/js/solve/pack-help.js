// Help with a board of the pack. It follows the stored proof, and answers as the server would.

import { t } from "../core/messages.js";
import { blank, positionAfter } from "../core/position.js";
import { isSolution } from "../games/game.js";

/** @import {Board} from "../core/board.js" */
/** @import {Logged} from "../core/history.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Step} from "../net/replies.js" */
/** @import {Reply} from "../net/routes.js" */
/** @import {Packed} from "./pack.js" */

/** @typedef {{moves?: Logged[], notes?: Record<number, number[]>, transposed?: boolean}} Question */

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Packed} packed
 * @param {Question} question
 */
export function answersFrom(game, board, packed, { moves = [], notes = {}, transposed }) {
  const { solution, grade } = packed;
  const steps = (transposed && packed.turned_steps) || packed.steps;
  const { entries } = positionAfter(board, moves);

  /**
   * All the steps before the first of these are made, so whatever it rests on holds. A number that
   * is missing from a note counts as struck only if every gap in the step's picture has notes.
   * @param {Step} step
   */
  function isUnmade(step) {
    const open = step.strikes.filter(([cell]) => !entries[cell]);
    const isBare = step.notes.some(([cell]) => !entries[cell] && !notes[cell]);
    return (
      step.entries.some(([cell]) => !entries[cell]) ||
      open.some(([cell, number]) => isBare || (notes[cell]?.includes(number) ?? true))
    );
  }

  /** @returns {Reply<"/api/hint", "post">} */
  function hint() {
    const cells = entries.flatMap((entry, cell) => (entry && entry !== solution[cell] ? cell : []));
    if (cells.length) {
      const message = t("hint-mistake-first", { count: cells.length });
      return { kind: "mistake", message, cells, step: null };
    }
    const step = !isSolution(game, board, entries) && steps.find(isUnmade);
    if (!step) return { kind: "solved", message: t("hint-board-solved"), cells, step: null };
    return { kind: "step", message: step.why, cells: step.because, step };
  }

  return {
    hint: hint(),
    solution: { solutions: 1, entries: solution },
    walkthrough: { solutions: 1, grade, complete: true, start: blank(board).entries, steps },
  };
}
