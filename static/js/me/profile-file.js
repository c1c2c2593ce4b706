// Reads an exported profile, of this release or an earlier one. It changes nothing.

import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { loadPuzzle } from "../games/loading.js";
import { prepareImport } from "../lesson/progress.js";
import { newSaved } from "../solve/state.js";
import { pastOf } from "./history.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {Saved} from "../solve/state.js" */

/** @typedef {Reply<"/api/me/export.json">} Export */
/** @typedef {Awaited<ReturnType<typeof readProfile>>} Profile */

const FORMAT = { format: "yakazu-web-player", version: 1 };

/**
 * Throws unless the whole file makes sense.
 * @param {Blob} file
 */
export async function readProfile(file) {
  const { name, attempts, runs = [], browser = {}, ...rest } = parse(await textOf(file));
  /** @type {Map<string, Saved>} */
  const found = new Map();
  for (const saved of checked("attempts", () => [
    ...attempts.map(savedFrom),
    ...(browser.cards ?? []).map((/** @type {Saved} */ { puzzle, ...card }) => ({
      puzzle,
      ...card,
    })),
  ])) {
    const other = found.get(saved.puzzle);
    if (!other || (saved.result && !other.result)) found.set(saved.puzzle, saved);
  }
  return {
    name: typeof name === "string" ? name : null,
    puzzles: await Promise.all(
      [...found.values()].map((saved) => puzzleFrom(saved, browser.games?.[saved.puzzle])),
    ),
    runs: checked("runs", () => runs.map(runFrom)),
    signed: checked("signed", () => (rest.signed ?? []).flatMap(draftFrom)),
    addLessons: prepareImport(browser.lessons),
    browser,
    hadGroups: [rest.sets, rest.memberships, rest.seats].some((list) => list?.length),
    hadReports: [rest.reports, rest.puzzle_reports].some((list) => list?.length),
  };
}

/** Unlike `Blob.text`, a FileReader reads UTF-16 by its mark. @type {(file: Blob) => Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** @param {string} text */
function parse(text) {
  let profile;
  try {
    profile = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not an export.
  }
  if (profile?.format !== FORMAT.format) throw new Error(t("import-not-ours"));
  if (profile.version > FORMAT.version) throw new Error(t("import-too-new"));
  return profile;
}

/** @param {unknown} where */
const damageAt = (where) => new Error(t("import-damaged", { puzzle: String(where).slice(0, 40) }));

/** @type {<T>(where: string, read: () => T[]) => T[]} */
function checked(where, read) {
  try {
    return read();
  } catch {
    throw damageAt(where);
  }
}

/** @type {(attempt: Export["attempts"][number]) => Saved} */
const savedFrom = ({ board, puzzle, chart, started_at, assisted, result, moves }) => ({
  ...newSaved(board, started_at),
  names: puzzle.reference === board ? [] : [puzzle.reference],
  chart,
  assisted,
  result,
  unsent: moves ?? null,
});

/** @type {(signed: Export["signed"][number]) => {game: string, id: string, title: string}[]} */
function draftFrom({ board, title }) {
  const { game, id } = parseReference(board) ?? {};
  if (!game || !id) throw new Error();
  return title ? [{ game, id, title: String(title) }] : [];
}

/** @type {(run: Export["runs"][number]) => import("./history.js").PastRun} */
function runFrom({ started_at, too_fast, hidden, boards, game, solved, time_ms }) {
  if (!(boards.length || solved) || !Number.isSafeInteger(started_at)) throw new Error();
  const run = { started_at, too_fast, hidden, boards };
  return boards.length ? run : { ...run, score: { game, solved, time_ms } };
}

/**
 * Throws unless the attempt and its game make sense.
 * @param {Saved} given
 * @param {import("../core/history.js").Saved | undefined} moves
 */
async function puzzleFrom(given, moves) {
  try {
    const { game, board } = await loadPuzzle(given.puzzle);
    /** @param {string} name */
    const isOfGame = (name) => parseReference(name)?.game === game.name;
    const { time_ms, finished_at } = given.result ?? {};
    const numbers = [given.elapsed, given.at, time_ms ?? 0, finished_at ?? 0];
    if (!numbers.every(Number.isFinite)) throw new Error();
    const saved = {
      ...given,
      puzzle: `${game.name}/${game.boardId(board)}`,
      names: given.names.filter(isOfGame),
      chart: given.chart && isOfGame(given.chart.reference) ? given.chart : null,
      assisted: Boolean(given.assisted),
    };
    const history = moves && History.restore(board, game.topValue, moves);
    const past = await pastOf(saved, history?.log);
    if (saved.unsent && !past) throw new Error();
    return { saved, history, past };
  } catch {
    throw damageAt(given.puzzle);
  }
}
