// What the browser keeps of rated play in one game: the ladder last used, and the latest board
// until its result has been shown.

import { SaveSlot } from "../play/save-slot.js";
import { read, remove, write } from "../storage/storage.js";

/** @import {Saved} from "../core/history.js" */

/** @typedef {{game: string, ladder: string, attempt: string, puzzle: string}} RatedBoard */

/** @param {RatedBoard} board */
export const slotOf = ({ game, ladder, attempt, puzzle }) =>
  new SaveSlot(`rated.${game}`, { owner: `${ladder},${attempt}`, puzzle });

/** @type {(game: string) => (RatedBoard & {saved: Saved}) | null} */
export const savedBoard = (game) =>
  read(`rated.${game}`, ({ owner, puzzle, moves, index, log, checkpoint, marks }) => {
    const [ladder, attempt] = owner.split(",");
    return { game, ladder, attempt, puzzle, saved: { moves, index, log, checkpoint, marks } };
  });

/** @param {RatedBoard} board */
export const isSaved = ({ game, attempt }) => savedBoard(game)?.attempt === attempt;

/** @param {RatedBoard} board */
export function forgetBoard(board) {
  if (isSaved(board)) remove(`rated.${board.game}`);
}

/** @param {string} game */
export const lastLadder = (game) => read(`ladder.${game}`, ({ id }) => String(id));

/** @type {(game: string, id: string) => void} */
export const keepLadder = (game, id) => void write(`ladder.${game}`, { id });
