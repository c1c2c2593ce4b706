// What this browser remembers of each puzzle, under its canonical reference: a small card, kept
// for good, with the first clock and its result; and the game, with every move.

import { keysUnder, read, readText, remove, watch, write } from "./storage.js";

/** @import {Logged} from "../core/history.js" */

/** @typedef {{reference: string, number: number, title: string, grade: string}} Chart */

/**
 * @typedef {object} Result
 * @property {number | null} time_ms null if solved with help
 * @property {boolean} ranked
 * @property {string | null} reason
 * @property {string | null} [name]
 * @property {number | null} [place]
 * @property {number} [solve] its public ID
 */

/**
 * @typedef {object} Card
 * @property {string} puzzle
 * @property {string[]} names the other references that have led here
 * @property {Chart | null} chart
 * @property {string | null} id the server's attempt
 * @property {number} elapsed the first clock, as it stood `at` a moment of the wall clock
 * @property {number} at
 * @property {boolean} assisted
 * @property {boolean} imported whether entries came from a link or file
 * @property {Result | null} result
 * @property {Logged[] | null} unsent the moves of a finish that the server has yet to hear of
 */

/**
 * @param {string} puzzle
 * @returns {Card | null}
 */
export const cardOf = (puzzle) =>
  read(`card.${puzzle}`, (card) => {
    const sound =
      card.puzzle === puzzle &&
      Number.isFinite(card.elapsed + card.at + (card.result?.time_ms ?? 0)) &&
      card.names.every((/** @type {unknown} */ name) => typeof name === "string");
    if (!sound) throw new Error("The card is damaged.");
    return card;
  });

/** Most recently played first. */
export const allCards = () =>
  keysUnder("card.")
    .flatMap((puzzle) => cardOf(puzzle) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {string} reference */
export const cardNamed = (reference) =>
  cardOf(reference) ??
  allCards().find(
    (card) => card.chart?.reference === reference || card.names.includes(reference),
  ) ??
  null;

/**
 * The first clock now, by the wall clock, which is all there is between visits.
 * @param {Card} card
 */
export const elapsedOn = (card) => Math.round(card.elapsed + Math.max(0, Date.now() - card.at));

/**
 * Changes the stored card, not a copy that another tab may have outdated. A puzzle without a
 * card gets one, and so its first clock starts.
 * @param {string} puzzle
 * @param {Partial<Card>} changes
 * @returns {Card}
 */
export function amendCard(puzzle, changes) {
  const fresh = { puzzle, names: [], chart: null, id: null, elapsed: 0, at: Date.now() };
  const untouched = { assisted: false, imported: false, result: null, unsent: null };
  const card = { ...fresh, ...untouched, ...cardOf(puzzle), ...changes };
  // The moves of a solved puzzle are worth less than the time that they earned.
  write(`card.${puzzle}`, card, () => dropSolvedGame() || (!!card.result && dropGame(puzzle)));
  return card;
}

/** @type {(puzzle: string, callback: () => void) => void} */
export const watchCard = (puzzle, callback) => watch(`card.${puzzle}`, callback);

/** @param {string} puzzle */
function dropGame(puzzle) {
  const had = readText(`game.${puzzle}`) !== null;
  remove(`game.${puzzle}`);
  return had;
}

/** Only a solved puzzle's moves are ever given up for room, the oldest first. */
const dropSolvedGame = () =>
  allCards()
    .reverse()
    .some((card) => card.result && dropGame(card.puzzle));

/** One puzzle's saved game, which several tabs may share. */
export class SavedGame {
  /** @type {string | null} */
  #lastSeen = null;

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.key = `game.${puzzle}`;
  }

  /**
   * The game, if it is not as this tab last saw it.
   * @template T
   * @param {(stored: any) => T} revive
   */
  news(revive) {
    const text = readText(this.key);
    if (text === this.#lastSeen) return null;
    this.#lastSeen = text;
    return read(this.key, revive);
  }

  /** @param {object} game */
  save(game) {
    this.#lastSeen = write(this.key, game, dropSolvedGame);
  }

  /** @param {() => void} callback */
  watch(callback) {
    watch(this.key, callback);
  }
}
