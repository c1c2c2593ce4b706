// Boards that are only shown.

import { flagViolations } from "../core/flags.js";
import { flagStep, positionDuring } from "../core/steps.js";
import { make } from "../ui/dom.js";
import { Grid } from "./grid.js";

/** @import {Board} from "../core/board.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Game, Look} from "../games/game.js" */
/** @import {Step} from "../net/replies.js" */

/**
 * The looks of a position with no cursor, and with a step's marks if one is given.
 * @param {Game} game
 * @param {Board} board
 * @param {Position} position
 * @param {Step} [step]
 */
export function looksOf(game, board, position, step) {
  const shown = step ? positionDuring(position, step) : position;
  const looks = game.looks({ board, settings: {}, cursor: -1, pencil: false, held: 0, ...shown });
  if (step) flagStep(looks, step);
  return looks;
}

/** The looks of a position, with its broken rules marked. @type {(game: Game, board: Board, position: Position) => Look[]} */
export function checkedLooks(game, board, position) {
  const looks = looksOf(game, board, position);
  flagViolations(looks, game, game.violations(board, position.entries));
  return looks;
}

/** @type {(board: Board, ariaLabel: string, topNote?: number) => Grid} */
export const newPicture = (board, ariaLabel, topNote = 0) =>
  new Grid(make("div", { className: "board", role: "img", ariaLabel }), board, topNote);
