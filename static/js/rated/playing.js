// A rated board under way: its session, its clock and its limit. Only the server ends it by time,
// since this page's clock may be wrong after sleep.

import { closeBoard, openBoard } from "../board/page-board.js";
import { t } from "../core/messages.js";
import { progressOn } from "../core/progress.js";
import { timeText } from "../core/time.js";
import { boardOf } from "../games/game.js";
import { pause } from "../net/retry.js";
import { Clock } from "../play/clock.js";
import { markLiveUntil } from "../play/live.js";
import { addFinish, waiting } from "../play/outbox.js";
import { keepAwake } from "../play/screen.js";
import { Session } from "../play/session.js";
import { settings } from "../storage/settings.js";
import { watchUnder } from "../storage/storage.js";
import { byId, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { elapsedOn } from "./ending.js";
import { drawPacers } from "./pacers.js";
import { isSaved, slotOf } from "./saved.js";

/** @import {Game} from "../games/game.js" */
/** @import {RatedStart} from "../net/replies.js" */

/** `elsewhere` is any end that only the server can explain, the limit among them. @typedef {"solved" | "gaveUp" | "elsewhere"} End */

const TICK_MS = 100;
const ASK_AGAIN_MS = 500;
/** The limit is counted down from the first of these, and each is announced. */
const CALLS_S = [30, 10];

export class Playing {
  #over = new AbortController();
  #calledS = Infinity;
  #isAsking = false;

  /**
   * @param {Game} game
   * @param {RatedStart} started
   * @param {(end: End) => void} onOver
   */
  constructor(game, { attempt, puzzle, elapsed_ms, rated }, onOver) {
    this.rated = rated;
    this.onOver = onOver;
    this.board = { game: game.name, ladder: rated.ladder, attempt, puzzle };
    this.clock = new Clock(elapsed_ms);
    this.session = new Session(game, boardOf(game, puzzle), {
      clock: this.clock,
      slot: slotOf(this.board),
      onSolved: (log) => this.#finish(log),
      solvedMessage: () => ({ text: t("finish-solved") }),
    });
  }

  async begin() {
    const { session } = this;
    const { signal } = this.#over;
    // Saved before any move, so that a later visit can say what became of it.
    if (!isSaved(this.board)) session.save(session.history);
    markLiveUntil(signal);
    document.addEventListener("visibilitychange", () => this.#askServer(), { signal });
    watchUnder("", () => this.#followOtherTabs(), signal);
    openBoard(session);
    // The last page may have closed between the winning move and its finish.
    if (session.isSolved) this.#finish(session.history.log);
    for (; !signal.aborted; await pause(TICK_MS, signal)) this.#tick();
  }

  get leftMs() {
    return Math.max(0, this.rated.limit_ms - this.clock.elapsed);
  }

  /** A solved board stays in view until `close`. @param {End} end */
  end(end) {
    if (this.#over.signal.aborted) return;
    this.#over.abort();
    keepAwake(false);
    if (end === "solved") drawPacers(this.rated.pacers, this.clock.elapsed, 1);
    else this.close();
    this.onOver(end);
  }

  close() {
    closeBoard();
    this.session.close();
  }

  /** @param {import("../core/history.js").Logged[]} log */
  #finish(log) {
    if (this.#over.signal.aborted) return;
    addFinish({ mode: "rated", play: this.board.attempt, number: 1, moves: [...log] });
    this.end("solved");
  }

  #followOtherTabs() {
    if (waiting(this.board.attempt).length) this.end("solved");
    else if (this.session.isSolved) this.#finish(this.session.history.log);
    else if (!isSaved(this.board)) this.#askServer(true);
  }

  /** @param {boolean} [isDoubted] whether another tab has dropped the board, which cannot wait */
  async #askServer(isDoubted = false) {
    if (this.#isAsking && !isDoubted) return;
    this.#isAsking = true;
    const elapsed = await elapsedOn(this.board).catch(() => this.clock.elapsed);
    if (elapsed === null) return this.end("elsewhere");
    this.clock.sync(elapsed);
    await pause(ASK_AGAIN_MS);
    this.#isAsking = false;
  }

  #tick() {
    const { session, clock, rated } = this;
    if (clock.hasDrifted() || !this.leftMs) this.#askServer();
    keepAwake(!document.hidden);
    const own = progressOn(session.game, session.board, session.history.position.entries);
    drawPacers(rated.pacers, clock.elapsed, own);

    const seconds = Math.ceil(this.leftMs / 1000);
    const isLate = seconds <= CALLS_S[0];
    const shownMs = Math.min(clock.elapsed, rated.limit_ms);
    setText(byId("clock"), settings.showClock ? timeText(shownMs) : "");
    setText(
      byId("detail"),
      isLate
        ? t("run-seconds-left", { count: seconds })
        : t("rated-limit", { time: timeText(rated.limit_ms) }),
    );
    for (const id of ["clock", "detail"]) byId(id).classList.toggle("late", isLate);
    if (!CALLS_S.includes(seconds) || seconds === this.#calledS) return;
    this.#calledS = seconds;
    announce(t("run-seconds-left", { count: seconds }));
  }
}
