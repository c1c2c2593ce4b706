// What the server says of a rated board: whether it is still live, and what came of it.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { retry } from "../net/retry.js";
import { deliver, watchPlay } from "../play/outbox.js";
import { byId, setText } from "../ui/dom.js";

/** @import {Finished, Outcome} from "../net/replies.js" */
/** @import {Call} from "../net/routes.js" */
/** @import {Answer} from "../play/outbox.js" */
/** @import {RatedBoard} from "./saved.js" */

/** @typedef {Pick<Finished, "solve" | "name" | "claimable" | "hidden" | "held" | "player" | "lists_solves">} Listing */
/** @typedef {{board: RatedBoard, outcome: Outcome, listing: Listing | null}} Ending */

/** @param {unknown} error */
const showTrouble = (error) =>
  setText(byId("rated-connection"), error ? t("run-reconnecting") : "");

/** @type {Call} */
export const callWithRetry = (/** @type {never} */ path, /** @type {any} */ body) =>
  retry(() => call(path, body, 5000), { onTrouble: showTrouble }).finally(() => showTrouble(null));

/** @param {RatedBoard} board */
const attemptAt = async ({ puzzle }) =>
  (await callWithRetry(`/api/attempts?puzzle=${encodeURIComponent(puzzle)}`)).attempt;

/**
 * The time on the server's clock, or null if the board is over. Unlike a start, this deals nothing.
 * @param {RatedBoard} board
 */
export async function elapsedOn(board) {
  const [{ live }, attempt] = await Promise.all([
    callWithRetry(`/api/ladders/${board.game}`),
    attemptAt(board),
  ]);
  // The live board may be a later one, begun on another device.
  const isOver = !live || !attempt || attempt.result || attempt.cause === "abandoned";
  return isOver ? null : attempt.elapsed_ms;
}

/**
 * Gives a board up. If it is over already, this only asks how it ended.
 * @type {(board: RatedBoard) => Promise<Ending>}
 */
export async function giveUp(board) {
  const { game, ladder, attempt } = board;
  const outcome = await callWithRetry(`/api/ladders/${game}/${ladder}/give-up`, { attempt });
  const own = outcome.failed ? null : await attemptAt(board);
  if (!own?.result) return { board, outcome, listing: null };
  const listing = { ...own.result, player: own.name, lists_solves: own.lists_solves };
  return { board, outcome, listing };
}

/**
 * Waits until the outbox has sent a board's finish, from this tab or another.
 * @type {(board: RatedBoard, onDelay: () => void) => Promise<Ending>}
 */
export async function finished(board, onDelay) {
  const watching = new AbortController();
  /** @type {Answer<Finished>} */
  let last = {};
  /** @param {Answer<Finished>} answer */
  function onAnswer(answer) {
    if (answer.isDelay) onDelay();
    else if (answer.reply || answer.error) last = answer;
    return true;
  }
  watchPlay(board.attempt, onAnswer, watching.signal);
  await deliver(board.attempt);
  watching.abort();
  if (last.error) throw last.error;
  if (last.reply?.rated) return { board, outcome: last.reply.rated, listing: last.reply };
  // Another tab has had the answer. If that was a refusal, the board must not be given up.
  if ((await elapsedOn(board)) !== null) throw new Error(t("rated-not-taken"));
  return giveUp(board);
}
