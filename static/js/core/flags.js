// Marks cells for the eye and for a screen reader.

import { t } from "./messages.js";
import { joinPhrases } from "./phrases.js";

/** @import {Game, Look, Violation} from "../games/game.js" */

/**
 * Adds a class and a spoken phrase to some cells.
 * @param {Look[]} looks
 * @param {number[]} cells
 * @param {string} className
 * @param {string} phrase
 */
export function flag(looks, cells, className, phrase) {
  for (const cell of new Set(cells)) {
    looks[cell].flags += ` ${className}`;
    looks[cell].label = joinPhrases(looks[cell].label, phrase);
  }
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
