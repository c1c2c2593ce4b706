// The board of a lesson. It poses one exercise at a time, judges each move, and saves nothing.

import { focusMessageBar } from "../board/message-bar.js";
import { PlayableBoard } from "../board/playable-board.js";
import { command } from "../core/actions.js";
import { flag } from "../core/flags.js";
import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { Session } from "../play/session.js";
import { byId } from "../ui/dom.js";
import { judge, startOf } from "./exercise.js";

/** @import {Overlay} from "../board/playable-board.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Exercise} from "./exercise.js" */

/** @typedef {[label: string, go: () => unknown]} Button */
/** @typedef {"found" | "elsewhere" | "shown"} Answer */

/**
 * @typedef {object} Question
 * @property {Exercise} exercise
 * @property {string} task
 * @property {boolean} [isTinted] whether the place to look is shown from the start
 * @property {boolean} [isGuided] whether the task names the move, so that no help is offered
 * @property {(answer: Answer) => unknown} onAnswer
 */

/** Where presses cycle a cell, a mark may be on its way to the next one, so judging waits. */
const CYCLING_MS = 600;

export class LessonBoard extends PlayableBoard {
  /** What the lesson is saying. Unlike a hint, it outlasts a move. @type {Overlay | null} */
  words = null;
  /** @type {Button[]} */
  #buttons = [];
  #isAsking = false;
  #judging = 0;

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    // Dimming the numbers that do not fit would give the answers away.
    super(new Session({ ...game, spent: undefined }, board));
    command({
      button0: () => this.#buttons[0][1](),
      button1: () => this.#buttons[1][1](),
      hint: () => this.#buttons.at(-1)?.[1](),
      // A checkpoint goes back by replaying moves, and the position given is made of none.
      checkpoint: () => {},
      // A lesson draws its own looks, and gives the notes that its question needs.
      colour: () => {},
      fillNotes: () => {},
    });
  }

  draw() {
    this.overlay ??= this.words;
    return super.draw();
  }

  /** @type {PlayableBoard["act"]} */
  act(action) {
    if (this.#isAsking) return super.act(action);
    if (action.from !== "pointer") focusMessageBar();
    return null;
  }

  /** Escape ends a selection, and leaves the words alone. */
  dismiss() {
    this.overlay = null;
    const dismissed = super.dismiss();
    this.draw();
    return dismissed;
  }

  /** @type {(text: string, tone: string, buttons: Button[], looks: Overlay["looks"]) => void} */
  #say(text, tone, buttons, looks) {
    this.#buttons = buttons;
    /** @type {[string, string][]} */
    const named = buttons.map(([label], at) => [label, `button${at}`]);
    this.show((this.words = { message: { text, tone: `long ${tone}`, buttons: named }, looks }));
  }

  /** @param {boolean} isAsking */
  #setAsking(isAsking) {
    clearTimeout(this.#judging);
    this.#isAsking = isAsking;
    byId("lesson").classList.toggle("answered", !isAsking);
  }

  /**
   * Stops the play, and says something over the board.
   * @param {string} text
   * @param {Button[]} buttons
   * @param {{tone?: string, looks?: Overlay["looks"]}} [how]
   */
  tell(text, buttons, { tone = "", looks = this.words?.looks } = {}) {
    this.#setAsking(false);
    this.#say(text, tone, buttons, looks);
    // Later, because the move that led here has yet to put the focus back on the board.
    queueMicrotask(focusMessageBar);
  }

  /** @param {Question} question */
  ask(question) {
    const { exercise, task, isGuided = false, onAnswer } = question;
    let { isTinted = false } = question;
    const { game } = this;
    const { board, step } = exercise;
    const history = Object.assign(new History(board), { position: startOf(game, exercise) });
    /** @type {number[]} */
    let wrong = [];

    const looks = () => {
      const drawn = game.looks({ ...this.state.scene, ...(isTinted && { cursor: -1 }) });
      if (isTinted) flag(drawn, step.because, "reason", t("help-flag-look"));
      flag(drawn, wrong, "wrong", t("help-flag-mistake"));
      return drawn;
    };

    /** @type {(text: string, tone?: string) => void} */
    const prompt = (text, tone = "") => {
      /** @type {Button} */
      const help = isTinted
        ? [t("lesson-show"), () => onAnswer("shown")]
        : [t("lesson-where"), () => nudge(step.where)];
      this.#say(text, tone, isGuided ? [] : [help], looks);
    };

    /** @type {typeof prompt} */
    function nudge(text, tone) {
      isTinted = true;
      prompt(text, tone);
    }

    /** A guided move is the only one allowed, so that no rule is skipped and no mistake lingers. */
    const guide = () => {
      const [[asked, value]] = step.entries;
      const { entries } = history.position;
      const isStray = entries.some((it, cell) => cell !== asked && it !== exercise.entries[cell]);
      if (isStray) this.ask({ ...question, task: t("lesson-stray", { nudge: step.where }) });
      else if (game.paints && entries[asked] && entries[asked] < value)
        prompt(t("lesson-press-again"));
      else respond();
    };

    function respond() {
      const { verdict, cells } = judge(game, exercise, history.position);
      const values = { nudge: step.where };
      wrong = cells;
      if (verdict === "found" || verdict === "elsewhere") onAnswer(verdict);
      else if (verdict === "wrong") nudge(t("lesson-wrong", values), "fault");
      else if (verdict === "wrongStrike") nudge(t("lesson-wrong-strike", values), "fault");
      else if (verdict === "aside") nudge(t("lesson-aside", values));
      else prompt(task);
    }

    const onMove = () => {
      clearTimeout(this.#judging);
      const answer = isGuided ? guide : respond;
      if (game.paints) this.#judging = setTimeout(answer, CYCLING_MS);
      else answer();
    };

    this.words = null;
    this.#setAsking(true);
    this.open(new Session(game, board, { history, onMove }));
    this.state.pencil = step.strikes.length > 0;
    const empty = board.givens.findIndex(
      (given, cell) => given === null && !exercise.entries[cell],
    );
    this.state.cursor = isGuided ? step.entries[0][0] : empty;
    prompt(task);
  }
}
