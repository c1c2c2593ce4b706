// Fetches the parts of a game that the play page does not need.

import { parseReference } from "../core/reference.js";
import { boardOf, loadGame } from "./game.js";

/** @import {Demonstration, Editing} from "./game.js" */

/** @param {string} puzzle a board's reference */
export async function loadPuzzle(puzzle) {
  const game = await loadGame(parseReference(puzzle)?.game ?? "");
  return { game, board: boardOf(game, puzzle) };
}

/**
 * @param {string} name
 * @returns {Promise<Demonstration>}
 */
export const loadDemonstration = async (name) =>
  (await import(`./${name}/demonstration.js`)).demonstration;

/**
 * @param {string} name
 * @returns {Promise<Editing>}
 */
export const loadEditing = async (name) => (await import(`./${name}/editing.js`)).editing;
