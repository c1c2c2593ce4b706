// How the outbox sends a first solve's finish. The moves wait in the attempt itself, as `unsent`.

import { call, messageOf } from "../net/api.js";
import { ApiError } from "../net/errors.js";
import { timeoutOf } from "../play/outbox.js";
import { lookUp, startUnranked } from "./start.js";
import { causeOf, isLost } from "./state.js";
import { allAttempts, attemptAt, record } from "./store.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Reply} from "../net/routes.js" */

/** @type {import("../play/outbox.js").Mode} */
export const firstSolve = {
  kept: (puzzle) =>
    (puzzle ? [attemptAt(puzzle)] : allAttempts()).flatMap((attempt) =>
      attempt?.unsent && !attempt.refusal && !isLost(attempt)
        ? { mode: "firstSolve", play: attempt.puzzle, number: 1, moves: attempt.unsent }
        : [],
    ),
  send: ({ play }) => send(play),
  tell({ play }, { error, isDelay }) {
    if (isDelay) record(play, { type: "delayed" });
    else if (error) record(play, { type: "refused", message: messageOf(error) });
  },
};

/**
 * One try at sending a puzzle's finish, if it has one to send.
 * @param {string} puzzle
 * @param {Logged[]} [shortLog] instead of a log that the server found too long
 * @returns {Promise<void>}
 */
async function send(puzzle, shortLog) {
  const before = attemptAt(puzzle);
  if (before?.unsent && !before.id && !isLost(before)) {
    const { cause } = await startUnranked(puzzle);
    // A file must not end an attempt that is under way in another of the player's browsers.
    if (before.cause === "restored" && cause !== "restored" && attemptAt(puzzle)?.unsent) {
      record(puzzle, { type: "removed" });
      await startUnranked(puzzle);
    }
  }
  const attempt = attemptAt(puzzle);
  if (!attempt?.unsent || !attempt.id) return;
  const { id, assisted, result, unsent } = attempt;
  const cause = causeOf(attempt);
  const ticket = cause ? null : attempt.ticket;
  try {
    const moves = shortLog ?? unsent;
    const finish = { ticket, moves, assisted, cause, personal_ms: result?.time_ms };
    const reply = await call(`/api/attempts/${id}/finish`, finish, timeoutOf(finish));
    recordVerdict(puzzle, reply);
    // A look waits for the solve to be judged for copying. So does a claim, if this fails.
    if (reply.unchecked) await lookUp(puzzle).catch(() => {});
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "no_such_attempt") {
      // It is lost, unless a merge has put another attempt in its place.
      await lookUp(puzzle);
      return attemptAt(puzzle)?.id === id ? Promise.reject(error) : send(puzzle);
    }
    if (shortLog || ![413, 422].includes(error.status)) throw error;
    return send(puzzle, lastInEachCell(unsent));
  }
}

/**
 * Takes in the reply to a finish, a claim or a withdrawal.
 * @type {(puzzle: string, reply: Reply<"/api/attempts/{id}/finish", "post">) => void}
 */
export function recordVerdict(puzzle, reply) {
  const { best, player, lists_solves } = reply;
  const { time_ms, finished_at, ranked, reason, name, place, solve, hidden, par_ms, medal } = reply;
  const result = {
    time_ms,
    finished_at,
    ranked,
    reason,
    name,
    place,
    solve,
    hidden,
    held: reply.held,
    unchecked: reply.unchecked,
    par_ms,
    medal,
  };
  record(puzzle, { type: "judged", result, context: { best, player, listsSolves: lists_solves } });
}

/** @param {Logged[]} moves */
const lastInEachCell = (moves) =>
  [...new Map(moves.map((move) => [move[1], move])).values()].sort((a, b) => a[0] - b[0]);
