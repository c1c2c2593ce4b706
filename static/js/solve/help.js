// Everything that knows the solution. The server has it, or for a practice board the pack, and the
// player agrees before either is asked.

import { focusMessageBar } from "../board/message-bar.js";
import { looksOf } from "../board/picture.js";
import { showWalkthrough } from "../board/walkthrough.js";
import { command } from "../core/actions.js";
import { flag } from "../core/flags.js";
import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { askedAbout, positionAfterStep } from "../core/steps.js";
import { call, messageOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { confirmHelp } from "../ui/dialogs.js";
import { toast } from "../ui/notices.js";
import { answersFrom } from "./pack-help.js";
import { packed, unbegun } from "./pack.js";

/** @import {Overlay, PlayableBoard} from "../board/playable-board.js" */
/** @import {Action} from "../core/actions.js" */
/** @import {Step} from "../net/replies.js" */
/** @import {Reply, RequestBody} from "../net/routes.js" */
/** @import {PlayPage} from "./page.js" */

const NO_SOLUTION = t("help-no-solution");

/** What the main button of the help on show does next. @type {{overlay: Overlay, go: (action: Action) => void} | null} */
let onward = null;
let asking = false;

command({ onward: (action) => onward?.go(action) });

/**
 * @template {"hint" | "solution" | "walkthrough"} R
 * @param {PlayPage} play
 * @param {R} route
 * @param {() => Omit<RequestBody<`/api/${R}`>, "puzzle">} describe the position and the turn, where the help depends on them
 * @returns {Promise<Reply<`/api/${R}`, "post"> | null>} null if the player declined, or the server could not help
 */
async function ask({ solve, board }, route, describe) {
  const { assisted, result, unsent } = solve.attempt;
  if (asking || (!assisted && !result && !(await confirmHelp()))) return null;
  if (unsent && !result?.reason) {
    toast(t("help-finish-unsent"));
    return null;
  }
  asking = true;
  const thinking = setTimeout(() => board.show({ message: { text: t("help-thinking") } }), 300);
  try {
    for (;;) {
      const question = describe();
      const body = /** @type {any} */ ({ puzzle: solve.puzzle, ...question });
      const kept = packed(solve.nameAs("seed")?.text);
      const reply = kept
        ? /** @type {never} */ (answersFrom(board.game, board.session.board, kept, body)[route])
        : await call(/** @type {never} */ (`/api/${route}`), body);
      solve.record({ type: "helped" });
      // An answer about an earlier position would mislead, so the new one is asked about.
      if (JSON.stringify(describe()) !== JSON.stringify(question)) continue;
      board.show(null);
      return reply;
    }
  } catch (error) {
    const problem = messageOf(error);
    const hasPack = hasCode(error, "out_of_reach") && unbegun(board.game.name).length;
    say(board, { type: route }, hasPack ? t("pack-has-hints", { problem }) : problem);
    // The server may have counted help that never arrived.
    solve.refresh();
    return null;
  } finally {
    asking = false;
    clearTimeout(thinking);
  }
}

/**
 * Lays help over the board. Keys and controllers are taken to its cells and its button. After a
 * tap nothing scrolls unasked, since the finger may be on its way to the board.
 * @param {PlayableBoard} board
 * @param {Action} action
 * @param {string} text
 * @param {Overlay["looks"]} [looks]
 * @param {[label: string, go: (action: Action) => void]} [next]
 */
function say(board, action, text, looks, next) {
  /** @param {typeof next} button */
  function show(button) {
    /** @type {[string, string][]} */
    const buttons = [[t("help-close"), "dismiss"]];
    if (button) buttons.push([button[0], "onward"]);
    const overlay = { message: { text, tone: "long", buttons }, looks };
    onward = button ? { overlay, go: button[1] } : null;
    board.show(overlay);
  }
  const cell = looks?.().findIndex((look) => /reason|wrong/.test(look.flags)) ?? -1;
  function goThere() {
    show(next);
    board.grid.cells[cell].scrollIntoView({ block: "center", inline: "center" });
  }
  const isTapped = action.from === "pointer";
  show(isTapped && board.grid.hides(cell) ? [t("help-show-me"), goThere] : next);
  if (isTapped) return;
  board.grid.reveal(cell);
  focusMessageBar();
}

/** @type {(board: PlayableBoard, cells: number[], name: string, words: string) => Overlay["looks"]} */
const marking = (board, cells, name, words) => () => {
  const looks = looksOf(board.game, board.session.board, board.position);
  flag(looks, cells, name, words);
  return looks;
};

/**
 * Three presses: where to look, why, and the move.
 * @param {PlayPage} play
 * @param {Action} action
 */
export async function hint(play, action) {
  if (onward && onward.overlay === play.board.overlay) return onward.go(action);
  const { board } = play;
  const reply = await ask(play, "hint", () => ({
    ...turnOf(board),
    ...askedAbout(board.position),
  }));
  if (!reply) return;
  const { kind, message, cells, step } = reply;
  if (kind === "mistake") {
    const show = () =>
      say(board, action, message, marking(board, cells, "wrong", t("help-flag-mistake")));
    return say(board, action, message, undefined, [
      t("help-show-me"),
      (next) => (play.solve.attempt.flaw ? show() : findMistake(play, next)),
    ]);
  }
  if (!step) return say(board, action, message);
  const where = kind === "several" ? `${message} ${step.where}` : step.where;
  const explained = () => {
    const looks = looksOf(board.game, board.session.board, board.position, step);
    // A trial has a look of its own, and no cell of it is the move.
    if (!step.trial.length) for (const [cell] of step.entries) looks[cell].flags += " proposed";
    return looks;
  };
  /** @param {Action} next */
  const sayWhy = (next) => {
    say(board, next, t("help-step", step), explained, [
      t("help-make-move"),
      () => makeMove(board, step),
    ]);
  };
  const reason = marking(board, step.because, "reason", t("help-flag-look"));
  say(board, action, where, reason, [t("help-why"), sayWhy]);
}

/** @param {PlayableBoard} board */
const turnOf = ({ grid }) => (grid.isTransposed ? { transposed: true } : {});

/** @type {(board: PlayableBoard, step: Step) => void} */
function makeMove(board, step) {
  board.overlay = null;
  board.change((state) => {
    const position = positionAfterStep(board.game, state.scene, step);
    state.cursor = [...step.entries, ...step.strikes][0][0];
    state.goTo(position);
  });
}

/**
 * @param {PlayPage} play
 * @param {Action} action
 */
export async function findMistake(play, action) {
  const { board } = play;
  const reply = await ask(play, "solution", () => ({}));
  if (!reply) return;
  if (reply.solutions !== 1) {
    return say(board, action, reply.solutions ? t("help-several-no-mistake") : NO_SOLUTION);
  }
  /** @param {import("../core/position.js").Position} position */
  const wrongIn = ({ entries }) =>
    entries.flatMap((entry, cell) => (entry && entry !== reply.entries?.[cell] ? cell : []));
  const wrong = wrongIn(board.position);
  if (!wrong.length) return say(board, action, t("help-no-mistake"));
  const text = t("help-wrong-entries", { count: wrong.length });
  const goBack = () =>
    board.change((state) =>
      state.goTo(state.history.latest((position) => !wrongIn(position).length)),
    );
  say(board, action, text, marking(board, wrong, "wrong", t("help-flag-mistake")), [
    t("help-go-back"),
    goBack,
  ]);
}

/** @param {PlayPage} play */
export async function showSolution(play) {
  const { board } = play;
  const reply = await ask(play, "solution", () => ({}));
  if (!reply) return;
  const { entries } = reply;
  if (!entries) return say(board, { type: "showSolution" }, NO_SOLUTION);
  board.change((state) => state.goTo({ ...blank(board.session.board), entries }), true);
  if (reply.solutions > 1) toast(t("help-several-one-shown"));
}

/** @param {PlayPage} play */
export async function walkThrough(play) {
  const { board } = play;
  const reply = await ask(play, "walkthrough", () => turnOf(board));
  if (!reply) return;
  if (reply.solutions === 0) return say(board, { type: "walkthrough" }, NO_SOLUTION);
  await showWalkthrough(play.game, board.session.board, reply);
}
