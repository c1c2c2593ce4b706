// The player's progress as a whole: exported, imported and forgotten.

import { addDraft, importDraft } from "../editor/drafts.js";
import { exportLessons } from "../lesson/progress.js";
import { sendLeftovers } from "../play/outbox.js";
import { isLost, savedPart } from "../solve/state.js";
import { gameSlot, allAttempts, attemptAt, record } from "../solve/store.js";
import { keysUnder, playerKeys, read, remove, write } from "../storage/storage.js";
import { compareWithServer, mergeAttempts, sendAttempts, sendRuns } from "./history.js";

export { mergeAttempts };

/** @import {Profile} from "./profile-file.js" */

/** @param {string} key */
const stored = (key) => read(key, (value) => value);

/** @param {object} fromServer the server's own export */
export function exportProfile(fromServer) {
  /** @param {string} start */
  const under = (start) =>
    Object.fromEntries(keysUnder(start).map((key) => [key, stored(start + key)]));
  const browser = {
    cards: allAttempts().map(savedPart),
    games: under("game."),
    drafts: under("draft."),
    lessons: exportLessons(),
    settings: stored("settings"),
    group_name: stored("group-name"),
  };
  return new Blob([JSON.stringify({ ...fromServer, browser })], { type: "application/json" });
}

/**
 * The file's puzzles that neither the server nor this browser has for the player. One that the
 * server has lost counts too, unless this browser's copy is further on.
 * @param {Profile} profile
 */
export async function lackingIn({ puzzles }) {
  await sendLeftovers();
  const onServer = await compareWithServer();
  return puzzles.filter(({ saved, past }) => {
    const here = attemptAt(saved.puzzle);
    if (onServer.has(saved.puzzle)) return false;
    return !here || (isLost(here) && past && (saved.result || !here.result));
  });
}

/**
 * Adds to the server and to this browser what each lacks.
 * @param {Profile} profile
 * @param {Profile["puzzles"]} lacking
 * @returns {Promise<{puzzles: number, runs: number, keptHere: number}>} how many of each came back
 */
export async function importProfile({ puzzles, runs, signed, browser, addLessons }, lacking) {
  const pasts = lacking.flatMap(({ past }) => past ?? []);
  await sendAttempts(pasts);
  const onServer = await compareWithServer();
  const restored = new Set(lacking);
  for (const each of puzzles) {
    const { saved, history } = each;
    if (attemptAt(saved.puzzle) && !restored.has(each)) continue;
    restored.add(each);
    const card = onServer.get(saved.puzzle);
    if (card) mergeAttempts([card]);
    else record(saved.puzzle, { type: "restored", saved });
    // A file's solved board must not end an attempt that is under way in another browser.
    if (saved.result && card && !card.result) continue;
    const game = gameSlot(saved.puzzle);
    if (history && !game.exists) game.save(history.save());
  }
  const others = [
    ["settings", browser.settings],
    ["group-name", browser.group_name],
  ];
  for (const [key, value] of others) if (value && !stored(key)) write(key, value);
  for (const [name, draft] of Object.entries(browser.drafts ?? {})) importDraft(name, draft);
  // Nothing is published without the player's say.
  for (const { game, id, title } of signed) addDraft(game, id, title);
  addLessons();
  const keptHere = lacking.length - pasts.length;
  return { puzzles: restored.size, runs: await sendRuns(runs), keptHere };
}

/** Leaves only what belongs to the browser, or to the others who share it. The page must then reload. */
export function forgetAll() {
  for (const { puzzle } of allAttempts()) record(puzzle, { type: "removed" });
  for (const key of playerKeys()) remove(key);
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith("yakazu.")) sessionStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
  // In a new place, every open tab loads again, and so drops what it holds in memory.
  write("turn", { place: String(Date.now()) });
}
