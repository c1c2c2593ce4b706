// The engine's steps, as the browser uses them: what one does to a position, and how it looks.

import { flag } from "./flags.js";
import { t } from "./messages.js";
import { joinPhrases } from "./phrases.js";
import { changed, maskOf, numbersIn } from "./position.js";

/** @import {Game, Look, Scene} from "../games/game.js" */
/** @import {Step} from "../net/replies.js" */
/** @import {Logged} from "./history.js" */
/** @import {Change, Position} from "./position.js" */

/**
 * The step's entries. A step that strikes numbers writes the whole of its picture as notes, which
 * is what later hints rest on, and how the server knows that the player has seen it.
 * @param {Position} position
 * @param {Step} step
 * @returns {Change[]}
 */
export function changesOf({ entries }, step) {
  /** @type {Change[]} */
  const changes = step.entries.map(([cell, entry]) => [cell, entry, 0]);
  for (const [cell, candidates] of step.strikes.length ? step.notes : []) {
    const struck = step.strikes.filter(([other]) => other === cell).map(([, number]) => number);
    if (!entries[cell]) changes.unshift([cell, 0, maskOf(candidates) & ~maskOf(struck)]);
  }
  return changes;
}

/**
 * The position after a hint's move, with whatever the player's settings make follow from it.
 * @type {(game: Game, scene: Scene, step: Step) => Position}
 */
export function positionAfterStep(game, scene, step) {
  let position = changed(scene, changesOf(scene, step));
  for (const [cell, entry] of step.entries)
    position = changed(position, game.enter({ ...scene, ...position }, cell, entry));
  return position;
}

/**
 * All that a hint rests on: what is on the board.
 * @type {(position: Position) => {moves: Logged[], notes: Record<string, number[]>}}
 */
export const askedAbout = ({ entries, notes }) => ({
  moves: entries.flatMap((entry, cell) => (entry ? [[0, cell, entry]] : [])),
  notes: Object.fromEntries(notes.flatMap((mask, cell) => (mask ? [[cell, numbersIn(mask)]] : []))),
});

/**
 * The position to draw while a step is explained: its candidates, its trial, and what follows.
 * @param {Position} position
 * @param {Step} step
 */
export function positionDuring(position, step) {
  /** @type {Change[]} */
  const changes = step.notes.map(([cell, left]) => [cell, position.entries[cell], maskOf(left)]);
  const shown = changed(position, changes);
  for (const [cell, entry] of [...step.entries, ...step.trial]) shown.entries[cell] = entry;
  return shown;
}

/**
 * @param {Look[]} looks of the position during the step
 * @param {Step} step
 */
export function flagStep(looks, step) {
  /** @param {[number, number][]} marks */
  const cellsOf = (marks) => marks.map(([cell]) => cell);
  flag(looks, step.because, "reason", t("cell-step-reason"));
  step.trial.forEach(([cell], at) => {
    const order = at + 1;
    flag(
      looks,
      [cell],
      "trial",
      joinPhrases(t("cell-step-trial"), t("hint-cell-order", { order })),
    );
    if (!at) flag(looks, [cell], "refuted", t("hint-cell-refuted"));
    Object.assign(looks[cell], { order });
  });
  flag(looks, step.clash, "wrong", t("cell-step-clash"));
  // A trial's cell shows what was supposed, which must not be taken for what follows.
  if (step.trial.length) return;
  flag(looks, cellsOf([...step.entries, ...step.strikes]), "deduced", t("cell-step-deduced"));
  for (const [cell, number] of step.strikes) {
    looks[cell].struck = (looks[cell].struck ?? 0) | (1 << number);
  }
}
