// The places in which a browser keeps its players' games, drafts and lessons. While someone else
// plays, "owner.N" says whose place N is. It lists their attempts too, by which a player is known
// after a merge has changed their ID, or if release 1.1.0 or earlier put them aside.

import { call } from "../net/api.js";
import { keysUnder, place, playerKeys, read, remove, write } from "../storage/storage.js";

/** @typedef {{player?: number, attempts: string[]}} Owner */

/** What the site says to a player, and not what they have done. */
const PASSING = ["news", "arrival"];

const MOST_ATTEMPTS = 1000;

/** Enough for a turn of a hundred games. */
const SPARE_CHARACTERS = 250_000;

export const holdsAnything = () => playerKeys().some((key) => !PASSING.includes(key));

/** In a crowded storage, gives up the moves of anyone's solved puzzles. Their times stay. */
export function makeRoomForNextPlayer() {
  const solved = [...keysUnder("owner."), place].flatMap((each) =>
    keysUnder(`parted.${each}.game.`)
      .filter((puzzle) => read(`parted.${each}.card.${puzzle}`, (card) => card.result))
      .map((puzzle) => `parted.${each}.game.${puzzle}`),
  );
  function dropOne() {
    const key = solved.shift();
    if (key) remove(key);
    return Boolean(key);
  }
  write("spare", { text: " ".repeat(SPARE_CHARACTERS) }, dropOne);
  remove("spare");
}

/** Marks this page's place as theirs, for when they return. @param {Owner} owner */
export function putAside(owner) {
  if (holdsAnything()) write(`owner.${place}`, owner);
}

/**
 * @param {number | null} player
 * @param {string[]} [attempts] theirs
 * @param {number[]} [others] who else is at this browser
 */
export function placesOf(player, attempts = [], others = []) {
  const theirs = new Set(attempts);
  /** @param {Owner} owner */
  const isTheirs = (owner) =>
    owner.player === player ||
    (!others.includes(owner.player ?? 0) && owner.attempts.some((id) => theirs.has(id)));
  return keysUnder("owner.")
    .filter((each) => read(`owner.${each}`, isTheirs))
    .sort();
}

/**
 * Clears the places of those who were forgotten from another device.
 * @param {number[]} waiting who is known to be here still
 */
export async function clearForgotten(waiting) {
  for (const each of keysUnder("owner.")) {
    /** @type {Owner | null} */
    const owner = read(`owner.${each}`, (stored) => stored);
    if (!owner || waiting.includes(owner.player ?? 0)) continue;
    const asked = { player: owner.player, attempts: owner.attempts.slice(0, MOST_ATTEMPTS) };
    if ((await call("/api/me/known", asked)).known) continue;
    for (const key of keysUnder(`parted.${each}.`)) remove(`parted.${each}.${key}`);
    remove(`owner.${each}`);
  }
}

/**
 * Makes one place of a player's several, or a new one of none.
 * @param {string[]} places where two hold the same key, the later wins
 */
export function bringBack(places) {
  const [kept = String(Date.now()), ...rest] = places;
  for (const other of rest) {
    for (const key of keysUnder(`parted.${other}.`)) {
      const value = read(`parted.${other}.${key}`, (stored) => stored);
      // Removed first, so that it needs no more room.
      remove(`parted.${other}.${key}`);
      if (value) write(`parted.${kept}.${key}`, value);
    }
  }
  for (const each of places) remove(`owner.${each}`);
  return kept;
}
