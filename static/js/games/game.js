// What a game provides to the page. Each is a folder here, named as on the server, and all of it
// is pure: a scene and an action go in, changes and looks come out. It knows rules, not solutions.

import { parseReference } from "../core/reference.js";

/** @import {Action} from "../core/actions.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Edit} from "../core/history.js" */
/** @import {Change, Position} from "../core/position.js" */
/** @import {Settings} from "../storage/settings.js" */

/**
 * A position on a board, with the state of the input: `pencil` is the second mode, and `held` the
 * number chosen on the rail. The cursor is -1 on a board that is only shown, and that has no
 * `selected` cells and no `played` moves.
 * @typedef {Position & {board: Board, settings: Settings, cursor: number, pencil: boolean, held: number, brush?: number, selected?: number[], played?: Edit[][]}} Scene
 */

/** @typedef {{rule: string, cells: number[]}} Violation */

/**
 * What an action does.
 * @typedef {object} Response
 * @property {Change[]} [changes] one move
 * @property {number} [cursor] ends the selection, unless a new one is given
 * @property {number[]} [selected]
 * @property {boolean} [pencil]
 * @property {number} [held]
 * @property {number} [brush]
 * @property {number} [toRail] move the focus to this number on the rail
 * @property {string} [notice] why nothing happened
 */

/**
 * How one cell is drawn and spoken.
 * @typedef {object} Look
 * @property {string} text
 * @property {string} flags class names from board.css
 * @property {string} label what a screen reader says after the cell's place
 * @property {number} [notes]
 * @property {number} [struck] notes that are drawn crossed out
 * @property {number} [order] the cell's place in a chain, from 1
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {number} topValue
 * @property {[string, string]} modes the names of the first mode and the second
 * @property {(entry: number) => string} entryName
 * @property {boolean} paints whether a click or a drag makes a move, or only selects
 * @property {Record<string, {flag: string, sentence: string}>} rules how each violation shows
 * @property {(id: string) => Board} readBoard
 * @property {(board: Board) => string} boardId
 * @property {(board: Board, entries: number[]) => Violation[]} violations
 * @property {(board: Board, entries: number[]) => number[]} unfinished
 * @property {(board: Board) => number[]} railNumbers none, if the game has no rail
 * @property {(scene: Scene) => number[]} [spent] the rail's numbers that have no place at the cursor
 * @property {(scene: Scene, action: Action) => Response | null} respond
 * @property {(scene: Scene, cell: number, entry: number) => Change[]} enter one entry, and
 *   whatever the player's settings make follow from it
 * @property {(scene: Scene) => Look[]} looks
 * @property {(scene: Scene) => string} remark the status line for the cell under the cursor
 */

/**
 * @typedef {object} Demonstration
 * @property {string} id a board outside the atlas
 * @property {{say: string, actions?: Action[]}[]} script
 */

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export const loadGame = async (name) => (await import(`./${name}/index.js`)).game;

/**
 * @typedef {object} Editing
 * @property {string} firstId the empty board that the editor opens with
 * @property {number[]} keys the editor's rail
 * @property {number | null} mark the given that is no number, such as a wall, if there is one
 * @property {(board: Board, before: number, digit: number) => number} typed the given that a digit
 *   makes; `before` is the one just typed in this cell, or 0
 * @property {(given: number | null, opposite: number | null) => number | null} mirrored what the
 *   opposite cell becomes under symmetry
 * @property {(board: Board) => {cells: number[], text: string}[]} refusals why the server would
 *   not read the board, and where
 */

/** @type {(game: Game, puzzle: string) => Board} */
export const boardOf = (game, puzzle) => game.readBoard(parseReference(puzzle)?.id ?? "");

/** @type {(game: Game, board: Board, entries: number[]) => boolean} */
export const isSolution = (game, board, entries) =>
  !game.unfinished(board, entries).length && !game.violations(board, entries).length;
