// A run under way: the board, the clock, and the solves that are on their way to the server.

import { PlayableBoard } from "../board/playable-board.js";
import { Clock, timeText } from "../core/time.js";
import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { ApiError, call, isRetryable, messageOf, pauseAfter } from "../net/api.js";
import { read, remove, write } from "../storage/storage.js";
import { Progress } from "./progress.js";
import { byId, setText } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { keepAwake } from "../play/screen.js";

/** @import {Game} from "../games/game.js" */
/** @import {UnderWay} from "./progress.js" */

const TICK_MS = 100;
/** Short, since a request that hangs costs the run its time, and any may be repeated. */
const TIMEOUT_MS = 4000;
const CALLS_S = [60, 30, 10];
const LATE_S = 10;

/** @type {PlayableBoard | undefined} */
let board;

/** One run for each game is kept, and only while it lasts. @param {Game} game */
export const keyOf = (game) => `run.${game.name}`;

/** Tries until the server answers. @type {(path: string, body?: object) => Promise<any>} */
async function callWithRetry(path, body) {
  for (let tries = 0; ; tries++) {
    try {
      const reply = await call(path, body, TIMEOUT_MS);
      setText(byId("run-connection"), "");
      return reply;
    } catch (error) {
      setText(byId("run-connection"), isRetryable(error) ? t("run-reconnecting") : "");
      if (!isRetryable(error)) throw error;
      await pauseAfter(error, Math.min(tries, 1));
    }
  }
}

export class Playing {
  #isOver = false;
  #shown = 0;
  #calledS = Infinity;
  /** @type {Promise<void> | null} */
  #sending = null;
  #ticker = 0;

  /**
   * @param {Game} game
   * @param {UnderWay} serverState
   * @param {number} limitMs
   * @param {(solved: number, ended: Promise<any>) => void} onOver given the server's last word
   */
  constructor(game, serverState, limitMs, onOver) {
    this.game = game;
    this.limitMs = limitMs;
    this.onOver = onOver;
    this.progress = new Progress(serverState, read(keyOf(game), Progress.check));
    this.clock = new Clock(limitMs - serverState.left_ms);
  }

  begin() {
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#draw();
    this.#send();
    this.#tick();
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil((this.limitMs - this.clock.elapsed) / 1000));
  }

  end() {
    if (this.#isOver) return;
    this.#isOver = true;
    clearInterval(this.#ticker);
    keepAwake(false);
    board?.close();
    const ended = Promise.resolve(this.#sending)
      .then(() => callWithRetry(`/api/runs/${this.progress.id}/end`, {}))
      .finally(() => remove(keyOf(this.game)));
    this.onOver(this.progress.solved, ended);
  }

  #save() {
    write(keyOf(this.game), this.progress.save());
  }

  #send() {
    this.#sending ??= this.#sendAll().catch((error) => {
      if (!(error instanceof ApiError && error.code === "run_over")) toast(messageOf(error));
      this.end();
    });
  }

  async #sendAll() {
    const { progress } = this;
    // So that `#sending` is set before it is cleared, even with nothing to send.
    await null;
    while (progress.unsent.length)
      this.#hear(await callWithRetry(`/api/runs/${progress.id}/solve`, progress.unsent[0]));
    this.#sending = null;
  }

  /** @param {UnderWay} serverState */
  #hear(serverState) {
    this.progress.hear(serverState);
    const elapsed = this.limitMs - serverState.left_ms;
    // A reading can only have been delayed, so the clock is never put back.
    if (elapsed > this.clock.elapsed) this.clock.set(elapsed);
    if (this.#isOver) return;
    this.#save();
    this.#draw();
  }

  /** The browser's clock may stop while the device sleeps. */
  async #askTheTime() {
    const { running } = await callWithRetry(`/api/runs/${this.game.name}`);
    if (running?.id === this.progress.id) this.#hear(running);
    else this.end();
  }

  #draw() {
    const { game, progress } = this;
    const { number, solved } = progress;
    setText(byId("heading"), t("run-count", { count: solved }));
    byId("run-waiting").hidden = Boolean(progress.board);
    if (!progress.board) return board?.close();
    if (this.#shown === number) return;
    this.#shown = number;
    const session = this.#session(progress.board);
    if (board) board.open(session);
    else board = new PlayableBoard(game, session);
    announce(this.status);
  }

  get status() {
    return t("run-status", { solved: this.progress.solved, seconds: this.secondsLeft });
  }

  /** @type {(reference: string) => import("../board/playable-board.js").Session} */
  #session(reference) {
    const { game, progress } = this;
    const puzzle = game.readBoard(parseReference(reference)?.id ?? "");
    let unloaded = progress.game;
    return {
      board: puzzle,
      elapsed: () => this.clock.elapsed,
      isTimed: () => true,
      load() {
        const saved = unloaded;
        unloaded = null;
        try {
          return saved && History.restore(puzzle, game.topValue, saved);
        } catch {
          return null;
        }
      },
      save: (history) => {
        progress.game = history.save();
        this.#save();
      },
      onSolved: (log) => {
        progress.solve(log);
        this.#save();
        this.#send();
        this.#draw();
        byId("run").dataset.beat = progress.solved % 2 ? "odd" : "even";
      },
      solvedMessage: { text: "" },
    };
  }

  #tick() {
    const seconds = this.secondsLeft;
    if (!seconds) return this.end();
    if (this.clock.takeDrift()) this.#askTheTime().catch(() => {});
    keepAwake(!document.hidden);
    setText(byId("clock"), timeText(seconds * 1000));
    byId("clock").classList.toggle("late", seconds <= LATE_S);
    byId("run-wick").style.setProperty("--left", String((seconds * 1000) / this.limitMs));
    if (!CALLS_S.includes(seconds) || seconds === this.#calledS) return;
    this.#calledS = seconds;
    announce(t("run-seconds-left", { count: seconds }));
  }
}
