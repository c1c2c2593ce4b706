// The board of a lesson. It poses one exercise at a time, has each position judged, and saves nothing.

import { focusMessageBar } from "../board/message-bar.js";
import { PlayableBoard } from "../board/playable-board.js";
import { command } from "../core/actions.js";
import { flag } from "../core/flags.js";
import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { Session } from "../play/session.js";
import { byId } from "../ui/dom.js";
import { gameFor, inputFor, judge, judgeFully, startOf } from "./exercise.js";
import { remarkOn } from "./remarks.js";

/** @import {Overlay} from "../board/playable-board.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Step} from "../net/replies.js" */
/** @import {Exercise, Judgement, Marks} from "./exercise.js" */

/** @typedef {[label: string, go: () => unknown]} Button */

/**
 * @typedef {object} Question
 * @property {Exercise} exercise
 * @property {string} task
 * @property {boolean} [isTinted] whether the place to look is shown from the start
 * @property {boolean} [isGuided] whether the task names the cell, so that help waits for a slip
 * @property {(right: Marks) => Promise<Step[]>} [usesAmong]
 * @property {(judgement: Judgement) => unknown} onAnswer it has no `use` if they asked to be shown
 */

/** Where presses cycle a cell, a mark may be on its way to the next one, so judging waits. */
const CYCLING_MS = 600;

export class LessonBoard extends PlayableBoard {
  /** What the lesson is saying. Unlike a hint, it outlasts a move. @type {Overlay | null} */
  words = null;
  /** @type {Button[]} */
  #buttons = [];
  /** While a question is open. @type {{help: () => unknown, refuse: (why: string) => void, onMode: () => void} | null} */
  #asking = null;
  #judging = 0;
  #hasActed = false;
  #plainGame;

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    super(new Session(game, board));
    this.#plainGame = game;
    command({
      button0: () => this.#buttons[0][1](),
      button1: () => this.#buttons[1][1](),
      button2: () => this.#buttons[2][1](),
      hint: () => (this.#asking?.help ?? this.#buttons.at(-1)?.[1])?.(),
      // These go back by replaying moves, and the position given is made of none.
      checkpoint: () => {},
      restart: () => {},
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
    if (!this.#asking) {
      if (action.from !== "pointer") focusMessageBar();
      return null;
    }
    this.#hasActed = true;
    const { pencil, scene } = this.state;
    const refusal = this.game.respond(scene, action)?.notice;
    const outcome = super.act(action);
    if (refusal) this.#asking?.refuse(refusal);
    else if (this.state.pencil !== pencil) this.#asking?.onMode();
    return outcome;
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
    this.show((this.words = { message: { text, tone, buttons: named }, looks }));
  }

  /** @param {boolean} isAnswered */
  #endQuestion(isAnswered) {
    clearTimeout(this.#judging);
    this.#asking = null;
    byId("lesson").classList.toggle("answered", isAnswered);
  }

  /**
   * Stops the play, and says something over the board.
   * @param {string} text
   * @param {Button[]} buttons
   * @param {{tone?: string, looks?: Overlay["looks"]}} [how]
   */
  tell(text, buttons, { tone = "", looks = this.words?.looks } = {}) {
    this.#endQuestion(true);
    this.#say(text, `long ${tone}`, buttons, looks);
    // Later, because the move that led here has yet to put the focus back on the board.
    queueMicrotask(focusMessageBar);
  }

  /** @param {Question} question */
  ask({ exercise, task, isTinted = false, isGuided = false, usesAmong, onAnswer }) {
    const game = gameFor(this.#plainGame, exercise);
    const { board, step } = exercise;
    const history = Object.assign(new History(board), { position: startOf(game, exercise) });
    const judgeNow = () => judge(game, exercise, history.position);
    let offersHelp = !isGuided;
    /** @type {number[]} */
    let faulty = [];

    const looks = () => {
      // Lighting the cells around a cursor that nobody chose would lead the eye astray.
      const isUnlit = isTinted || !this.#hasActed;
      const { scene } = this.state;
      // Green clues would be taken for the tint.
      const settings = { ...scene.settings, dimSatisfied: false };
      const drawn = game.looks({ ...scene, settings, ...(isUnlit && { cursor: -1 }) });
      if (isTinted) flag(drawn, step.because, "reason", t("help-flag-look"));
      flag(drawn, faulty, "wrong", t("help-flag-mistake"));
      return drawn;
    };

    function help() {
      if (isTinted) return onAnswer({ ...judgeNow(), use: undefined });
      isTinted = true;
      prompt(step.where);
    }

    /** @type {(text: string, tone?: string) => void} */
    const prompt = (text, tone = "") => {
      const label = isTinted ? t("lesson-show") : t("lesson-where");
      this.#say(text, tone, offersHelp ? [[label, help]] : [], looks);
    };

    const respond = async () => {
      const { position } = history;
      const judgement = await judgeFully(game, exercise, position, usesAmong);
      if (this.#asking !== asking || history.position !== position) return;
      if (judgement.use) return onAnswer(judgement);
      const remark = remarkOn(game, exercise, this.state.scene, judgement);
      const { entered, struck } = judgement.wrong;
      faulty = remark?.isFault ? [...entered, ...struck].map(([cell]) => cell) : [];
      if (remark?.points) isTinted = offersHelp = true;
      prompt(remark?.text ?? task, remark?.isFault ? "fault" : "");
    };

    const onMove = () => {
      clearTimeout(this.#judging);
      if (game.paints) this.#judging = setTimeout(respond, CYCLING_MS);
      else respond();
    };

    const asking = { help, refuse: prompt, onMode: onMove };
    [this.words, this.#hasActed] = [null, false];
    this.#endQuestion(false);
    this.#asking = asking;
    this.open(new Session(game, board, { history, onMove }));
    Object.assign(
      this.state,
      inputFor(game, exercise, this.state.scene.settings, { isGuided, isTinted }),
    );
    prompt(task);
    this.grid.focus();
  }
}
