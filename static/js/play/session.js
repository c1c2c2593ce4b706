// One board being played: its moves, where they are saved, and what follows a move or a solve. A
// first solve, a round of a race, a board of a run and a lesson's position are each a Session.

import { History } from "../core/history.js";
import { isSolution } from "../games/game.js";

/** @import {Message} from "../board/message-bar.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Logged} from "../core/history.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Clock} from "./clock.js" */
/** @import {SaveSlot} from "./save-slot.js" */

/**
 * What the board is being played for.
 * @typedef {object} Purpose
 * @property {Clock} [clock]
 * @property {SaveSlot} [slot]
 * @property {History} [history] the moves so far, unless the slot has more
 * @property {() => boolean} [isTimed] whether the clock counts; by default, if there is one
 * @property {(history: History) => void} [onMove]
 * @property {() => true | Promise<boolean>} [mayFinish] asked before the winning move is kept
 * @property {(log: Logged[], revealed: boolean) => void} [onSolved]
 * @property {() => Message} [solvedMessage]
 */

export class Session {
  #closed = new AbortController();
  #history;
  /** Whether the board was shown turned when the saved moves were made. @type {boolean | undefined} */
  wasTurned;
  /** Called when another tab may have moved. */
  onChange = () => {};

  /**
   * @param {Game} game
   * @param {Board} board
   * @param {Purpose} [purpose]
   */
  constructor(game, board, purpose = {}) {
    this.game = game;
    this.board = board;
    this.purpose = purpose;
    const given = purpose.history ?? new History(board);
    const saved = this.#load();
    // The saved game has notes and undo, so it wins unless it is behind.
    this.#history = saved && saved.log.length >= given.log.length ? saved : given;
    purpose.slot?.watch(() => this.onChange(), this.signal);
  }

  /** Aborts when the session is closed. Give it to every listener that the session needs. */
  get signal() {
    return this.#closed.signal;
  }

  close() {
    this.#closed.abort();
  }

  /** A different object whenever another tab has moved. */
  get history() {
    return (this.#history = this.#load() ?? this.#history);
  }

  get isSolved() {
    return isSolution(this.game, this.board, this.history.position.entries);
  }

  get isTimed() {
    return this.purpose.isTimed?.() ?? Boolean(this.purpose.clock);
  }

  /** Milliseconds since the start, for the move log. */
  elapsed = () => Math.max(0, this.purpose.clock?.elapsed ?? 0);

  /** @param {History} history */
  save(history) {
    this.purpose.slot?.save({ ...history.save(), turned: this.board.transposed });
    this.purpose.onMove?.(history);
  }

  #load() {
    const { game, board, purpose } = this;
    return purpose.slot?.loadIfChanged((saved) => {
      this.wasTurned = saved.turned;
      return History.restore(board, game.topValue, saved);
    });
  }
}
