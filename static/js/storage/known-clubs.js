// The clubs whose cards have been used at this browser, so that the next pupil types only a key.

import { read, remove, write } from "./storage.js";

/** @typedef {{code: string, title: string}} KnownClub */

const KEY = "clubs";
const MOST = 8;

/** @param {KnownClub} club */
const bare = ({ code, title }) => ({ code: String(code), title: String(title) });

/** The latest first. @returns {KnownClub[]} */
export const knownClubs = () => read(KEY, ({ clubs }) => clubs.map(bare)) ?? [];

/** @param {string} code */
const others = (code) => knownClubs().filter((each) => each.code !== code);

/** @param {KnownClub} club */
export const rememberClub = (club) =>
  write(KEY, { clubs: [bare(club), ...others(club.code)].slice(0, MOST) });

/** @param {string} code */
export function forgetClub(code) {
  if (others(code).length) write(KEY, { clubs: others(code) });
  else remove(KEY);
}
