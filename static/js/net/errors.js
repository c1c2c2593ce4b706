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

/** Whether the same request may well succeed later. @param {unknown} error */
export const isRetryable = (error) =>
  error instanceof ApiError && ([0, 408, 429].includes(error.status) || error.status >= 500);

/** @type {(error: unknown, code: string) => boolean} */
export const hasCode = (error, code) => error instanceof ApiError && error.code === code;
