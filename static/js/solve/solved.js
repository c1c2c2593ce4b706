// What happens when the board is solved. The time is kept and sent from here.

import { t } from "../core/messages.js";
import { confirmLoss, topDialog } from "../ui/dialogs.js";
import { announce } from "../ui/notices.js";
import { celebrate, claim } from "./finish-panel.js";
import { LONGEST_RANKED_MS, awaitsFinish, isUnclaimed } from "./state.js";

/** @import {Logged} from "../core/history.js" */
/** @import {PlayPage} from "./page.js" */

/**
 * A finish in a second tab or browser would cost the rank that the first holds.
 * @param {PlayPage} play
 * @returns {true | Promise<boolean>}
 */
export function mayFinish({ solve }) {
  const reason = solve.attempt.result ? null : solve.whyUnranked;
  /** @param {string} text */
  const ask = (text) =>
    confirmLoss(t("other-tab-ask"), text, t("other-tab-yes"), t("other-tab-no"));
  if (reason === "elsewhere" && solve.clock.elapsed < LONGEST_RANKED_MS)
    return ask(t("attempt-in-other-browser"));
  if (reason !== "other_tab" && reason !== "interrupted") return true;
  return solve.canRankSomewhere().then((can) => !can || ask(t("other-tab-text")));
}

/** @type {(play: PlayPage, log: Logged[], quietly?: boolean) => Promise<void>} */
export async function finish(play, log, quietly = false) {
  const { solve } = play;
  if (solve.attempt.flaw === "no_moves") return;
  const wasPractice = Boolean(solve.attempt.result);
  announce(t("finish-solved"));
  // After Show solution there is nothing to celebrate.
  if (!quietly) celebrate(play, wasPractice);
  if (!awaitsFinish(solve.attempt)) return;
  await solve.finish(log);
  const { result, player, listsSolves } = solve.attempt;
  const isAgreed = player && listsSolves && !play.visit.set;
  if (isUnclaimed(result) && isAgreed && !solve.isClosed) await claim(play);
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * The page may have closed between the last move and its finish, or the server have lost it.
 * @param {PlayPage} play
 */
export function finishIfSolved(play) {
  const { attempt, isClosed } = play.solve;
  const { state } = play.board;
  const isAsking = topDialog()?.id === "confirm-dialog";
  if (isClosed || isAsking || attempt.heldElsewhere || !awaitsFinish(attempt)) return;
  if (state.verdict().solved) finish(play, state.history.log, Boolean(attempt.result));
}
