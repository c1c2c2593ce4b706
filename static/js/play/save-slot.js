// Where one game's moves are kept in the browser. Every tab that shows the game shares its slot.

import { read, readText, remove, watch, write } from "../storage/storage.js";

export class SaveSlot {
  /** @type {string | null} */
  #lastSeen = null;

  /**
   * @param {string} key
   * @param {object} [options]
   * @param {string} [options.owner] tells games apart, where each in turn takes the same key
   * @param {string} [options.puzzle] stored too, where nothing else would tell the board later
   * @param {() => boolean} [options.makeRoom] deletes something, if storage is full
   */
  constructor(key, { owner, puzzle, makeRoom } = {}) {
    this.key = key;
    this.owner = owner;
    this.puzzle = puzzle;
    this.makeRoom = makeRoom;
  }

  get exists() {
    return readText(this.key) !== null;
  }

  /**
   * The game, if it is not as this tab last saw it.
   * @template T
   * @param {(stored: any) => T} revive throws if the game is damaged
   */
  loadIfChanged(revive) {
    const text = readText(this.key);
    if (text === this.#lastSeen) return null;
    this.#lastSeen = text;
    return read(this.key, (stored) => (stored.owner === this.owner ? revive(stored) : null));
  }

  /** @param {object} game */
  save(game) {
    const { owner, puzzle } = this;
    this.#lastSeen = write(this.key, { owner, puzzle, ...game }, this.makeRoom);
  }

  /** @returns {boolean} whether it held anything */
  clear() {
    const { exists } = this;
    remove(this.key);
    return exists;
  }

  /** @type {(callback: () => void, signal: AbortSignal) => void} */
  watch(callback, signal) {
    watch(this.key, callback, signal);
  }
}
