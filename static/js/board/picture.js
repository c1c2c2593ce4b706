// Boards that are only shown.

import { make } from "../ui/dom.js";
import { flagViolations, looksOf } from "./looks.js";
import { Grid } from "./grid.js";

/** @import {Board} from "../core/board.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Game, Look} from "../games/game.js" */

/** The looks of a position, with its broken rules marked. @type {(game: Game, board: Board, position: Position) => Look[]} */
export function checkedLooks(game, board, position) {
  const looks = looksOf(game, board, position);
  flagViolations(looks, game, game.violations(board, position.entries));
  return looks;
}

/** @type {(board: Board, ariaLabel: string, topNote?: number) => Grid} */
export const newPicture = (board, ariaLabel, topNote = 0) =>
  new Grid(make("div", { className: "board", role: "img", ariaLabel }), board, topNote);
