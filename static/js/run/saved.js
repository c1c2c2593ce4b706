// What the browser keeps of a run: the moves on its latest board. Each game has one slot.

import { positionAfter } from "../core/position.js";
import { boardOf, isSolution } from "../games/game.js";
import { addFinish } from "../play/outbox.js";
import { SaveSlot } from "../play/save-slot.js";
import { read, remove } from "../storage/storage.js";
import { playOf } from "./sending.js";

/** @import {Saved} from "../core/history.js" */
/** @import {Game} from "../games/game.js" */

/** @typedef {{puzzle: string, saved: Saved}} Unfinished */

/** @type {(game: string, id: number, number: number, puzzle?: string) => SaveSlot} */
export const slotOf = (game, id, number, puzzle) =>
  new SaveSlot(`run.${game}`, { owner: `${id},${number}`, puzzle });

/**
 * The id of the run that this browser was last playing, if it has not seen its result.
 * @param {string} game
 * @returns {number | null}
 */
export function savedRun(game) {
  return read(`run.${game}`, (stored) => {
    if (stored.owner) return parseInt(stored.owner);
    // Release 1.1.0 kept the unsent solves here, beside the game.
    for (const { number, moves } of stored.unsent)
      addFinish({ mode: "run", play: playOf(stored.run), number, moves });
    const blank = { moves: [], index: 0, log: [], checkpoint: null };
    slotOf(game, stored.run, stored.number).save(stored.game ?? blank);
    return stored.run;
  });
}

/** The board that a closed page was on, if it had a move. @type {(game: Game) => Unfinished | null} */
export const savedBoard = (game) =>
  read(`run.${game.name}`, ({ puzzle, moves, index, log, checkpoint, marks }) => {
    if (!puzzle) return null;
    const board = boardOf(game, puzzle);
    const isSolved = isSolution(game, board, positionAfter(board, log).entries);
    return isSolved ? null : { puzzle, saved: { moves, index, log, checkpoint, marks } };
  });

/** @type {(game: string, id: number) => void} */
export function forgetRun(game, id) {
  if (savedRun(game) === id) remove(`run.${game}`);
}
