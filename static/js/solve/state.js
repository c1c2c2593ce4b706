// A player's one timed attempt at a puzzle, as a pure state machine: an attempt and an event go
// in, and an attempt comes out. No attempt at all is null.
//
//   null ── started, seen, helped ──> running ── solved ──> unsent ── judged ──> finished
//
// A running attempt can rank only while this page holds its ticket, and nothing gives one back.
// Whatever the server says of an attempt replaces what the browser believed. One that the server
// has lost stays here, and is not sent again until the player asks.

/** @import {Logged} from "../core/history.js" */
/** @import {Best, Cause, Chart, Own, Started} from "../net/replies.js" */

/**
 * A result that the browser has made has only a time (null after help), and why it does not rank.
 * @typedef {NonNullable<Own["result"]>} ServerResult
 * @typedef {Partial<Omit<ServerResult, "reason">> & Pick<ServerResult, "time_ms" | "ranked"> & {reason: string | null}} Result
 */

/**
 * What storage keeps, and all tabs share.
 * @typedef {object} Saved
 * @property {string} puzzle the canonical reference
 * @property {string[]} names the other references that have led here
 * @property {Chart | null} chart
 * @property {string | null} id the server's attempt; null while the server does not know of it
 * @property {number} elapsed the clock, as it stood `at` a moment of the wall clock
 * @property {number} at
 * @property {boolean} assisted
 * @property {boolean} imported whether entries came from a link or a file
 * @property {Cause | null} cause how the numbers were seen, if not by a start that could rank
 * @property {Result | null} result
 * @property {Logged[] | null} unsent the moves of a finish that the server has yet to hear of
 */

/**
 * What one page knows besides, and loses when it closes.
 * @typedef {object} Unsaved
 * @property {string | null} ticket
 * @property {boolean} heldElsewhere whether another tab holds the ticket
 * @property {string | null} flaw why nobody can rank on this board, if nobody can
 * @property {boolean} synced whether the server has spoken of it to this page
 * @property {Best | null} best
 * @property {"alone" | "fastest" | "behind" | ""} compared among all its ranked times, once known
 * @property {string | null} player the player's name
 * @property {boolean} listsSolves whether they have agreed that each ranked solve is claimed
 * @property {boolean} waiting whether the finish has met a delay
 * @property {string} refusal what the server said, if it would not take the finish
 */

/** @typedef {Saved & Unsaved} Attempt */

/** @typedef {Pick<Started, "id" | "chart" | "elapsed_ms" | "assisted" | "cause" | "result"> & Partial<Pick<Started, "reason" | "lists_solves">>} ServerAttempt */

/** @typedef {Partial<Pick<Unsaved, "flaw" | "best" | "player" | "listsSolves">>} Context */

/**
 * @typedef {{type: "started", reference: string, ticket: string, serverState: ServerAttempt, context: Context}
 *   | {type: "synced", reference?: string, serverState: ServerAttempt | null, context?: Context}
 *   | {type: "seen", cause: Cause, reference?: string, chart?: Chart | null}
 *   | {type: "helped", reference?: string}
 *   | {type: "positionOpened", solves: boolean}
 *   | {type: "noticed", facts: Partial<Pick<Unsaved, "flaw" | "heldElsewhere" | "compared">>}
 *   | {type: "timed", elapsed: number}
 *   | {type: "solved", moves: Logged[], elapsed: number}
 *   | {type: "left"}
 *   | {type: "delayed"}
 *   | {type: "refused", message: string}
 *   | {type: "judged", id?: string, result: Result, context: Context}
 *   | {type: "restored", saved: Saved}
 *   | {type: "kept"}
 *   | {type: "removed"}} Event
 */

export const LONGEST_RANKED_MS = 86_400_000;

/** @type {Unsaved} */
export const NEW_PAGE = {
  ticket: null,
  heldElsewhere: false,
  flaw: null,
  synced: false,
  best: null,
  compared: "",
  player: null,
  listsSolves: false,
  waiting: false,
  refusal: "",
};

/** @type {(puzzle: string, now: number) => Saved} */
export const newSaved = (puzzle, now) => ({
  puzzle,
  names: [],
  chart: null,
  id: null,
  elapsed: 0,
  at: now,
  assisted: false,
  imported: false,
  cause: null,
  result: null,
  unsent: null,
});

/** @type {(attempt: Attempt) => Saved} */
export const savedPart = (attempt) =>
  /** @type {Saved} */ (
    Object.fromEntries(Object.entries(attempt).filter(([field]) => !(field in NEW_PAGE)))
  );

/**
 * The clock by the wall clock, which is all there is between visits.
 * @type {(saved: Saved, now: number) => number}
 */
export const elapsedAt = (saved, now) => Math.round(saved.elapsed + Math.max(0, now - saved.at));

/** @type {(attempt: Attempt) => Cause | null} */
export const causeOf = ({ cause, imported }) => cause ?? (imported ? "imported" : null);

/**
 * Why the attempt did not rank, or would not if this page finished it now; null if it can.
 * @type {(attempt: Attempt, elapsed: number) => string | null}
 */
export function whyUnranked(attempt, elapsed) {
  const { result, assisted, ticket, flaw } = attempt;
  const cause = causeOf(attempt);
  // A finish that is still on its way can be overtaken by help, or by a recovery.
  if (attempt.unsent && assisted) return "assisted";
  if (attempt.unsent && cause && !result?.reason) return cause;
  if (result?.reason === "interrupted") return cause ?? "interrupted";
  if (result) return result.reason === "unproven" ? (flaw ?? "unproven") : result.reason;
  if (flaw) return flaw;
  if (assisted) return "assisted";
  if (cause) return cause;
  if (elapsed >= LONGEST_RANKED_MS) return "expired";
  if (ticket) return null;
  return attempt.heldElsewhere ? "other_tab" : "interrupted";
}

/**
 * Whether closing this page would cost a rank.
 * @type {(attempt: Attempt, elapsed: number) => boolean}
 */
export const holdsRank = (attempt, elapsed) =>
  Boolean(attempt.ticket && (attempt.unsent || !attempt.result) && !attempt.refusal) &&
  !whyUnranked(attempt, elapsed);

/** Whether it ranks, and waits for a name. @param {Result | null} result */
export const isUnclaimed = (result) => Boolean(result?.ranked && !result.name && !result.hidden);

/** Whether the server had it, and has it no longer. @param {Saved} saved */
export const isLost = ({ id, cause }) => !id && cause === "forgotten";

/** Whether solving the board is a finish for the server. @param {Saved} saved */
export const awaitsFinish = ({ result, unsent, id }) => !result || (!unsent && !id);

/**
 * @param {Attempt | null} before
 * @param {Event & {puzzle: string, now: number}} event
 * @returns {Attempt | null}
 */
export function next(before, event) {
  const { puzzle, now } = event;
  const blank = { ...newSaved(puzzle, now), ...NEW_PAGE };
  const attempt =
    "reference" in event ? named(before ?? blank, event.reference) : (before ?? blank);
  switch (event.type) {
    case "started": {
      // The browser may have shown the numbers before a start that the server takes for the first.
      const isFirstLook = !before || before.id === event.serverState.id;
      const ticket =
        isFirstLook && event.serverState.reason !== "interrupted" ? event.ticket : null;
      const begun = withServerState(attempt, event.serverState, now, !before);
      // A look that overtook this reply took the start for another browser's.
      const cause = ticket && begun.cause === "elsewhere" ? event.serverState.cause : begun.cause;
      return { ...begun, ...event.context, ticket, cause };
    }
    case "synced":
      if (event.serverState)
        return { ...withServerState(attempt, event.serverState, now, !before), ...event.context };
      return before && { ...unknownToServer(attempt), ...event.context };
    case "seen":
      return before ?? { ...attempt, cause: event.cause, chart: event.chart ?? null };
    case "helped":
      return attempt.result && !attempt.unsent ? attempt : { ...attempt, assisted: true };
    case "restored":
      return before ?? restored(attempt, event.saved, now);
    case "removed":
      return null;
    default:
      return before && advanced(before, event);
  }
}

/**
 * The events that mean nothing without an attempt.
 * @type {(attempt: Attempt, event: Event & {now: number}) => Attempt}
 */
function advanced(attempt, event) {
  switch (event.type) {
    case "noticed":
      return { ...attempt, ...event.facts };
    case "kept":
      return { ...attempt, cause: "restored" };
    case "left":
      return { ...attempt, ticket: null };
    case "delayed":
      return { ...attempt, waiting: true };
    case "refused":
      return { ...attempt, waiting: false, refusal: event.message };
    case "judged": {
      const { id = attempt.id, result, context } = event;
      return { ...attempt, ...context, ...SETTLED, id, result };
    }
    case "solved":
      return awaitsFinish(attempt)
        ? solved(attempt, event.moves, event.elapsed, event.now)
        : attempt;
    case "timed":
      return attempt.result ? attempt : { ...attempt, elapsed: event.elapsed, at: event.now };
    case "positionOpened": {
      const assisted = attempt.assisted || event.solves;
      return attempt.result ? attempt : { ...attempt, assisted, imported: true, ticket: null };
    }
    default:
      return attempt;
  }
}

const SETTLED = { synced: true, unsent: null, waiting: false, refusal: "" };

/** @type {(attempt: Attempt, reference: string | undefined) => Attempt} */
const named = (attempt, reference = attempt.puzzle) =>
  [attempt.puzzle, ...attempt.names].includes(reference)
    ? attempt
    : { ...attempt, names: [...attempt.names, reference] };

/** @type {(attempt: Attempt, moves: Logged[], elapsed: number, now: number) => Attempt} */
function solved(attempt, moves, elapsed, now) {
  const reason = attempt.assisted ? "assisted" : whyUnranked(attempt, elapsed);
  const time_ms = attempt.assisted ? null : elapsed;
  const result = {
    time_ms,
    ranked: false,
    reason: reason === "other_tab" ? "interrupted" : reason,
  };
  return { ...attempt, elapsed, at: now, result: attempt.result ?? result, unsent: moves };
}

/** @type {(attempt: Attempt, server: ServerAttempt, now: number, isNewHere: boolean) => Attempt} */
function withServerState(attempt, server, now, isNewHere) {
  const { id, chart, result, elapsed_ms } = server;
  const isSame = attempt.id === id;
  // After a recovery, the attempt may be another browser's. No tab's ticket fits that one.
  const isOther = isNewHere ? !result && server.reason !== null : attempt.id !== null && !isSame;
  const known = {
    ...attempt,
    id,
    chart,
    synced: true,
    listsSolves: server.lists_solves ?? false,
    ticket: isSame ? attempt.ticket : null,
    cause: server.cause ?? (isOther ? "elsewhere" : attempt.cause),
  };
  if (result) return { ...known, ...SETTLED, result, assisted: server.assisted };
  // A first time is kept, though it was made in an attempt that the server no longer has.
  if (attempt.result && (!attempt.unsent || isLost(attempt)))
    return isSame ? known : unknownToServer(attempt);
  const elapsed = Math.max(elapsed_ms, isSame ? 0 : elapsedAt(attempt, now));
  return { ...known, elapsed, at: now, assisted: server.assisted || attempt.assisted };
}

/** @type {(attempt: Attempt) => Attempt} */
function unknownToServer(attempt) {
  if (!attempt.id) return { ...attempt, synced: true };
  const result = attempt.result && personal(attempt.result);
  return { ...attempt, synced: true, id: null, ticket: null, cause: "forgotten", result };
}

/** @type {(result: Result) => Result} */
const personal = ({ time_ms, finished_at, par_ms, medal }) => ({
  time_ms,
  ...(finished_at && { finished_at, par_ms, medal }),
  ranked: false,
  reason: time_ms === null ? "assisted" : "interrupted",
});

/**
 * A file cannot be verified, so nothing from it ranks. Its moves reach the server by an import.
 * @type {(attempt: Attempt, saved: Saved, now: number) => Attempt}
 */
const restored = (attempt, saved, now) => ({
  ...attempt,
  names: saved.names,
  chart: saved.chart,
  elapsed: elapsedAt(saved, now),
  assisted: saved.assisted || saved.result?.time_ms === null,
  imported: true,
  cause: "restored",
  result: saved.result && personal(saved.result),
});
