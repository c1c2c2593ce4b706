// Makes the looks of a board that is only shown, and marks broken rules on any board.

import { t } from "../core/messages.js";
import { flag, flagStep, positionDuring } from "../core/steps.js";

/** @import {Board} from "../core/board.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Game, Look, Violation} from "../games/game.js" */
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

/**
 * @param {Look[]} looks
 * @param {Game} game
 * @param {Violation[]} violations
 */
export function flagViolations(looks, game, violations) {
  for (const [rule, { flag: name, sentence }] of Object.entries(game.rules)) {
    const cells = violations.flatMap((violation) =>
      violation.rule === rule ? violation.cells : [],
    );
    flag(looks, cells, name, t("cell-error", { rule: sentence }));
  }
}
