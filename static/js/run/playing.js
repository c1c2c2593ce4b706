// A run under way: the board, the clock, and the solves that are on their way to the server.

import { closeBoard, openBoard } from "../board/page-board.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { boardOf } from "../games/game.js";
import { call } from "../net/api.js";
import { pause, retry } from "../net/retry.js";
import { Clock } from "../play/clock.js";
import { markLiveUntil } from "../play/live.js";
import { addFinish, deliver, waiting, watchPlay } from "../play/outbox.js";
import { keepAwake } from "../play/screen.js";
import { Session } from "../play/session.js";
import { byId, setText } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { Progress } from "./progress.js";
import { forgetRun, slotOf } from "./saved.js";
import { playOf } from "./sending.js";

/** @import {Game} from "../games/game.js" */
/** @import {Runs, UnderWay} from "../net/replies.js" */
/** @import {Call, Reply} from "../net/routes.js" */
/** @import {Answer} from "../play/outbox.js" */
/** @import {Unfinished} from "./saved.js" */

/** The server's last word. It has no `result` if the run turns out to have time left. @typedef {Runs & Partial<Reply<"/api/runs/{id}/end", "post">>} Ending */

const TICK_MS = 100;
const ASK_AGAIN_MS = 500;
const WORTH_RESUMING_MS = 2000;
const CALLS_S = [60, 30, 10];
const LATE_S = 10;

/** @param {unknown} error */
const showTrouble = (error) => setText(byId("run-connection"), error ? t("run-reconnecting") : "");

/** @type {Call} */
export const callWithRetry = (/** @type {never} */ path, /** @type {any} */ body) =>
  retry(() => call(path, body, 5000), { onTrouble: showTrouble }).finally(() => showTrouble(null));

/**
 * Ends a run once all its solves have been answered.
 * @type {(game: string, id: number) => Promise<Ending>}
 */
export async function endRun(game, id) {
  await deliver(playOf(id));
  return callWithRetry(`/api/runs/${id}/end`, {}).finally(() => forgetRun(game, id));
}

export class Playing {
  #over = new AbortController();
  /** Outlasts the run, until its last solve has been answered. */
  #watching = new AbortController();
  #progress = new Progress();
  /** @type {Session | undefined} */
  #session;
  #shown = 0;
  #calledS = Infinity;
  #isAsking = false;

  /**
   * @param {Game} game
   * @param {UnderWay} serverState
   * @param {number} limitMs
   * @param {(solved: number, unfinished: Unfinished | null, ending: Promise<Ending>) => void} onOver
   */
  constructor(game, serverState, limitMs, onOver) {
    this.game = game;
    this.id = serverState.id;
    this.play = playOf(this.id);
    this.limitMs = limitMs;
    this.onOver = onOver;
    this.clock = new Clock(limitMs - serverState.left_ms);
    this.#progress.sync(serverState);
  }

  async begin() {
    const { signal } = this.#over;
    watchPlay(this.play, this.#onAnswer.bind(this), this.#watching.signal);
    document.addEventListener("visibilitychange", () => this.#askServer(), { signal });
    deliver(this.play);
    for (this.#draw(); !signal.aborted; await pause(TICK_MS, signal)) this.#tick();
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil((this.limitMs - this.clock.elapsed) / 1000));
  }

  get status() {
    return t("run-status", { solved: this.#progress.solved, seconds: this.secondsLeft });
  }

  /** The board that the player is on, unless it has yet to come. */
  get #unfinished() {
    const puzzle = this.#progress.board;
    return puzzle && this.#session ? { puzzle, saved: this.#session.history.save() } : null;
  }

  /** @param {boolean} [isTimeUp] by this page's clock, which knows nothing of outages */
  end(isTimeUp = false) {
    if (this.#over.signal.aborted) return;
    this.#over.abort();
    keepAwake(false);
    closeBoard();
    this.#session?.close();
    const ending = this.#ending(isTimeUp).finally(() => this.#watching.abort());
    this.onOver(this.#progress.solved, this.#unfinished, ending);
  }

  /** @param {boolean} isTimeUp */
  async #ending(isTimeUp) {
    await deliver(this.play);
    const runs = isTimeUp ? await callWithRetry(`/api/runs/${this.game.name}`) : null;
    if (runs?.running?.id !== this.id || runs.running.left_ms < WORTH_RESUMING_MS)
      return endRun(this.game.name, this.id);
    toast(t("run-resumed"));
    return runs;
  }

  /** @param {Answer<UnderWay>} answer */
  #onAnswer({ reply, error, isDelay }) {
    showTrouble(isDelay);
    if (reply) this.#sync(reply);
    else if (!error) this.#askServer();
    else if (!isDelay) this.end();
    this.#draw();
    return true;
  }

  /** @param {UnderWay} serverState */
  #sync(serverState) {
    this.#progress.sync(serverState);
    this.clock.sync(this.limitMs - serverState.left_ms);
  }

  /** For the time after sleep, for what another tab has solved, or for a board that is missing. */
  async #askServer() {
    if (this.#isAsking || this.#over.signal.aborted) return;
    this.#isAsking = true;
    const runs = await callWithRetry(`/api/runs/${this.game.name}`).catch(() => null);
    if (runs?.running?.id === this.id) this.#sync(runs.running);
    else if (runs) this.end();
    this.#draw();
    await pause(ASK_AGAIN_MS);
    this.#isAsking = false;
  }

  #draw() {
    if (this.#over.signal.aborted) return;
    const progress = this.#progress;
    for (const { number } of waiting(this.play)) progress.reach(number);
    setText(byId("heading"), t("run-count", { count: progress.solved }));
    byId("run-waiting").hidden = Boolean(progress.board);
    if (!progress.board) return closeBoard();
    if (this.#shown === progress.number) return;
    this.#shown = progress.number;
    this.#session?.close();
    const session = (this.#session = this.#sessionOn(progress.board, progress.number));
    markLiveUntil(session.signal);
    openBoard(session);
    announce(this.status);
    // The last page may have closed between the winning move and its finish.
    if (session.isSolved) session.purpose.onSolved?.(session.history.log, false);
  }

  /** @type {(reference: string, number: number) => Session} */
  #sessionOn(reference, number) {
    const { game, id, play, clock } = this;
    return new Session(game, boardOf(game, reference), {
      clock,
      slot: slotOf(game.name, id, number, reference),
      onSolved: (log) => {
        addFinish({ mode: "run", play, number, moves: [...log] });
        this.#draw();
        byId("run").dataset.beat = number % 2 ? "odd" : "even";
      },
    });
  }

  #tick() {
    const isWaiting = !this.#progress.board && !waiting(this.play).length;
    if (this.clock.hasDrifted() || isWaiting) this.#askServer();
    const seconds = this.secondsLeft;
    if (!seconds) return this.end(true);
    keepAwake(!document.hidden);
    setText(byId("clock"), timeText(seconds * 1000));
    byId("clock").classList.toggle("late", seconds <= LATE_S);
    byId("run-wick").style.setProperty("--left", String((seconds * 1000) / this.limitMs));
    if (!CALLS_S.includes(seconds) || seconds === this.#calledS) return;
    this.#calledS = seconds;
    announce(t("run-seconds-left", { count: seconds }));
  }
}
