// What a lesson says about the learner's board. It is pure.

import { placeOf } from "../core/board.js";
import { t } from "../core/messages.js";

/** @import {Game, Scene} from "../games/game.js" */
/** @import {Exercise, Judgement, Mark} from "./exercise.js" */

/**
 * @typedef {object} Remark
 * @property {string} text
 * @property {boolean} [isFault]
 * @property {boolean} [points] whether it says where to look
 */

/**
 * For a board that holds no use of the technique yet. Null if there is nothing to add to the task.
 * @type {(game: Game, exercise: Exercise, scene: Scene, judgement: Judgement) => Remark | null}
 */
export function remarkOn(game, { board, step, uses, solution }, scene, { right, wrong }) {
  const nudge = step.where;
  /** The one under the cursor is the latest. @param {Mark[]} marks */
  const latest = (marks) => marks.find(([cell]) => cell === scene.cursor) ?? marks.at(0);
  const [entered, struck] = [latest(wrong.entered), latest(wrong.struck)];
  /** What one more press would leave in a cell, where presses cycle. @param {number} cell */
  const afterPress = (cell) => {
    const next = game.paints && game.respond(scene, { type: "press", cells: [cell] })?.changes;
    return next ? next.find(([at]) => at === cell)?.[1] : undefined;
  };
  if (entered) {
    const [cell, value] = entered;
    const isAsked = uses.some(({ entries }) => entries.some(([at]) => at === cell));
    if (isAsked && afterPress(cell) === solution[cell]) return { text: t("lesson-press-again") };
    const named = t("lesson-cannot-be", { place: placeOf(board, cell), game: game.name, value });
    return { text: t("lesson-wrong", { named, nudge }), isFault: true, points: true };
  }
  if (struck) {
    const named = t("lesson-wrong-strike", { place: placeOf(board, struck[0]), number: struck[1] });
    return { text: t("lesson-wrong", { named, nudge }), isFault: true, points: true };
  }
  if (scene.pencil && !game.paints && !step.strikes.length) return { text: t("lesson-notes-on") };
  if (!right.entered.length && !right.struck.length) return null;
  // A second press may have been meant to clear the cell, so its dot is explained and not praised.
  const isMarked = right.entered.some(([cell]) => cell === scene.cursor);
  if (isMarked && !scene.pencil && afterPress(scene.cursor) === 0)
    return { text: t("lesson-dot-aside", { nudge }), points: true };
  return { text: t("lesson-aside", { nudge }), points: true };
}

/**
 * Adds a word on the wrong marks that were on the board when it was answered.
 * @type {(text: string, exercise: Exercise, judgement: Judgement) => string}
 */
export function withTakenBack(text, { board }, { wrong }) {
  const cells = [...new Set([...wrong.entered, ...wrong.struck].map(([cell]) => cell))];
  if (!cells.length) return text;
  return t("lesson-taken-back", { text, place: placeOf(board, cells[0]), more: cells.length - 1 });
}

/** @type {(game: Game, exercise: Exercise) => string} */
export function taskOf(game, { step }) {
  if (step.strikes.length) return t("lesson-task-strike");
  return game.paints ? t("lesson-task-mark") : t("lesson-task-enter");
}

/** The idea, and what to press. @type {(game: Game, exercise: Exercise, idea: string) => string} */
export function exampleTaskOf(game, { step }, idea) {
  if (step.strikes.length) return t("lesson-example-strike", { idea });
  return game.paints ? t("lesson-example-mark", { idea }) : t("lesson-example-enter", { idea });
}
