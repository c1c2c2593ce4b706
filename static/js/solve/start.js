// Asks the server about an attempt, and starts one. Only a start shows the browser the numbers.

import { t } from "../core/messages.js";
import { parseReference, randomDigits } from "../core/reference.js";
import { call } from "../net/api.js";
import { read } from "../storage/storage.js";
import { causeOf, elapsedAt, isLost } from "./state.js";
import { attemptAt, attemptNamed, record } from "./store.js";

/** @import {Game} from "../games/game.js" */
/** @import {Cause, Label, Started} from "../net/replies.js" */
/** @import {RequestBody} from "../net/routes.js" */
/** @import {Attempt, Context} from "./state.js" */

/** A seed or a day may have to be dealt first. @param {string} reference */
const timeoutFor = (reference) =>
  ["seed", "day"].includes(parseReference(reference)?.kind ?? "") ? 180_000 : 8000;

export const newTicket = () => randomDigits(40);

/** @type {(reply: Pick<Started, "solutions" | "reason" | "best" | "name">) => Context} */
function contextOf({ solutions, reason, best, name }) {
  const flaws = { 0: "unsolvable", 2: "several", null: "too_hard" };
  const flaw = reason === "no_moves" ? reason : flaws[/** @type {0} */ (solutions)];
  return { ...(flaw && { flaw }), best, player: name };
}

/**
 * What the server knows of this player and this puzzle. It starts nothing.
 * @param {string} reference
 * @returns {Promise<Context & {puzzle?: string, label: Label, reason: string | null}>} `puzzle` is
 *   the canonical reference, if the attempt has begun; `reason` is why a start could not rank
 */
export async function lookUp(reference) {
  const known = attemptNamed(reference);
  const query = encodeURIComponent(known?.puzzle ?? reference);
  const reply = await call(`/api/attempts?puzzle=${query}`, undefined, timeoutFor(reference));
  const puzzle = reply.attempt?.puzzle ?? known?.puzzle;
  const context = contextOf(reply);
  // A start, a finish or a claim that was answered meanwhile is newer than this reply.
  const summary = (/** @type {Attempt | null} */ each) => JSON.stringify([each?.id, each?.result]);
  if (puzzle && summary(known) === summary(attemptNamed(reference)))
    record(puzzle, { type: "synced", reference, serverState: reply.attempt, context });
  return { ...context, puzzle, label: reply.puzzle, reason: reply.cause ?? reply.reason };
}

/**
 * @param {string} reference
 * @param {string} ticket the same for each try, in case only the reply was lost
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} the canonical reference
 */
export async function start(reference, ticket, signal) {
  const serverState = await call(
    "/api/attempts",
    { puzzle: reference, ticket },
    timeoutFor(reference),
  );
  signal?.throwIfAborted();
  const context = contextOf(serverState);
  record(serverState.puzzle, { type: "started", reference, ticket, serverState, context });
  return serverState.puzzle;
}

/**
 * Tells the server that the numbers have been seen, or are about to be. That never ranks, and it
 * takes no rank from an attempt that is under way. One that the server has had is not sent again.
 * @param {string} reference
 * @param {Cause | null} [cause] for an attempt that the browser does not have yet
 */
export async function startUnranked(reference, cause = null) {
  const known = attemptNamed(reference);
  if (known && (known.id || isLost(known))) return known;
  /** @type {RequestBody<"/api/attempts">} */
  const body = {
    puzzle: known?.puzzle ?? reference,
    ticket: newTicket(),
    elapsed_ms: known ? elapsedAt(known, Date.now()) : 0,
    assisted: known?.assisted,
    // The server keeps the cause only if it has no attempt.
    cause: known ? causeOf(known) : cause,
  };
  const serverState = await call("/api/attempts", body, timeoutFor(reference));
  const context = contextOf(serverState);
  if (!known || attemptAt(known.puzzle))
    record(serverState.puzzle, { type: "synced", reference, serverState, context });
  return serverState;
}

/**
 * A board of the pack is here already, and cannot rank, so it starts without the server.
 * @param {string} reference
 * @returns {string | null} the canonical reference, if it is one
 */
export function startPacked(reference) {
  const puzzle = read(`pack.${reference}`, (stored) => stored.puzzle);
  if (puzzle) record(puzzle, { type: "seen", cause: "packed", reference });
  return puzzle;
}

/** Only a chart or a board by ID can be had without the server. @param {string} reference */
export const canStartOffline = (reference) =>
  ["chart", "board"].includes(parseReference(reference)?.kind ?? "");

/**
 * A board by ID is all in its link, and the service worker keeps the charts.
 * @param {Game} game
 * @param {string} reference
 * @returns {Promise<string>} the canonical reference
 */
export async function startOffline(game, reference) {
  const { id, number } = parseReference(reference) ?? {};
  const byId = id && `${game.name}/${game.boardId(game.readBoard(id))}`;
  const asked = call(`/${game.name}/charts.json`, undefined, 8000);
  const charts = await (byId ? asked.catch(() => []) : asked);
  const listed = charts.find((each) => each.puzzle === byId || each.chart.number === number);
  const puzzle = listed?.puzzle ?? byId;
  if (!puzzle) throw new Error(t("start-no-such-chart"));
  record(puzzle, { type: "seen", cause: "offline", chart: listed?.chart });
  return puzzle;
}
