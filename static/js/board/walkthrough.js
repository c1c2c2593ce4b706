// The solver's steps, played back one at a time.

import { flag } from "../core/flags.js";
import { t } from "../core/messages.js";
import { blank, changed } from "../core/position.js";
import { looksOf } from "./picture.js";
import { openPlayback } from "./playback.js";

/** @import {Board} from "../core/board.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Reply} from "../net/routes.js" */

/** @typedef {Reply<"/api/walkthrough", "post">} Walkthrough */

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Walkthrough} walk
 * @param {Position} [asked] the position that it was asked for, which may hold mistakes
 */
export function showWalkthrough(game, board, walk, asked = blank(board)) {
  const { steps, start, complete, solutions } = walk;
  const positions = [{ ...blank(board), entries: start }];
  for (const step of steps) {
    const before = positions[positions.length - 1];
    positions.push(
      changed(
        before,
        step.entries.map(([cell, entry]) => [cell, entry, 0]),
      ),
    );
  }

  function firstFrame() {
    const wrong = asked.entries.flatMap((entry, cell) => (entry === start[cell] ? [] : cell));
    const looks = looksOf(game, board, asked);
    flag(looks, wrong, "wrong", t("help-flag-mistake"));
    const mistakes = wrong.length ? `${t("walkthrough-mistakes", { count: wrong.length })} ` : "";
    return { looks, caption: mistakes + lengthText(walk) };
  }

  const how = complete ? "complete" : solutions > 1 ? "several" : "stuck";
  return openPlayback({
    title: t("walkthrough-title"),
    game,
    // A copy, which stays as the captions describe it if the board in play turns.
    board: { ...board },
    length: steps.length + 2,
    ending: t("walkthrough-done"),
    frameAt(index) {
      if (!index) return firstFrame();
      const step = steps[index - 1];
      const looks = looksOf(game, board, positions[index - 1], step);
      return step
        ? { looks, heading: t("walkthrough-step", { index, title: step.title }), caption: step.why }
        : { looks, caption: t("walkthrough-end", { how }) };
    },
  });
}

/** @param {Walkthrough} walk */
function lengthText({ steps, start, grade: level }) {
  const count = steps.length;
  if (start.some(Boolean)) return t("walkthrough-from-here", { count });
  return level ? t("walkthrough-graded", { count, level }) : t("walkthrough-ungraded", { count });
}
