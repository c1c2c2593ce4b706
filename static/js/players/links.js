// The way to a player's public page.

import { ROOT } from "../net/api.js";
import { make, playerName } from "../ui/dom.js";

/**
 * A name as one segment of a path. A browser drops "." and "..", even encoded, so those get a
 * space after them, which is no part of a name.
 * @param {string} name
 */
export const segmentOf = (name) => encodeURIComponent(/^\.\.?$/.test(name) ? `${name} ` : name);

/** @param {string} name */
export const playerPath = (name) => `/players/${segmentOf(name)}`;

/** @param {string} name */
export const playerLink = (name) =>
  make("a", { className: "player-link", href: ROOT + playerPath(name) }, playerName(name));
