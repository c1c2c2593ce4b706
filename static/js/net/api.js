// Talks to the server. Every failure is an ApiError with a sentence fit to show.

import { t } from "../core/messages.js";
import { pagePath } from "../core/reference.js";
import { place, readTurn } from "../storage/storage.js";
import { ApiError, hasCode } from "./errors.js";
import { retry } from "./retry.js";

/** @import {Call, Timeout} from "./routes.js" */

/** The path under which the library is served; usually empty. */
export const ROOT = document.documentElement.dataset.root ?? "";

const TRIES = 3;
const ASKS_WHO = /me\/(players|cards)$/;
const OUT_OF_REACH = t("server-out-of-reach");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {Call} */
export const call = requester("json", 30_000);

/** @type {Call<"", Blob>} */
export const download = requester("blob", 60_000);

/**
 * A busy server has done nothing, so any request is safe to send again.
 * @type {(as: "json" | "blob", usualMs: number) => (path: string, body?: object, timeout?: Timeout) => any}
 */
function requester(as, usualMs) {
  return async (path, body, timeout = usualMs) => {
    const signal = typeof timeout === "number" ? AbortSignal.timeout(timeout) : timeout;
    return retry(() => requestOnce(path, body, signal, as), {
      when: (error, tries) => hasCode(error, "busy") && tries < TRIES,
    });
  };
}

/** @type {(path: string, body: object | undefined, signal: AbortSignal, as: "json" | "blob") => Promise<any>} */
async function requestOnce(path, body, signal, as) {
  const turn = readTurn();
  // What is waiting to be sent is kept, as for a server out of reach, until its player is back.
  if (turn.place !== place) throw new ApiError(0, "out_of_reach", OUT_OF_REACH);
  /** @type {Record<string, string>} */
  const headers = body ? { "Content-Type": "application/json" } : {};
  if (turn.player && !ASKS_WHO.test(path)) headers["Yakazu-Player"] = String(turn.player);
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  let response, reply;
  let timedOut = false;
  try {
    response = await fetch(ROOT + path, { ...posting, headers, signal });
    reply = await response[response.ok ? as : "json"]();
    const hasChanged = reply?.error?.code === "player_changed";
    // A request with a name may have changed what the player goes by.
    if (hasChanged || (turn.name && response.ok && body && "name" in body))
      dispatchEvent(new Event("staleturn"));
    if (response.ok) return reply;
    if (hasChanged) reply.error.code = "out_of_reach";
  } catch (error) {
    timedOut = error instanceof DOMException && error.name === "TimeoutError";
  }
  // A proxy refuses in its own way, not in JSON, but its status still counts.
  const status = response && !response.ok ? response.status : 0;
  const { code = "out_of_reach", message = OUT_OF_REACH } = reply?.error ?? {};
  const retryAfterMs = 1000 * Number(response?.headers.get("Retry-After")) || 0;
  throw Object.assign(new ApiError(status, code, message), { retryAfterMs, timedOut });
}

/** @param {string} reference */
export const pathOf = (reference) => ROOT + pagePath(reference);
