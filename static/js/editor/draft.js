// The board in the editor. Each version is kept as an ID, so undo covers resizing too.

import { ray } from "../core/board.js";

/** @import {Action} from "../core/actions.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Editing, Game} from "../games/game.js" */

const VERSIONS_KEPT = 200;
const NEXT_DIGIT_MS = 2000;

export class Draft {
  cursor = 0;
  symmetry = false;
  title = "";
  /** When the last action was, if it was a digit, which the next may continue. */
  #typedAt = NaN;

  /**
   * @param {Game} game
   * @param {Editing} editing
   */
  constructor(game, editing) {
    this.game = game;
    this.editing = editing;
    this.ids = [editing.firstId];
    this.index = 0;
    this.board = game.readBoard(editing.firstId);
  }

  get reference() {
    return `${this.game.name}/${this.ids[this.index]}`;
  }

  /** @param {import("./drafts.js").Saved} saved throws if it is damaged */
  restore({ ids, index, symmetry, title = "" }) {
    const board = ids.map(this.game.readBoard)[index];
    this.cursor = Math.min(this.cursor, board.givens.length - 1);
    return Object.assign(this, {
      ids,
      index,
      board,
      symmetry: Boolean(symmetry),
      title: String(title),
    });
  }

  /**
   * @param {Action} action
   * @param {number} [now] in milliseconds
   * @returns {boolean} whether the action was handled
   */
  act({ type, dx = 0, dy = 0, cells = [], number = 0, shifted, onRail }, now = performance.now()) {
    const given = this.board.givens[this.cursor];
    // A controller or the arrow keys take a while to reach the second digit's button.
    const continues = now - this.#typedAt < (onRail === false ? Infinity : NEXT_DIGIT_MS);
    const before = continues ? (given ?? 0) : 0;
    this.#typedAt = type === "digit" ? now : NaN;
    if (type === "step") this.cursor = ray(this.board, this.cursor, dx, dy)[0] ?? this.cursor;
    else if (type === "press") {
      this.cursor = cells[0];
      if (shifted) this.act({ type: "alternate" });
    } else if (type === "digit")
      this.place(this.cursor, this.editing.typed(this.board, before, number));
    else if (type === "alternate" || type === "mode")
      this.place(this.cursor, given === this.editing.mark ? null : this.editing.mark);
    else if (type === "erase") this.place(this.cursor, null);
    else if (type === "undo") this.#goTo(this.index - 1);
    else if (type === "redo") this.#goTo(this.index + 1);
    else return false;
    return true;
  }

  /** @type {(cell: number, given: number | null, mirroring?: boolean) => void} */
  place(cell, given, mirroring = this.symmetry) {
    const givens = [...this.board.givens];
    const opposite = givens.length - 1 - cell;
    if (mirroring) givens[opposite] = this.editing.mirrored(given, givens[opposite]);
    givens[cell] = given;
    this.#addVersion({ ...this.board, givens });
  }

  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    const old = this.board;
    const givens = Array.from({ length: width * height }, (_, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      return x < old.width && y < old.height ? old.givens[y * old.width + x] : null;
    });
    this.#addVersion({ width, height, givens });
  }

  clear() {
    this.#addVersion({ ...this.board, givens: this.board.givens.map(() => null) });
  }

  /** @param {Board} board */
  #addVersion(board) {
    const id = this.game.boardId(board);
    if (id === this.ids[this.index]) return;
    this.ids = [...this.ids.slice(0, this.index + 1), id].slice(-VERSIONS_KEPT);
    this.#goTo(this.ids.length - 1);
  }

  /** @param {number} index */
  #goTo(index) {
    if (!this.ids[index]) return;
    this.index = index;
    this.board = this.game.readBoard(this.ids[index]);
    this.cursor = Math.min(this.cursor, this.board.givens.length - 1);
  }
}
