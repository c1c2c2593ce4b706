// How a Kurodoko position looks, and how it is said aloud.

import { sight } from "./rules.js";

/** @import {Game} from "../game.js" */

const MARKS = [
  { flags: "", label: "empty" },
  { flags: "dark", label: "shaded" },
  { flags: "dot", label: "dot" },
];

/** @type {Game["entryName"]} */
export const entryName = (entry) => MARKS[entry].label;

/** @type {Game["looks"]} */
export function looks({ board, entries, cursor, settings }) {
  const inSight = settings.sightLines && board.givens[cursor];
  const lit = new Set(inSight ? sight(board, entries, cursor).cells : []);
  return board.givens.map((given, cell) => {
    const light = lit.has(cell) ? " lit" : "";
    if (given === null) {
      const { flags, label } = MARKS[entries[cell]];
      return { text: "", flags: flags + light, label };
    }
    if (!given) return { text: "", flags: `given ring${light}`, label: "circle, stays white" };
    const seen = sight(board, entries, cell).cells.length;
    return {
      text: String(given),
      flags: `given${light}${seen === given && settings.dimSatisfied ? " satisfied" : ""}`,
      label: `clue ${given}, sees ${seen}${seen === given ? ", satisfied" : ""}`,
    };
  });
}

/** @type {Game["remark"]} */
export function remark({ board, entries, cursor, settings }) {
  const clue = board.givens[cursor];
  if (!clue || !settings.sightLines) return "";
  const { cells, sure } = sight(board, entries, cursor);
  if (cells.length === clue) return `This ${clue} sees exactly ${clue} cells.`;
  return `This ${clue} sees ${cells.length} cells, ${sure} of them for certain.`;
}
