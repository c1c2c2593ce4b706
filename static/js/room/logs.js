// Boards made from a log of moves, which holds entries and no notes.

import { History } from "../core/history.js";

/** @import {Board} from "../core/board.js" */
/** @import {Logged} from "../core/history.js" */

/** A game that can be played on, and whose own log is this one. @type {(board: Board, log: Logged[]) => History} */
export function historyOf(board, log) {
  const history = new History(board);
  for (const [ms, cell, value] of log) history.play([[cell, value, 0]], ms);
  history.log = [...log];
  return history;
}
