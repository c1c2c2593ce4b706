// What the browser keeps of a run: the moves on its latest board. Each game has one slot.

import { addFinish } from "../play/outbox.js";
import { SaveSlot } from "../play/save-slot.js";
import { read, remove } from "../storage/storage.js";
import { playOf } from "./sending.js";

/** @type {(game: string, id: number, number: number) => SaveSlot} */
export const slotOf = (game, id, number) =>
  new SaveSlot(`run.${game}`, { owner: `${id},${number}` });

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

/** @type {(game: string, id: number) => void} */
export function forgetRun(game, id) {
  if (savedRun(game) === id) remove(`run.${game}`);
}
