// A first solve, as the board sees it.

import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { boardOf, isSolution } from "../games/game.js";
import { Session } from "../play/session.js";
import { finish, mayFinish } from "./solved.js";
import { gameSlot } from "./store.js";

/** @type {(play: import("./page.js").PlayPage) => Session} */
export function sessionOf(play) {
  const { game, solve } = play;
  const board = boardOf(game, solve.puzzle);
  const needsMove = !isSolution(game, board, blank(board).entries);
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
            buttons: [
              [t("finish-practise"), "restart"],
              [t("finish-show-result"), "result"],
            ],
          }
        : { text: t("finish-no-move"), buttons: [[t("finish-new-game"), "size"]] },
  });
}
