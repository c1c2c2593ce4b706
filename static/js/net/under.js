// Requests about one room or one set.

import { call } from "./api.js";

/** @import {Call} from "./routes.js" */

/**
 * A `call` whose paths follow this base.
 * @type {<Base extends string>(base: Base) => Call<Base>}
 */
export const callUnder =
  (base) =>
  (/** @type {string} */ path, /** @type {any[]} */ ...rest) =>
    call(/** @type {never} */ (base + path), ...rest);
