// A first solve, as the board sees it.

import { boardOf } from "./first-solve.js";
import { SavedGame } from "./store.js";
import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { finish, mayFinish } from "./solved.js";

/**
 * @param {import("../pages/play.js").Play} play
 * @returns {import("../board/playable-board.js").Session}
 */
export function sessionOf(play) {
  const { game, solve } = play;
  const board = boardOf(game, solve.puzzle);
  const savedGame = new SavedGame(solve.puzzle);
  savedGame.watch(() => solve.isClosed || play.board.refresh());
  const { entries } = blank(board);
  const needsMove =
    game.unfinished(board, entries).length || game.violations(board, entries).length;
  if (!needsMove) solve.record({ type: "noticed", facts: { flaw: "no_moves" } });
  return {
    board,
    elapsed: () => solve.clock.elapsed,
    isTimed: () => !solve.attempt.result,
    load: () => savedGame.loadIfChanged((saved) => History.restore(board, game.topValue, saved)),
    save: (history) => savedGame.save(history.save()),
    mayFinish: () => mayFinish(play),
    onSolved: (log, revealed) => finish(play, log, revealed),
    solvedMessage: needsMove
      ? {
          text: t("finish-solved"),
          offers: [
            [t("finish-practise"), "restart"],
            [t("finish-show-result"), "result"],
          ],
        }
      : { text: t("finish-no-move"), offers: [[t("finish-new-game"), "size"]] },
  };
}
