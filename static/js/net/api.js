// Talks to the server. Every failure is an ApiError with a sentence fit to show.

import { t } from "../core/messages.js";
import { pagePath } from "../core/reference.js";
import { ApiError, hasCode } from "./errors.js";
import { retry } from "./retry.js";

/** The path under which the library is served; usually empty. */
export const ROOT = document.documentElement.dataset.root ?? "";

/** @typedef {number | AbortSignal} Timeout how many ms to wait, or what ends the wait */

const TRIES = 3;
const OUT_OF_REACH = t("server-out-of-reach");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * GET, or POST if there is a body.
 * @param {string} path
 * @param {object} [body]
 * @param {Timeout} timeout
 * @returns {Promise<any>}
 */
export const call = (path, body, timeout = 30_000) => request(path, body, timeout, "json");

/** @type {(path: string, body?: object, timeout?: Timeout) => Promise<Blob>} */
export const download = (path, body, timeout = 60_000) => request(path, body, timeout, "blob");

/**
 * A busy server has done nothing, so any request is safe to send again.
 * @type {(path: string, body: object | undefined, timeout: Timeout, as: "json" | "blob") => Promise<any>}
 */
function request(path, body, timeout, as) {
  const signal = typeof timeout === "number" ? AbortSignal.timeout(timeout) : timeout;
  return retry(() => requestOnce(path, body, signal, as), {
    when: (error, tries) => hasCode(error, "busy") && tries < TRIES,
  });
}

/** @type {(path: string, body: object | undefined, signal: AbortSignal, as: "json" | "blob") => Promise<any>} */
async function requestOnce(path, body, signal, as) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, reply;
  let timedOut = false;
  try {
    response = await fetch(ROOT + path, { ...posting, signal });
    reply = await response[response.ok ? as : "json"]();
    if (response.ok) return reply;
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
