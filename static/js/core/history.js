// Every move of one game. Undo is an index into the moves; the log is what the server replays,
// and holds undo, redo and restart as the cell changes that they cause. Marking and keeping a
// checkpoint are moves too, which change no cell. Notes and colours never reach the log.

import { COLOURS } from "./colours.js";
import { blank, changed, difference, positionAfter } from "./position.js";

/** @import {Board} from "./board.js" */
/** @import {Change, Position} from "./position.js" */

/** @typedef {[cell: number, entry: number, notes: number, oldEntry: number, oldNotes: number, colour?: number, oldColour?: number]} Edit */
/** @typedef {[ms: number, cell: number, value: number]} Logged */
/** @typedef {[from: number, checkpoints: number[]]} Mark the checkpoints in force from an index on */
/** @typedef {{moves: Edit[][], index: number, log: Logged[], checkpoint: number | null, marks?: Mark[]}} Saved */

/** @type {(move: Edit[]) => Change[]} */
const forwards = (move) =>
  move.map(([cell, entry, notes, , , colour]) => [cell, entry, notes, colour]);

/** @type {(move: Edit[]) => Change[]} */
const backwards = (move) =>
  move.map(([cell, , , entry, notes, , colour]) => [cell, entry, notes, colour]);

export class History {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.position = blank(board);
    /** @type {Edit[][]} */
    this.moves = [];
    this.index = 0;
    /** @type {Logged[]} */
    this.log = [];
    /** @type {Mark[]} */
    this.marks = [];
    /** Those in force, the earliest first. @type {{index: number, position: Position}[]} */
    this.checkpoints = [];
  }

  /** The earliest checkpoint in force. Whatever has been entered since is a guess. */
  get checkpoint() {
    return this.checkpoints.at(0) ?? null;
  }

  /**
   * Makes the changes as one move, unless it would change nothing.
   * @param {Change[]} changes
   * @param {number} ms
   * @param {number} [kept] how many checkpoints outlast the move, if not all
   */
  play(changes, ms, kept = Infinity) {
    const { entries, notes, colours } = this.position;
    const effective = difference(this.position, changed(this.position, changes));
    const drops = kept < this.checkpoints.length;
    if (!effective.length && !drops) return;
    this.#add(
      effective.map(([cell, entry, noted, colour]) =>
        colour === undefined
          ? [cell, entry, noted, entries[cell], notes[cell]]
          : [cell, entry, noted, entries[cell], notes[cell], colour, colours?.[cell] ?? 0],
      ),
      ms,
      drops ? this.#marked.slice(0, kept) : undefined,
    );
  }

  /** Adds a checkpoint to those in force. */
  mark() {
    this.#add([], 0, [...this.#marked, this.index]);
  }

  /** @type {(move: Edit[], ms: number, marked?: number[]) => void} */
  #add(move, ms, marked) {
    this.moves.splice(this.index, Infinity, move);
    this.marks = this.marks.filter(([from]) => from <= this.index);
    if (marked) this.marks.push([this.index + 1, marked]);
    this.redo(ms);
  }

  /** @param {number} ms */
  undo(ms) {
    if (this.index) this.#apply(backwards(this.moves[--this.index]), ms);
  }

  /** @param {number} ms */
  redo(ms) {
    if (this.index < this.moves.length) this.#apply(forwards(this.moves[this.index++]), ms);
  }

  get #marked() {
    return this.marks.filter(([from]) => from <= this.index).at(-1)?.[1] ?? [];
  }

  #findCheckpoints() {
    const known = this.checkpoints;
    this.checkpoints = this.#marked.map((index, at) =>
      known[at]?.index === index ? known[at] : { index, position: this.positionAt(index) },
    );
  }

  /** @param {number} index */
  positionAt(index) {
    return changed(blank(this.board), this.moves.slice(0, index).flatMap(forwards));
  }

  /**
   * The latest position, going back through the moves, that passes the test.
   * @param {(position: Position) => boolean} passes
   */
  latest(passes) {
    let [position, index] = [this.position, this.index];
    while (index && !passes(position)) position = changed(position, backwards(this.moves[--index]));
    return position;
  }

  /**
   * @param {Change[]} changes
   * @param {number} ms
   */
  #apply(changes, ms) {
    const at = Math.max(Math.round(ms), this.log.at(-1)?.[0] ?? 0);
    for (const [cell, entry] of changes) {
      if (entry !== this.position.entries[cell]) this.log.push([at, cell, entry]);
    }
    this.position = changed(this.position, changes);
    this.#findCheckpoints();
  }

  /** @returns {Saved} */
  save() {
    const { moves, index, log, marks } = this;
    return { moves, index, log, checkpoint: this.checkpoint?.index ?? null, marks };
  }

  /**
   * Throws unless the saved game is one that could have been played on this board.
   * @param {Board} board
   * @param {number} topValue
   * @param {Saved} saved
   */
  static restore(board, topValue, { moves, index, log, checkpoint, marks }) {
    // Release 1.0.0 saved only the checkpoint in force.
    marks ??= checkpoint === null ? [] : [[checkpoint, [checkpoint]]];
    /** @type {(value: unknown, top: number) => boolean} */
    const upTo = (value, top) =>
      Number.isInteger(value) && Number(value) >= 0 && Number(value) <= top;
    /** @type {(cell: number, entry: number, notes: number) => boolean} */
    const legal = (cell, entry, notes) =>
      upTo(cell, Infinity) &&
      board.givens[cell] === null &&
      upTo(entry, topValue) &&
      upTo(notes, 1023);
    const valid =
      moves.every((move) =>
        move.every(
          ([cell, a, b, c, d, ...colours]) =>
            legal(cell, a, b) &&
            legal(cell, c, d) &&
            colours.every((colour) => upTo(colour, COLOURS.length)),
        ),
      ) &&
      log.every(([ms, cell, value]) => upTo(ms, Infinity) && legal(cell, value, 0)) &&
      upTo(index, moves.length) &&
      upTo(checkpoint ?? 0, index) &&
      marks.every(([from, all]) => upTo(from, moves.length) && all.every((at) => upTo(at, from)));
    if (!valid) throw new Error("The saved moves do not fit the board.");

    const history = Object.assign(new History(board), { moves, index, log, marks });
    history.position = history.positionAt(index);
    if (String(positionAfter(board, log).entries) !== String(history.position.entries)) {
      throw new Error("The saved log does not lead to the saved position.");
    }
    history.#findCheckpoints();
    return history;
  }
}
