// A page's one playable board, on which sessions take turns.

import { PlayableBoard } from "./playable-board.js";

/** @import {Session} from "../play/session.js" */

/** @type {PlayableBoard | undefined} */
let board;

/** The board, if this session is on show. @param {Session | null | undefined} session */
export const boardShowing = (session) =>
  board?.isOpen && board.session === session ? board : null;

/** @param {Session} session */
export function openBoard(session) {
  if (board) board.open(session);
  else board = new PlayableBoard(session);
}

export function closeBoard() {
  if (board?.isOpen) board.close();
}
