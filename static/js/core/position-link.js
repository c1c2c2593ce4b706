// A position in a link's fragment: "at=", the entries with runs of zeros written as in an ID,
// and then any notes, such as "-3n12_14n245" for notes 1 and 2 in cell 3, and so on.

import { gapOf, lettersFor } from "./board.js";
import { blank, maskOf, numbersIn } from "./position.js";

/** @import {Position} from "./position.js" */

/** @param {Position} position */
export function writePosition({ entries, notes }) {
  const entered = entries.join("").replace(/0+/g, (zeros) => lettersFor(zeros.length));
  const noted = notes.flatMap((mask, cell) => (mask ? `${cell}n${numbersIn(mask).join("")}` : []));
  return `at=${entered}${noted.length ? "-" : ""}${noted.join("_")}`;
}

/**
 * @param {string} fragment
 * @param {import("./board.js").Board} board
 * @param {import("../games/game.js").Game} game
 * @returns {Position | null} null unless the fragment is a whole position on this board
 */
export function readPosition(fragment, board, game) {
  const found = /^at=([a-z\d]+)(?:-(\d+n[1-9]+(?:_\d+n[1-9]+)*))?$/.exec(fragment);
  if (!found) return null;
  const entries = [...found[1].replace(/[a-z]/g, (gap) => "0".repeat(gapOf(gap)))].map(Number);
  const { notes } = blank(board);
  const takesNotes = game.railNumbers(board).length > 0;
  for (const noted of found[2]?.split("_") ?? []) {
    const [cell, numbers] = noted.split("n");
    if (!takesNotes || board.givens[Number(cell)] !== null) return null;
    notes[Number(cell)] = maskOf([...numbers].map(Number));
  }
  const fits =
    entries.length === board.givens.length &&
    entries.every((entry, cell) => entry <= (board.givens[cell] === null ? game.topValue : 0));
  return fits ? { entries, notes } : null;
}
