// Sends a racer's new moves, so that the others see their progress. The finish is not sent from
// here, but by the outbox.

import { pause, retry } from "../net/retry.js";
import { postMoves } from "./sending.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Post} from "./sending.js" */
const BETWEEN_SENDS_MS = 200;
/** With nothing new it still sends this often, or the host would see the racer as offline. */
const LONGEST_SILENCE_MS = 3000;

export class MoveSender {
  #wake = new AbortController();

  /**
   * @param {Post} post
   * @param {() => Logged[]} log the latest
   * @param {Logged[]} stored the server's
   */
  constructor(post, log, stored) {
    this.post = post;
    this.log = log;
    const own = log();
    const differs = stored.findIndex((move, at) => String(move) !== String(own[at]));
    /** How many moves the server has. */
    this.after = differs < 0 ? stored.length : differs;
  }

  /** Call it after each move. */
  wake() {
    if (this.log().length !== this.after) this.#wake.abort();
  }

  /** One request at a time, until the signal aborts or the server refuses. @param {AbortSignal} signal */
  async run(signal) {
    signal.addEventListener("abort", () => this.#wake.abort());
    while (!signal.aborted) {
      this.#wake = new AbortController();
      if (this.log().length === this.after) await pause(LONGEST_SILENCE_MS, this.#wake.signal);
      await retry(() => this.#send(), { signal });
      await pause(BETWEEN_SENDS_MS, signal);
    }
  }

  async #send() {
    const log = [...this.log()];
    await postMoves(this.post, log, Math.min(this.after, log.length));
    this.after = log.length;
  }
}
