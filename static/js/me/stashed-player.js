// Keeps what a player had in this browser out of sight while someone else plays here. The server
// has no moves of an unfinished game and no drafts, so they wait under "parted.N.KEY". "owner.N"
// lists the player's attempts, by which they are known again when they use their code.

import { keysUnder, read, remove, write } from "../storage/storage.js";

/** What belongs to the browser, and not to its player. */
const STAYS = /^(settings$|parted\.|owner\.|aside\.)/;

/** @type {(from: string, to: string) => void} */
function move(from, to) {
  const value = read(from, (stored) => stored);
  // Removed first, so that it needs no more room.
  remove(from);
  if (value) write(to, value);
}

/** @param {string[]} attempts the server's IDs. With none, nothing could be brought back. */
export function putAside(attempts) {
  if (!attempts.length) return;
  const number = Date.now();
  write(`owner.${number}`, { attempts: [...new Set(attempts)] });
  for (const key of keysUnder("")) if (!STAYS.test(key)) move(key, `parted.${number}.${key}`);
}

/** @param {string[]} attempts the server's IDs, of the player that this browser now is */
export function bringBack(attempts) {
  const theirs = new Set(attempts);
  for (const number of keysUnder("owner.").sort()) {
    const isTheirs = read(`owner.${number}`, (owner) =>
      owner.attempts.some((/** @type {string} */ id) => theirs.has(id)),
    );
    if (!isTheirs) continue;
    for (const key of keysUnder(`parted.${number}.`)) move(`parted.${number}.${key}`, key);
    remove(`owner.${number}`);
  }
}
