// Asks the solver about a changing draft: one request at a time, and only the latest reply is kept.

import { call, messageOf } from "../net/api.js";

/** @import {Reply} from "../net/routes.js" */

/** @typedef {Reply<"/api/appraise", "post">} Opinion */
/** @typedef {Opinion | (Partial<Omit<Opinion, "kind">> & {kind: "failed", message: string})} Appraisal */

export class DraftChecker {
  /** @type {Appraisal | null} */
  appraisal = null;
  /** @type {{puzzle: string, spare: boolean} | null} */
  #question = null;
  #asking = false;

  /** @param {() => void} onAnswer */
  constructor(onAnswer) {
    this.onAnswer = onAnswer;
  }

  get wantsSpare() {
    return Boolean(this.#question?.spare);
  }

  /** Asks again, if the last request failed. */
  retry() {
    if (this.appraisal?.kind !== "failed") return;
    this.appraisal = null;
    this.#ask();
  }

  /**
   * @param {string | null} puzzle null to stop asking
   * @param {boolean} [spare] whether to look for clues that are not needed
   */
  consider(puzzle, spare = false) {
    if (puzzle === this.#question?.puzzle && !spare) return this.retry();
    this.#question = puzzle ? { puzzle, spare } : null;
    this.appraisal = null;
    this.#ask();
  }

  async #ask() {
    const question = this.#question;
    if (!question || this.#asking) return;
    this.#asking = true;
    /** @type {(error: unknown) => Appraisal} */
    const failure = (error) => ({ kind: "failed", message: messageOf(error) });
    const answer = await call("/api/appraise", { ...question, clue: false }).catch(failure);
    this.#asking = false;
    if (question !== this.#question) return void this.#ask();
    this.appraisal = answer;
    this.onAnswer();
  }
}
