// What happens when the board is solved. The time is kept and sent from here, so nothing is lost if
// the panel that shows it, `finish-panel.js`, has not arrived.

import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { confirmLoss, topDialog } from "../ui/dialogs.js";
import { announce } from "../ui/notices.js";
import { whenLoaded } from "../ui/site.js";
import { awaitsFinish, isUnclaimed } from "./state.js";

/** @import {Logged} from "../core/history.js" */
/** @import {PlayPage} from "./page.js" */

const fetchPanel = () => import("./finish-panel.js");
/** @type {ReturnType<typeof fetchPanel> | undefined} */
let panel;

// The first press is usually on Start, so the panel travels with the board.
for (const event of ["pointerdown", "keydown"])
  addEventListener(event, () => fetchPanel().catch(Boolean), { once: true });

/** Does nothing before the first puzzle begins. @param {(module: Awaited<typeof panel> & {}) => unknown} use */
export const withPanel = (use) => panel?.then(use, Boolean);

/** @param {(module: Awaited<typeof panel> & {}) => unknown} use */
const needPanel = (use) => panel && whenLoaded(panel, use);

/** @param {PlayPage} play */
export function attachSolved(play) {
  panel = fetchPanel();
  withPanel(({ attachFinish }) => attachFinish(play));
  command({
    result: () => needPanel(({ showResult }) => showResult(play)),
    next: () => needPanel(({ stepOf }) => stepOf(play).take()),
  });
}

/**
 * A finish in a second tab would cost the rank that the first tab holds.
 * @param {PlayPage} play
 * @returns {true | Promise<boolean>}
 */
export function mayFinish({ solve }) {
  if (solve.attempt.result || !["other_tab", "interrupted"].includes(solve.whyUnranked ?? ""))
    return true;
  const ask = () =>
    confirmLoss(t("other-tab-ask"), t("other-tab-text"), t("other-tab-yes"), t("other-tab-no"));
  return solve.canRankSomewhere().then((can) => !can || ask());
}

/** @type {(play: PlayPage, log: Logged[], quietly?: boolean) => Promise<void>} */
export async function finish(play, log, quietly = false) {
  const { solve } = play;
  if (solve.attempt.flaw === "no_moves") return;
  const wasPractice = Boolean(solve.attempt.result);
  announce(t("finish-solved"));
  // After Show solution there is nothing to celebrate.
  if (!quietly) needPanel(({ celebrate }) => solve.isClosed || celebrate(play, wasPractice));
  if (!awaitsFinish(solve.attempt)) return;
  await solve.finish(log);
  const { result, player } = solve.attempt;
  if (isUnclaimed(result) && player && !play.visit.set && !solve.isClosed)
    await panel?.then(
      ({ claim }) => claim(play),
      () => solve.claim().catch(Boolean),
    );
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
