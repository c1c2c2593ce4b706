// The one way to try again.

import { ApiError, isRetryable } from "./errors.js";

const FIRST_PAUSE_MS = 500;
/** Short, since a clock may be running. The server's `RECONNECT_MS` counts on it. */
const LONGEST_PAUSE_MS = 2000;

/**
 * Repeats an attempt until it succeeds, fails for good or is aborted. Between tries it waits as
 * long as the server asked, or longer each time, or until the network returns.
 * @template T
 * @param {() => Promise<T> | T} attempt
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {(error: unknown) => void} [options.onTrouble] told of each failure that is retried
 * @param {(error: unknown, tries: number) => boolean} [options.when] which failures those are
 * @returns {Promise<T>}
 */
export async function retry(attempt, { signal, onTrouble, when = isRetryable } = {}) {
  for (let tries = 1; ; tries++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      signal?.throwIfAborted();
      if (!when(error, tries)) throw error;
      onTrouble?.(error);
      const askedMs = error instanceof ApiError ? error.retryAfterMs : 0;
      await pause(askedMs || Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS), signal);
    }
  }
}

/**
 * Ends early when the signal aborts or the network returns.
 * @type {(ms: number, signal?: AbortSignal) => Promise<void>}
 */
export const pause = (ms, signal) =>
  new Promise((resolve) => {
    const done = new AbortController();
    const timer = setTimeout(resume, signal?.aborted ? 0 : ms);
    function resume() {
      clearTimeout(timer);
      done.abort();
      resolve();
    }
    addEventListener("online", resume, done);
    signal?.addEventListener("abort", resume, done);
  });
