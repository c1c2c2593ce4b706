// The games that the player has put away. Each is noted with the moment at which its clock was
// last saved. Opening the game saves its clock again, and that brings it back.

import { read, watch, write } from "../storage/storage.js";

/** @import {Unfinished} from "./progress.js" */

const KEY = "put-away";

/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Record<string, number>} */
const load = () => read(KEY, (stored) => ({ ...stored.games })) ?? {};

/** @param {Unfinished} game */
const momentOf = ({ attempt }) => attempt?.at ?? 0;

/** @param {Unfinished} game */
export const isPutAway = (game) => load()[game.reference] === momentOf(game);

/** @type {(chosen: Unfinished[], away: boolean) => void} */
export function setPutAway(chosen, away) {
  const games = load();
  for (const game of chosen) {
    if (away) games[game.reference] = momentOf(game);
    else delete games[game.reference];
  }
  write(KEY, { games });
  for (const listener of listeners) listener();
}

/** Calls back when this tab or another has changed the list. @param {() => void} listener */
export function onPutAway(listener) {
  listeners.push(listener);
  watch(KEY, listener);
}
