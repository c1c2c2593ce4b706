// The attempt that a play page is showing, with its running clock. It keeps the attempt in step
// with the server and with the other tabs.

import { firstOfKind } from "../core/reference.js";
import { call } from "../net/api.js";
import { Clock } from "../play/clock.js";
import { deliver } from "../play/outbox.js";
import { hold, isHeld } from "../play/tabs.js";
import { recordVerdict } from "./sending.js";
import { lookUp, startUnranked } from "./start.js";
import { elapsedAt, holdsRank, whyUnranked } from "./state.js";
import { attemptAt, onAttempts, record } from "./store.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Reference} from "../core/reference.js" */
/** @import {Attempt, Event} from "./state.js" */

export class FirstSolve {
  /** @type {Attempt} */
  #last;
  /** @type {(() => void) | null} */
  #release = null;
  isClosed = false;

  /**
   * @param {string} puzzle the canonical reference of an attempt that has begun
   * @param {string} reference what the page's address calls it
   */
  constructor(puzzle, reference) {
    this.puzzle = puzzle;
    this.reference = reference;
    this.#last = this.attempt;
    this.clock = new Clock(elapsedAt(this.attempt, Date.now()));
    const holdWhileRanking = () => this.#hold(this.holdsRank);
    onAttempts(holdWhileRanking);
    holdWhileRanking();
    addEventListener("pageshow", holdWhileRanking);
    // A page that holds a lock is kept out of the back-forward cache, and so loses its ticket.
    addEventListener("pagehide", () => this.#hold(false));
    addEventListener("pagehide", () => this.#saveClock());
  }

  /** Leaves it, as closing the page would. */
  close() {
    this.#saveClock();
    this.isClosed = true;
    this.record({ type: "left" });
  }

  /** As it last was, if another tab has removed it. */
  get attempt() {
    return (this.#last = attemptAt(this.puzzle) ?? this.#last);
  }

  get whyUnranked() {
    return whyUnranked(this.attempt, this.clock.elapsed);
  }

  get holdsRank() {
    return holdsRank(this.attempt, this.clock.elapsed) && Boolean(attemptAt(this.puzzle));
  }

  /** Whether this tab or another could still rank it. */
  async canRankSomewhere() {
    if (this.holdsRank) return true;
    if (this.attempt.result) return false;
    this.record({ type: "noticed", facts: { heldElsewhere: await isHeld(this.puzzle) } });
    return this.whyUnranked === "other_tab";
  }

  /** What the puzzle is called as a seed or a day, if it is one. @param {Reference["kind"]} kind */
  nameAs(kind) {
    return firstOfKind(kind, [this.reference, ...this.attempt.names]);
  }

  /** @param {Event} event */
  record(event) {
    record(this.puzzle, event);
  }

  async refresh() {
    this.canRankSomewhere();
    this.#saveClock();
    try {
      await lookUp(this.puzzle);
      const { id, result } = this.attempt;
      if (!id && !result) await startUnranked(this.puzzle);
    } catch {
      return;
    }
    if (!this.attempt.result) this.clock.sync(elapsedAt(this.attempt, Date.now()));
  }

  /** Asks the server after sleep, or when the wall clock was set. */
  checkClock() {
    if (this.clock.hasDrifted() && !this.attempt.result) this.refresh();
  }

  /**
   * Keeps the first time at once, then waits for the server's verdict, however long that takes.
   * @param {Logged[]} moves
   */
  async finish(moves) {
    this.record({ type: "solved", moves: [...moves], elapsed: this.clock.elapsed });
    await deliver(this.puzzle);
  }

  /**
   * @param {string} [name] without one, the player's own
   * @param {boolean} [listsSolves] whether later solves may be claimed unasked
   * @returns {Promise<number>} how many of the player's other times are unclaimed
   */
  async claim(name, listsSolves) {
    const path = /** @type {const} */ (`/api/attempts/${this.attempt.id}/claim`);
    const reply = await call(path, { name, lists_solves: listsSolves });
    recordVerdict(this.puzzle, reply);
    return reply.unclaimed;
  }

  async withdraw() {
    recordVerdict(this.puzzle, await call(`/api/attempts/${this.attempt.id}/withdraw`, {}));
  }

  #saveClock() {
    if (!this.isClosed) this.record({ type: "timed", elapsed: this.clock.elapsed });
  }

  /** @param {boolean} wanted */
  #hold(wanted) {
    if (!wanted) this.#release?.();
    this.#release = wanted ? (this.#release ?? hold(this.puzzle)) : null;
  }
}
