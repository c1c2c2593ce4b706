// How far a player is in a run. The server hands over one board ahead, so play goes on while a
// solve is on its way. Pure.

/** @import {UnderWay} from "../net/replies.js" */

export class Progress {
  /** @type {Map<number, string>} */
  #boards = new Map();
  /** Including those that the server has yet to hear of. */
  solved = 0;

  /** The server may be behind this page, or ahead of it if another one plays. @param {UnderWay} serverState */
  sync({ solved, boards }) {
    boards.forEach((board, at) => this.#boards.set(solved + 1 + at, board));
    this.reach(solved);
  }

  /** @param {number} solved */
  reach(solved) {
    this.solved = Math.max(this.solved, solved);
  }

  /** The board that the player is on, from 1. */
  get number() {
    return this.solved + 1;
  }

  /** Null until the server has sent it. */
  get board() {
    return this.#boards.get(this.number) ?? null;
  }
}
