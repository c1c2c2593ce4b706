// Talks to the server. Every failure is an ApiError with a sentence fit to show.

import { t } from "../core/messages.js";
import { pagePath } from "../core/reference.js";

/** The path under which the library is served; usually empty. */
export const ROOT = document.documentElement.dataset.root ?? "";

/** @typedef {number | AbortSignal} Timeout how many ms to wait, or what ends the wait */

const LONGEST_PAUSE_MS = 4000;
const TRIES = 3;
const OUT_OF_REACH = t("server-out-of-reach");

export class ApiError extends Error {
  /**
   * @param {number} status 0 if no reply came
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.retryAfterMs = 0;
    /** The server may have done what was asked, though no reply came. */
    this.timedOut = false;
    this.status = status;
    this.code = code;
  }
}

/**
 * Whether the same request may well succeed later.
 * @param {unknown} error
 */
export const isRetryable = (error) =>
  error instanceof ApiError && ([0, 408, 429].includes(error.status) || error.status >= 500);

/**
 * Waits before another try: as long as the server asked, or longer each time, or until the
 * network returns.
 * @type {(error: unknown, tries: number) => Promise<unknown>}
 */
export const pauseAfter = (error, tries) =>
  new Promise((resume) => {
    const asked = error instanceof ApiError ? error.retryAfterMs : 0;
    setTimeout(resume, asked || Math.min(500 * 2 ** tries, LONGEST_PAUSE_MS));
    addEventListener("online", resume, { once: true });
  });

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
async function request(path, body, timeout, as) {
  const signal = typeof timeout === "number" ? AbortSignal.timeout(timeout) : timeout;
  for (let tries = 1; ; tries++) {
    try {
      return await requestOnce(path, body, signal, as);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "busy" || tries === TRIES) throw error;
      await pauseAfter(error, tries);
    }
  }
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
