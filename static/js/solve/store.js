// The one writer of attempts and their games to storage, under each puzzle's canonical reference.
// An attempt is small and is kept for good, as "card.PUZZLE"; its moves are "game.PUZZLE".

import { SaveSlot } from "../play/save-slot.js";
import { keysUnder, read, remove, watchUnder, write } from "../storage/storage.js";
import { NEW_PAGE, newSaved, next, savedPart } from "./state.js";

/** @import {Attempt, Event, Saved} from "./state.js" */

/** Each attempt as this page last left it. @type {Map<string, Attempt>} */
const held = new Map();
/** @type {(() => void)[]} */
const listeners = [];
const notify = () => listeners.forEach((listener) => listener());

/** Calls back after an attempt has changed. @param {() => void} listener */
export const onAttempts = (listener) => listeners.push(listener);

watchUnder("card.", (puzzle, isRemoved) => {
  if (isRemoved) held.delete(puzzle);
  notify();
});

// A page in the back-forward cache hears of no removal, and would write its attempt back.
addEventListener("pageshow", ({ persisted }) => {
  for (const puzzle of held.keys()) if (!load(puzzle)) held.delete(puzzle);
  if (persisted) notify();
});

/** @type {(puzzle: string) => Saved | null} */
const load = (puzzle) =>
  read(`card.${puzzle}`, (saved) => {
    const sound =
      saved.puzzle === puzzle &&
      Number.isFinite(saved.elapsed + saved.at + (saved.result?.time_ms ?? 0)) &&
      saved.names.every((/** @type {unknown} */ name) => typeof name === "string");
    if (!sound) throw new Error("The saved attempt is damaged.");
    return { ...newSaved(puzzle, 0), ...saved };
  });

/**
 * Read afresh, since another tab may have changed it.
 * @param {string} puzzle
 * @returns {Attempt | null}
 */
export function attemptAt(puzzle) {
  const [own, saved] = [held.get(puzzle), load(puzzle)];
  return saved ? { ...NEW_PAGE, ...own, ...saved } : (own ?? null);
}

/** Most recently played first. */
export const allAttempts = () =>
  keysUnder("card.")
    .flatMap((puzzle) => attemptAt(puzzle) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {string} reference any that has led to the puzzle */
export const attemptNamed = (reference) =>
  attemptAt(reference) ??
  allAttempts().find(
    (each) => each.chart?.reference === reference || each.names.includes(reference),
  ) ??
  null;

/**
 * The one way in which an attempt changes.
 * @type {(puzzle: string, event: Event) => void}
 */
export function record(puzzle, event) {
  const before = attemptAt(puzzle);
  const after = next(before, { ...event, puzzle, now: Date.now() });
  if (after === before) return;
  if (!after) {
    held.delete(puzzle);
    for (const kind of ["card", "game"]) remove(`${kind}.${puzzle}`);
  } else {
    held.set(puzzle, after);
    // If storage is full, a solved puzzle's moves are deleted to keep its time.
    const makeRoom = () => dropSomething() || (!!after.result && gameSlot(puzzle).clear());
    write(`card.${puzzle}`, savedPart(after), makeRoom);
  }
  notify();
}

/** Where a puzzle's moves are kept. @param {string} puzzle */
export const gameSlot = (puzzle) => new SaveSlot(`game.${puzzle}`, { makeRoom: dropSomething });

/** Only the pack is given up for room, and then a solved puzzle's moves, the oldest first. @type {() => boolean} */
function dropSomething() {
  const [packed] = keysUnder("pack.");
  if (packed) remove(`pack.${packed}`);
  return (
    Boolean(packed) ||
    allAttempts()
      .reverse()
      .some((attempt) => attempt.result && gameSlot(attempt.puzzle).clear())
  );
}
