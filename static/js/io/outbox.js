// Finishes on their way to the server. Only the page that holds an attempt's ticket can rank it,
// so while that page lives, no other may deliver its finish.

import { ApiError, call, isPassing, randomDigits } from "./api.js";
import { allCards, amendCard, cardOf, elapsedOn } from "./ledger.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Card} from "./ledger.js" */

const ROLL_CALL_MS = 400;
const LONGEST_WAIT_MS = 15_000;

export const newTicket = () => randomDigits(40);

/**
 * Tells the server of a start that it may have missed. Such a start never ranks.
 * @param {Card} card
 */
export const startLate = (card, elapsed = elapsedOn(card)) =>
  call("/api/attempts", {
    puzzle: card.puzzle,
    ticket: newTicket(),
    elapsed_ms: elapsed,
    assisted: card.assisted,
  });

/**
 * @param {Card} card
 * @param {string | null} ticket
 * @returns {Promise<any>} the server's result
 */
async function deliver(card, ticket) {
  const { puzzle, assisted, result } = card;
  const id = card.id ?? (await startLate(card)).id;
  const moves = card.unsent ?? [];
  try {
    const finish = { ticket, moves, assisted, personal_ms: result?.time_ms };
    const { best, ...judged } = await call(`/api/attempts/${id}/finish`, finish);
    amendCard(puzzle, { id, result: judged, unsent: null });
    return { best };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 404 && card.id) return deliver({ ...card, id: null }, null);
    const last = lastInEachCell(moves);
    const tooLong = [413, 422].includes(error.status) && last.length < moves.length;
    if (tooLong) return deliver({ ...card, id, unsent: last }, ticket);
    throw error;
  }
}

/** @param {Logged[]} moves */
const lastInEachCell = (moves) =>
  [...new Map(moves.map((move) => [move[1], move])).values()].sort((a, b) => a[0] - b[0]);

/**
 * Delivers this page's own finish, trying again until it arrives.
 * @param {Card} card
 * @param {string | null} ticket
 * @param {() => void} onDelay
 */
export function deliverOwn(card, ticket, onDelay) {
  return holding(card.puzzle, async () => {
    for (let wait = 500; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
      try {
        return await deliver(card, ticket);
      } catch (error) {
        if (!isPassing(error)) throw error;
        onDelay();
        await new Promise((resume) => {
          setTimeout(resume, wait);
          addEventListener("online", resume, { once: true });
        });
      }
    }
  });
}

/** Delivers the finishes that closed pages left behind, and says whether there were any. */
export async function deliverLeftovers() {
  let delivered = false;
  for (const { puzzle } of allCards().filter((card) => card.unsent)) {
    const card = (await isHeld(puzzle)) ? null : cardOf(puzzle);
    try {
      if (card?.unsent) delivered = Boolean(await deliver(card, null));
    } catch (error) {
      if (isPassing(error)) break;
    }
  }
  return delivered;
}

/**
 * A lock holds even while its tab is frozen. Plain http has none, so there the tabs call the roll.
 * @template T
 * @param {string} puzzle
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
async function holding(puzzle, work) {
  const channel = new BroadcastChannel(puzzle);
  channel.onmessage = ({ data }) => data === "anyone?" && channel.postMessage("here");
  /** @type {(value?: unknown) => void} */
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  navigator.locks?.request(puzzle, () => released).catch(() => {});
  try {
    return await work();
  } finally {
    channel.close();
    release();
  }
}

/** @param {string} puzzle */
async function isHeld(puzzle) {
  const locks = await navigator.locks?.query().catch(() => null);
  if (locks) return locks.held?.some((lock) => lock.name === puzzle);
  const channel = new BroadcastChannel(puzzle);
  const answered = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "here" && resolve(true);
    channel.postMessage("anyone?");
    setTimeout(resolve, ROLL_CALL_MS, false);
  });
  channel.close();
  return answered;
}
