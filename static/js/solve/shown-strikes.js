// The strikes that hints have shown. They are stored, since the next hint rests on them even after
// a reload, and the server remembers none.

import { read, write } from "../storage/storage.js";

/** @import {Strike} from "../core/steps.js" */

const KEY = "strikes";
const MOST_KEPT = 200;

/** @returns {(Strike & {puzzle: string})[]} */
const stored = () => read(KEY, ({ steps }) => steps.filter(isWhole)) ?? [];

/** @param {Strike} step */
const isWhole = ({ strikes, notes }) => [...strikes, ...notes].every(Array.isArray);

/**
 * @param {string} puzzle
 * @returns {Strike[]} oldest first
 */
export const strikesShownOn = (puzzle) => stored().filter((step) => step.puzzle === puzzle);

/** @type {(puzzle: string, step: Strike) => void} */
export function keepStrikes(puzzle, { entries, strikes, notes }) {
  if (!strikes.length) return;
  write(KEY, { steps: [...stored(), { puzzle, entries, strikes, notes }].slice(-MOST_KEPT) });
}
