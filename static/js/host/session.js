// The host's session can end while the page is open.

import { hasCode } from "../net/errors.js";

/**
 * Once it has, the page loads again, and so says how to sign in.
 * @type {<T>(request: Promise<T>) => Promise<T>}
 */
export const asHost = (request) =>
  request.catch((error) => {
    if (hasCode(error, "not_signed_in")) location.reload();
    throw error;
  });
