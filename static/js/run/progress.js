// How far a player is in a run. The server hands over one board ahead, so play goes on while a
// solve is on its way. Pure.

/** @import {Logged, Saved} from "../core/history.js" */

/** @typedef {{id: number, solved: number, time_ms: number, too_fast: boolean}} Result */
/** @typedef {Result & {left_ms: number, boards: string[]}} UnderWay */
/** @typedef {{number: number, moves: Logged[]}} Solve */
/** @typedef {{run: number, number: number, unsent: Solve[], game: Saved | null}} Stored */

export class Progress {
  /** @type {Map<number, string>} */
  #boards = new Map();

  /**
   * @param {UnderWay} serverState
   * @param {Stored | null} [stored] what this browser kept, perhaps of another run
   */
  constructor(serverState, stored = null) {
    const kept = stored?.run === serverState.id ? stored : null;
    this.id = serverState.id;
    /** The board that the player is on, from 1. */
    this.number = kept?.number ?? 1;
    this.unsent = kept?.unsent ?? [];
    /** The moves made on that board. */
    this.game = kept?.game ?? null;
    this.hear(serverState);
  }

  /** The server may be behind this page, or ahead of it if another one plays. @param {UnderWay} serverState */
  hear({ solved, boards }) {
    boards.forEach((board, at) => this.#boards.set(solved + 1 + at, board));
    this.unsent = this.unsent.filter(({ number }) => number > solved);
    if (solved >= this.number) [this.number, this.game] = [solved + 1, null];
  }

  /** @param {Logged[]} moves */
  solve(moves) {
    this.unsent.push({ number: this.number++, moves: [...moves] });
    this.game = null;
  }

  get solved() {
    return this.number - 1;
  }

  /** Null until the server has sent it. */
  get board() {
    return this.#boards.get(this.number) ?? null;
  }

  /** @returns {Stored} */
  save() {
    const { id: run, number, unsent, game } = this;
    return { run, number, unsent, game };
  }

  /** Throws unless it is what `save` gives. @param {Stored} stored */
  static check(stored) {
    const { number, unsent } = stored;
    const leadsUp = unsent.every((each, at) => each.number === number - unsent.length + at);
    if (!Number.isInteger(number) || !leadsUp) throw new Error("The saved run is damaged.");
    return stored;
  }
}
