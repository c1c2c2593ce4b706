// Keeps this browser's attempts in step with the server's, and sends it history that it lacks.

import { loadPuzzle } from "../games/loading.js";
import { isSolution } from "../games/game.js";
import { blank, positionAfter } from "../core/position.js";
import { firstOfKind } from "../core/reference.js";
import { call } from "../net/api.js";
import { allAttempts, attemptAt, record } from "../solve/store.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Reply, RequestBody} from "../net/routes.js" */
/** @import {Saved} from "../solve/state.js" */

/** @typedef {NonNullable<RequestBody<"/api/me/import">["attempts"]>[number]} PastAttempt */
/** @typedef {NonNullable<RequestBody<"/api/me/import">["runs"]>[number]} PastRun */

/** The most of each in one request. */
const BATCH = { attempts: 20, runs: 5, characters: 1_000_000 };
/** Seeds are dealt again. */
const TIMEOUT_MS = 180_000;

/** @param {Reply<"/api/me/cards">["cards"]} attempts */
export function mergeAttempts(attempts) {
  for (const each of attempts) {
    const serverState = { ...each, id: each.attempt };
    record(each.board, { type: "synced", reference: each.puzzle.reference, serverState });
  }
}

/**
 * Notes which of this browser's attempts the server has gained, replaced or lost. It sends none.
 * Gives the server's, by board.
 */
export async function compareWithServer() {
  const before = allAttempts();
  const { cards } = await call("/api/me/cards");
  const theirs = new Map(cards.map((each) => [each.board, each]));
  for (const { puzzle, id } of before) {
    const card = theirs.get(puzzle);
    // A start that was answered meanwhile, in another tab, is newer than this reply.
    if (attemptAt(puzzle)?.id !== id || id === (card?.attempt ?? null)) continue;
    if (!card) record(puzzle, { type: "synced", serverState: null });
    // One that was begun without the server is left to the outbox, which sends its clock too.
    else if (id || card.result || card.cause === "restored") mergeAttempts([card]);
  }
  return theirs;
}

/**
 * An attempt as the server imports it; null if it is solved and no log shows how.
 * @param {Saved} saved
 * @param {Logged[]} [log] of its game, which may go on into practice
 * @returns {Promise<PastAttempt | null>}
 */
export async function pastOf({ puzzle, names, at, elapsed, assisted, result, unsent }, log = []) {
  /** @param {number} ms */
  const whole = (ms) => Math.max(0, Math.round(ms));
  const seed = firstOfKind("seed", names)?.text;
  const past = { board: puzzle, seed, started_at: whole(at - elapsed), assisted };
  if (!result) return past;
  const moves = await solvingPart(puzzle, unsent ?? log);
  const { finished_at = at, time_ms, par_ms } = result;
  const times = { finished_at: whole(finished_at), time_ms: time_ms && whole(time_ms), par_ms };
  return moves && { ...past, finish: { ...times, moves } };
}

/**
 * All of the log if it ends on the solution, and otherwise as far as it first reaches it.
 * @type {(puzzle: string, log: Logged[]) => Promise<Logged[] | null>}
 */
async function solvingPart(puzzle, log) {
  const { game, board } = await loadPuzzle(puzzle);
  if (isSolution(game, board, positionAfter(board, log).entries)) return log;
  const { entries } = blank(board);
  const last = log.findIndex(([, cell, value]) => {
    entries[cell] = value;
    return isSolution(game, board, entries);
  });
  return last < 0 ? null : log.slice(0, last + 1);
}

/** Says how many were new to the server. @param {PastAttempt[]} all */
export async function sendAttempts(all) {
  let added = 0;
  for (const attempts of batches(all, BATCH.attempts))
    added += (await call("/api/me/import", { attempts }, TIMEOUT_MS)).attempts;
  return added;
}

/** Says how many were new to the server. @param {PastRun[]} all */
export async function sendRuns(all) {
  let added = 0;
  for (const runs of batches(all, BATCH.runs))
    added += (await call("/api/me/import", { runs })).runs;
  return added;
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} most
 */
function* batches(items, most) {
  /** @type {T[]} */
  let batch = [];
  let characters = 0;
  for (const item of items) {
    const { length } = JSON.stringify(item);
    if (batch.length === most || (batch.length && characters + length > BATCH.characters)) {
      yield batch;
      [batch, characters] = [[], 0];
    }
    batch.push(item);
    characters += length;
  }
  if (batch.length) yield batch;
}
