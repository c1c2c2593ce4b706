// How a request fails.

export class ApiError extends Error {
  /**
   * @param {number} status 0 if no reply came
   * @param {string} code
   * @param {string} message a sentence fit to show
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

/** What a proxy says of a request that is too large or malformed, which no later try can mend. */
const REFUSED_FOR_GOOD = [400, 413, 414, 431];

/** Whether the same request may well succeed later. @param {unknown} error */
export function isRetryable(error) {
  if (!(error instanceof ApiError)) return false;
  // The API did not answer. A proxy may say 403 or 404 while the server restarts.
  if (error.code === "out_of_reach") return !REFUSED_FOR_GOOD.includes(error.status);
  return error.status === 429 || error.status >= 500;
}

/** @type {(error: unknown, code: string) => boolean} */
export const hasCode = (error, code) => error instanceof ApiError && error.code === code;
