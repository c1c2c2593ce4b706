// A first solve, as the board sees it.

import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { Session } from "../play/session.js";
import { boardOf } from "./first-solve.js";
import { finish, mayFinish } from "./solved.js";
import { gameSlot } from "./store.js";

/** @type {(play: import("./page.js").PlayPage) => Session} */
export function sessionOf(play) {
  const { game, solve } = play;
  const board = boardOf(game, solve.puzzle);
  const { entries } = blank(board);
  const needsMove =
    game.unfinished(board, entries).length || game.violations(board, entries).length;
  if (!needsMove) solve.record({ type: "noticed", facts: { flaw: "no_moves" } });
  return new Session(game, board, {
    clock: solve.clock,
    slot: gameSlot(solve.puzzle),
    isTimed: () => !solve.attempt.result,
    mayFinish: () => mayFinish(play),
    onSolved: (log, revealed) => finish(play, log, revealed),
    solvedMessage: () =>
      needsMove
        ? {
            text: t("finish-solved"),
            offers: [
              [t("finish-practise"), "restart"],
              [t("finish-show-result"), "result"],
            ],
          }
        : { text: t("finish-no-move"), offers: [[t("finish-new-game"), "size"]] },
  });
}
