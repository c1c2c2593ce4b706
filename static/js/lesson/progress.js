// How many steps the player has found in each lesson, by GAME/LESSON.
//
// The server keeps the counts too, for the player's other devices and their club. A browser sends
// only the steps that are new, so it never brings back what was reset or forgotten elsewhere.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { read, watch, write } from "../storage/storage.js";

/** @typedef {Record<string, number>} Counts */

/**
 * @typedef {object} Progress
 * @property {Counts} found
 * @property {Counts} unsent how many of those steps the server has yet to be told of
 * @property {Counts} resets as the server last said
 */

const KEY = "lessons";

/** The first lesson. Every other is named for its technique. */
export const RULES = "rules";

/** How many steps must be found, without being shown, to have learned it. @param {string} name */
export const goalOf = (name) => (name === RULES ? 1 : 3);

/** Throws unless it is a record of counts. @type {(counts: object) => Counts} */
function checked(counts) {
  /** @param {unknown} count */
  const isCount = (count) => Number.isInteger(count) && Number(count) >= 0;
  if (counts?.constructor !== Object || !Object.values(counts).every(isCount))
    throw new Error(t("lessons-damaged"));
  return { ...counts };
}

/** Release 1.1.0 kept only `found`, and sent none of it. @returns {Progress} */
const stored = () =>
  read(KEY, ({ found, unsent = found, resets = {} }) => ({
    found: checked(found),
    unsent: checked(unsent),
    resets: checked(resets),
  })) ?? { found: {}, unsent: {}, resets: {} };

/** @type {(() => void)[]} */
const watchers = [];

/** @param {(progress: Progress) => void} edit */
function change(edit) {
  const progress = stored();
  const before = JSON.stringify(progress);
  edit(progress);
  for (const counts of Object.values(progress))
    for (const lesson of Object.keys(counts)) if (counts[lesson] <= 0) delete counts[lesson];
  if (JSON.stringify(progress) === before) return;
  write(KEY, progress);
  for (const watcher of watchers) watcher();
}

/** @type {(game: string, name: string) => number} */
export const foundIn = (game, name) => stored().found[`${game}/${name}`] ?? 0;

/** @type {(game: string, name: string) => void} */
export function addFound(game, name) {
  const lesson = `${game}/${name}`;
  change(({ found, unsent }) => {
    for (const counts of [found, unsent]) counts[lesson] = (counts[lesson] ?? 0) + 1;
  });
  shareLessons();
}

/** Asks the server, and takes in its counts. @param {{found?: Counts, resets?: Counts, reset?: string}} news */
async function exchange(news) {
  const { found: kept = {}, resets: keptResets = {} } = await call("/api/me/lessons", news);
  change((progress) => {
    const { found, unsent, resets } = progress;
    for (const [lesson, count] of Object.entries(keptResets))
      if (count > (resets[lesson] ?? 0)) found[lesson] = unsent[lesson] = 0;
    for (const [lesson, count] of Object.entries(kept))
      found[lesson] = Math.max(found[lesson] ?? 0, count);
    progress.resets = keptResets;
  });
  return kept;
}

/** The most that the server takes, in one count and in one request. */
const MOST = { steps: 2 ** 31 - 1, lessons: 200 };

async function share() {
  const kept = await exchange({});
  const { found, unsent, resets } = stored();
  const sent = Object.entries(unsent).slice(0, MOST.lessons);
  if (!sent.length) return;
  const counts = sent.map(([lesson, more]) => [
    lesson,
    Math.min(found[lesson] ?? 0, (kept[lesson] ?? 0) + more, MOST.steps),
  ]);
  await exchange({ found: Object.fromEntries(counts), resets });
  change((now) => sent.forEach(([it, more]) => (now.unsent[it] = (now.unsent[it] ?? 0) - more)));
}

/** One exchange at a time, so that an earlier reply cannot arrive after a later one. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Takes in what was found elsewhere, and sends what is new. What fails waits for the next time. */
export const shareLessons = () => inTurn(share).catch(() => {});

/** On every device. Throws, and changes nothing, without the server. @param {string} game */
export const resetLessons = (game) =>
  inTurn(async () => {
    await exchange({ reset: game });
    change(({ found, unsent }) => {
      for (const lesson of Object.keys(found))
        if (lesson.startsWith(`${game}/`)) found[lesson] = unsent[lesson] = 0;
    });
  });

/** Calls back at any change, and asks the server for those of other devices. @param {() => void} callback */
export function watchLessons(callback) {
  watchers.push(callback);
  watch(KEY, callback);
  shareLessons();
}

export const exportLessons = () => ({ found: stored().found });

/**
 * Throws if the export is damaged.
 * @param {{found: object} | undefined} exported
 * @returns {() => Promise<void>} keeps the higher of each count, so that importing twice changes nothing
 */
export function prepareImport(exported) {
  const theirs = Object.entries(exported ? checked(exported.found) : {});
  const add = () =>
    change(({ found, unsent }) => {
      for (const [lesson, count] of theirs)
        for (const counts of [found, unsent]) counts[lesson] = Math.max(counts[lesson] ?? 0, count);
    });
  return async () => {
    add();
    await shareLessons();
    // Again, since a reset that this browser had not heard of takes the first with it.
    if (theirs.every(([lesson, count]) => count <= (stored().found[lesson] ?? 0))) return;
    add();
    await shareLessons();
  };
}
