// How many steps the player has found in each lesson, by GAME/LESSON.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { read, remove, watch, write } from "../storage/storage.js";

const KEY = "lessons";
const CLUB_KEY = "lessons-club";

/** The first lesson. Every other is named for its technique. */
export const RULES = "rules";

/** How many steps must be found, without being shown, to have learned it. @param {string} name */
export const goalOf = (name) => (name === RULES ? 1 : 3);

/**
 * Throws unless it is a record of counts.
 * @param {{found: object}} stored
 * @returns {Record<string, number>}
 */
function countsIn({ found }) {
  /** @param {unknown} count */
  const isCount = (count) => Number.isSafeInteger(count) && Number(count) >= 0;
  if (found?.constructor !== Object || !Object.values(found).every(isCount))
    throw new Error(t("lessons-damaged"));
  return { ...found };
}

const counts = () => read(KEY, countsIn) ?? {};

/** @type {(game: string, name: string) => number} */
export const foundIn = (game, name) => counts()[`${game}/${name}`] ?? 0;

/** @type {(game: string, name: string) => void} */
export function addFound(game, name) {
  write(KEY, { found: { ...counts(), [`${game}/${name}`]: foundIn(game, name) + 1 } });
  // What does not arrive now is sent when the club's page next opens.
  if (reportedTo()) shareLessons().catch(() => {});
}

const reportedTo = () => read(CLUB_KEY, ({ code }) => String(code));

/** Only a club's member tells the server of lessons. @type {(code: string, isMember: boolean) => void} */
export function noteClub(code, isMember) {
  if (isMember) write(CLUB_KEY, { code });
  else if (reportedTo() === code) remove(CLUB_KEY);
}

/** Tells the server, and takes in what the player has found on other devices. */
export async function shareLessons() {
  prepareImport(await call("/api/me/lessons", { found: counts() }))();
}

/** @param {() => void} callback */
export const watchLessons = (callback) => watch(KEY, callback);

export const exportLessons = () => ({ found: counts() });

/**
 * Throws if the export is damaged.
 * @param {{found: object} | undefined} exported
 * @returns {() => void} keeps the higher of each count, so that importing twice changes nothing
 */
export function prepareImport(exported) {
  const theirs = Object.entries(exported ? countsIn(exported) : {});
  return () => {
    const ours = counts();
    const higher = theirs.filter(([lesson, count]) => count > (ours[lesson] ?? 0));
    if (higher.length) write(KEY, { found: { ...ours, ...Object.fromEntries(higher) } });
  };
}
