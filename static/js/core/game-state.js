// A game in play: its history, the cursor, the selection and the mode. The game's module turns an
// action into changes, and this applies them. Nothing here touches the page, the network or the clock.

import { asSeen } from "./board.js";
import { colouring } from "./colours.js";
import { History } from "./history.js";
import { t } from "./messages.js";
import { changed, difference } from "./position.js";

/** @import {Game, Response, Scene, Violation} from "../games/game.js" */
/** @import {Settings} from "../storage/settings.js" */
/** @import {Action} from "./actions.js" */
/** @import {Board} from "./board.js" */
/** @import {Position} from "./position.js" */

/**
 * @typedef {object} Verdict
 * @property {Violation[]} violations
 * @property {boolean} full whether no cell is empty
 * @property {boolean} complete whether it is full, or would be solved but for a broken rule
 * @property {boolean} solved
 */

export class GameState {
  /** The open cells that the next move goes into. With none, it goes to the cursor. @type {number[]} */
  selected = [];
  #cursor = 0;
  /** @type {WeakMap<number[], Verdict>} */
  #verdicts = new WeakMap();

  /**
   * @param {Game} game
   * @param {Board} board
   * @param {Settings} settings
   * @param {() => number} now milliseconds since the start
   */
  constructor(game, board, settings, now) {
    this.game = game;
    this.board = board;
    this.settings = settings;
    this.now = now;
    this.history = new History(board);
    this.cursor = Math.max(0, board.givens.indexOf(null));
    /** Whether the second mode is on: notes in Yakazu, dots in Kurodoko. */
    this.pencil = false;
    /** In number-first entry, the number chosen on the rail, or 0. */
    this.held = 0;
    /** The colour that a press puts on a cell, or 0 if presses make moves. */
    this.brush = 0;
  }

  get cursor() {
    return this.#cursor;
  }

  /** Ends any selection. */
  set cursor(cell) {
    [this.#cursor, this.selected] = [cell, []];
  }

  /** @returns {Scene} */
  get scene() {
    const { board, settings, cursor, selected, pencil, held, brush, history } = this;
    const played = history.moves.slice(0, history.index);
    return { board, settings, cursor, selected, pencil, held, brush, played, ...history.position };
  }

  /** @param {number[]} entries never changed afterwards, since the verdict is remembered */
  verdict(entries = this.history.position.entries) {
    let verdict = this.#verdicts.get(entries);
    if (verdict) return verdict;
    const violations = this.game.violations(this.board, entries);
    const finished = !this.game.unfinished(this.board, entries).length;
    const full = this.board.givens.every((given, cell) => given !== null || entries[cell]);
    const solved = finished && !violations.length;
    this.#verdicts.set(
      entries,
      (verdict = { violations, full, complete: full || finished, solved }),
    );
    return verdict;
  }

  /**
   * @param {Action} action
   * @returns {Response | null} null if the game has no such action
   */
  act(action) {
    const { history } = this;
    if (action.type === "undo" || action.type === "redo") {
      const move = history.moves[history.index - (action.type === "undo" ? 1 : 0)];
      if (move?.length === 1 && !this.selected.includes(move[0][0])) this.cursor = move[0][0];
      history[action.type](this.now());
      return {};
    }
    const response = this.#respond(action);
    if (response?.cursor !== undefined) this.cursor = response.cursor;
    this.selected = response?.selected ?? this.selected;
    this.pencil = response?.pencil ?? this.pencil;
    this.held = response?.held ?? this.held;
    this.brush = response?.brush ?? (["mode", "digit"].includes(action.type) ? 0 : this.brush);
    if (response?.changes?.length) history.play(response.changes, this.now());
    return response;
  }

  /** @type {(action: Action) => Response | null} */
  #respond(action) {
    if (action.type === "nextEmpty") return this.#nextEmpty(action.shifted);
    if (action.type === "jump") return this.#jump(action);
    if (action.selects) return this.#select(action);
    const { scene } = this;
    return colouring(scene, action) ?? this.game.respond(scene, action);
  }

  /** Several steps, as one move. @type {(jump: Action) => Response} */
  #jump({ number = 0, ...way }) {
    const { scene } = this;
    const changes = [];
    for (let steps = 0; steps < number; steps++) {
      const step = this.game.respond(scene, { ...way, type: "step" });
      Object.assign(scene, { cursor: step?.cursor, selected: step?.selected });
      changes.push(...(step?.changes ?? []));
    }
    return { cursor: scene.cursor, selected: scene.selected, changes };
  }

  /**
   * In reading order as the board is seen, and round again from the start.
   * @type {(backwards?: boolean) => Response}
   */
  #nextEmpty(backwards) {
    const { board, cursor, history } = this;
    const { width, height, givens } = board;
    const [across] = asSeen(board, [width, height]);
    /** @param {number} cell */
    function stepsTo(cell) {
      const [x, y] = asSeen(board, [
        (cell % width) - (cursor % width),
        Math.floor(cell / width) - Math.floor(cursor / width),
      ]);
      const steps = (y * across + x) * (backwards ? -1 : 1);
      return steps > 0 ? steps : steps + givens.length;
    }
    const steps = history.position.entries.map((entry, cell) =>
      entry || givens[cell] !== null ? Infinity : stepsTo(cell),
    );
    const least = Math.min(...steps);
    return least < Infinity ? { cursor: steps.indexOf(least) } : { notice: t("board-none-empty") };
  }

  /** @type {(press: Action) => Response} */
  #select({ cells = [] }) {
    // Where a click makes a move, the cursor is the cell last played, and not one that was chosen.
    const before = this.selected.length || this.game.paints ? this.selected : [this.cursor];
    const dropped = cells.length === 1 && this.selected.includes(cells[0]) ? cells[0] : -1;
    const selected = [...new Set([...before, ...cells])].filter(
      (cell) => cell !== dropped && this.board.givens[cell] === null,
    );
    return { cursor: selected.at(-1), selected };
  }

  /**
   * What an action would lead to, for showing a drag before it is released.
   * @param {Action} action
   */
  preview(action) {
    const { changes = [], cursor, selected } = this.#respond(action) ?? {};
    return {
      colours: undefined,
      ...changed(this.history.position, changes),
      cursor: cursor ?? this.cursor,
      selected: selected ?? (cursor === undefined ? this.selected : []),
    };
  }

  /**
   * Goes to any position in one move, which can be undone.
   * @param {Position} position
   * @param {number} [kept] how many checkpoints outlast the move, if not all
   */
  goTo(position, kept) {
    this.history.play(difference(this.history.position, position), this.now(), kept);
  }
}
