// The player's progress as a whole: merged from another browser, exported, imported, forgotten.

import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { loadPuzzle } from "../games/loading.js";
import { exportLessons, forgetLessons, prepareImport } from "../lesson/progress.js";
import { newSaved, savedPart } from "../solve/state.js";
import { gameSlot, allAttempts, attemptAt, record } from "../solve/store.js";
import { keysUnder, read, readText, remove, write } from "../storage/storage.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {Saved} from "../solve/state.js" */

const FORMAT = { format: "yakazu-web-player", version: 1 };

/** @param {Reply<"/api/me/recover", "post">["cards"]} attempts */
export function mergeAttempts(attempts) {
  for (const each of attempts) {
    const serverState = { ...each, id: each.attempt };
    record(each.board, { type: "synced", reference: each.puzzle.reference, serverState });
  }
}

/** @param {object} fromServer the server's own export */
export function exportProfile(fromServer) {
  /** @param {string} start */
  const under = (start) =>
    Object.fromEntries(keysUnder(start).map((key) => [key, read(start + key, (value) => value)]));
  const browser = {
    cards: allAttempts().map(savedPart),
    games: under("game."),
    drafts: under("draft."),
    lessons: exportLessons(),
    settings: read("settings", (value) => value),
  };
  return new Blob([JSON.stringify({ ...fromServer, browser })], { type: "application/json" });
}

/**
 * Adds what this browser lacks. The whole file is checked first.
 * @param {string} text
 * @param {(owner: string | null, count: number) => Promise<boolean>} agrees asked before any
 *   puzzle is added, with the name in the file
 * @returns {Promise<number | null>} how many puzzles were restored; null if the player declined
 */
export async function importProfile(text, agrees = async () => true) {
  const { name, attempts, browser = {} } = parseProfile(text);
  /** @type {Map<string, Saved>} */
  const found = new Map();
  for (const saved of [...attempts.map(savedFrom), ...(browser.cards ?? [])]) {
    const other = found.get(saved.puzzle);
    if (!other || (saved.result && !other.result)) found.set(saved.puzzle, saved);
  }
  const checked = await Promise.all(
    [...found.values()].map((saved) => check(saved, browser.games?.[saved.puzzle])),
  );
  const addLessons = prepareImport(browser.lessons);
  const lacking = checked.filter(({ saved }) => !attemptAt(saved.puzzle)).length;
  if (lacking && !(await agrees(typeof name === "string" ? name : null, lacking))) return null;
  let restored = 0;
  for (const { saved, history } of checked) {
    if (attemptAt(saved.puzzle)) continue;
    record(saved.puzzle, { type: "restored", saved });
    restored++;
    const game = gameSlot(saved.puzzle);
    if (history && !game.exists) game.save(history.save());
  }
  const others = [
    ["settings", browser.settings],
    ...Object.entries(browser.drafts ?? {}).map(([game, draft]) => [`draft.${game}`, draft]),
  ];
  for (const [key, value] of others) if (value && readText(key) === null) write(key, value);
  addLessons();
  return restored;
}

/** @type {(attempt: Reply<"/api/me/export.json">["attempts"][number]) => Saved} */
const savedFrom = ({ board, puzzle, chart, elapsed_ms, assisted, result, moves }) => ({
  ...newSaved(board, Date.now()),
  names: puzzle.reference === board ? [] : [puzzle.reference],
  chart,
  elapsed: elapsed_ms,
  assisted,
  result,
  unsent: moves ?? null,
});

/** @param {string} text */
function parseProfile(text) {
  let profile;
  try {
    profile = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not an export.
  }
  if (profile?.format !== FORMAT.format || !Array.isArray(profile.attempts)) {
    throw new Error(t("import-not-ours"));
  }
  if (profile.version > FORMAT.version) throw new Error(t("import-too-new"));
  return profile;
}

/**
 * Throws unless the attempt and its game make sense.
 * @param {Saved} given
 * @param {import("../core/history.js").Saved | undefined} moves
 */
async function check(given, moves) {
  try {
    const { game, board } = await loadPuzzle(given.puzzle);
    /** @param {string} name */
    const isOfGame = (name) => parseReference(name)?.game === game.name;
    if (!Number.isFinite(given.elapsed + given.at + (given.result?.time_ms ?? 0)))
      throw new Error();
    const saved = {
      ...given,
      puzzle: `${game.name}/${game.boardId(board)}`,
      names: given.names.filter(isOfGame),
      chart: given.chart && isOfGame(given.chart.reference) ? given.chart : null,
      assisted: Boolean(given.assisted),
    };
    return { saved, history: moves && History.restore(board, game.topValue, moves) };
  } catch {
    throw new Error(t("import-damaged", { puzzle: String(given.puzzle).slice(0, 40) }));
  }
}

export function forgetAll() {
  forgetLessons();
  for (const { puzzle } of allAttempts()) record(puzzle, { type: "removed" });
  for (const start of ["game.", "run.", "race", "outbox.", "news", "strikes", "group", "aside."])
    for (const key of keysUnder(start)) remove(start + key);
}
