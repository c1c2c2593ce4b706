// A lesson: the rules on a tiny board, or a technique's example and then positions without end.

import { drawMessageBar } from "../board/message-bar.js";
import { looksOf } from "../board/picture.js";
import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { blank, changed } from "../core/position.js";
import { boardOf } from "../games/game.js";
import { call, messageOf } from "../net/api.js";
import { byId, make, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";
import { LessonBoard } from "./board.js";
import { firstLessonMove, positionExplained } from "./exercise.js";
import { waysOn } from "./onward.js";
import { RULES, addFound, foundIn, goalOf, watchLessons } from "./progress.js";
import { exampleTaskOf, taskOf, withTakenBack } from "./remarks.js";

/** @import {Game} from "../games/game.js" */
/** @import {Button, Question} from "./board.js" */
/** @import {Exercise, FirstLesson, Judgement} from "./exercise.js" */

/** @typedef {Pick<Question, "exercise" | "usesAmong">} Posed */

const SAY_LOADING_MS = 300;
const JUDGING_TIMEOUT_MS = 4000;

const { name = "", summary = "" } = byId("lesson").dataset;
const goal = goalOf(name);

/** @type {(lit: number, count: number, text: string) => void} */
function drawTally(lit, count, text) {
  const pips = Array.from({ length: count }, (_, at) => at < lit);
  byId("pips").replaceChildren(
    ...pips.map((isLit) => make("i", { className: isLit ? "lit" : "" })),
  );
  setText(byId("tally"), text);
}

function drawFound() {
  const found = foundIn(GAME_NAME, name);
  const text =
    found > goal ? t("lesson-found-beyond", { found }) : t("lesson-found", { found, goal });
  drawTally(found, goal, text);
}

/** @param {Game} game */
async function teachRules(game) {
  /** @type {FirstLesson} */
  const lesson = (await import(`../games/${GAME_NAME}/first-lesson.js`)).firstLesson;
  const tiny = game.readBoard(lesson.id);
  const board = new LessonBoard(game, tiny);
  const count = lesson.moves.length;

  /** @type {(index: number, entries: number[], worded?: (text: string) => string) => void} */
  function teachMove(index, entries, worded = String) {
    drawTally(index, count, t("lesson-steps", { number: Math.min(index + 1, count), count }));
    const exercise = firstLessonMove(lesson, tiny, Math.min(index, count - 1), entries);
    const looks = () => looksOf(game, tiny, { ...blank(tiny), entries: exercise.entries });
    if (index === count) {
      addFound(GAME_NAME, name);
      return board.tell(worded(lesson.won), waysOn(), { tone: "right", looks });
    }
    const { why, entries: asked } = exercise.step;
    const [[cell, value]] = asked;
    if (exercise.entries[cell]) {
      /** @type {Button} */
      const next = [t("lesson-go-on"), () => teachMove(index + 1, entries)];
      return board.tell(worded(t("lesson-made-already", { why })), [next], { looks });
    }
    /** @param {Judgement} judgement */
    function onAnswer(judgement) {
      const after = changed(board.position, [[cell, value, 0]]).entries;
      teachMove(index + 1, after, (text) => withTakenBack(text, exercise, judgement));
    }
    board.ask({ exercise, task: worded(why), isTinted: true, isGuided: true, onAnswer });
  }
  teachMove(0, board.position.entries);
}

/** @type {(game: Game, example?: boolean) => Promise<Posed>} */
async function fetchExercise(game, example = false) {
  const asked = { game: GAME_NAME, technique: name, example };
  const { seed, ...reply } = await call("/api/exercises", asked);
  return {
    exercise: { ...reply, board: boardOf(game, reply.board) },
    usesAmong: async (right) =>
      (await call("/api/exercises", { ...asked, seed, ...right }, JUDGING_TIMEOUT_MS)).uses,
  };
}

/** @type {(game: Game, example: Posed) => void} */
function teachTechnique(game, example) {
  const board = new LessonBoard(game, example.exercise.board);
  // The next position is on its way while this one is played.
  const fetchAhead = () => fetchExercise(game).catch(() => null);
  let ahead = fetchAhead();
  let isPractising = false;

  /**
   * Draws the step that the learner made, or else the one that they asked to be shown.
   * @type {(exercise: Exercise, judgement: Judgement, buttons: Button[], isLearned?: boolean) => void}
   */
  function explain(exercise, judgement, buttons, isLearned) {
    const { use, right } = judgement;
    const step = use ?? exercise.step;
    const { where, why } = step;
    const praise = isLearned ? t("lesson-learned", { why }) : t("lesson-right", { why });
    const text = use ? praise : t("lesson-shown", { where, why });
    const position = positionExplained(game, exercise, step, right);
    const looks = () => looksOf(game, exercise.board, position, step);
    board.tell(withTakenBack(text, exercise, judgement), buttons, { tone: use && "right", looks });
  }

  /** @type {(exercise: Exercise, judgement: Judgement) => void} */
  function answered(exercise, judgement) {
    if (judgement.use) addFound(GAME_NAME, name);
    const found = foundIn(GAME_NAME, name);
    /** @type {Button} */
    const another = [t("lesson-another"), practise];
    // The main button leads on when the lesson has just been learned, and otherwise stays.
    const isLearned = judgement.use && found === goal;
    const ways = found >= goal ? waysOn() : [];
    explain(exercise, judgement, isLearned ? [another, ...ways] : [...ways, another], isLearned);
  }

  let isFetching = false;
  async function practise() {
    if (isFetching) return;
    isFetching = true;
    const waiting = setTimeout(() => board.tell(t("lesson-loading"), []), SAY_LOADING_MS);
    try {
      const { exercise, usesAmong } = (await ahead) ?? (await fetchExercise(game));
      ahead = fetchAhead();
      isPractising = true;
      drawFound();
      const task = taskOf(game, exercise);
      board.ask({ exercise, usesAmong, task, onAnswer: (it) => answered(exercise, it) });
    } catch (error) {
      board.tell(messageOf(error), [[t("list-retry"), practise]], { tone: "fault" });
    } finally {
      clearTimeout(waiting);
      isFetching = false;
    }
  }

  watchLessons(() => isPractising && drawFound());
  drawTally(0, 0, t("lesson-example"));
  board.ask({
    ...example,
    task: exampleTaskOf(game, example.exercise, summary),
    isTinted: true,
    onAnswer: (it) => explain(example.exercise, it, [[t("lesson-your-turn"), practise]]),
  });
}

/** @param {Game} game */
export const teach = async (game) =>
  name === RULES ? teachRules(game) : teachTechnique(game, await fetchExercise(game, true));

/** Says why the lesson could not begin. @param {unknown} error */
export function showFailure(error) {
  const text = messageOf(error);
  command({ reload: () => location.reload() });
  byId("lesson").classList.add("answered");
  drawMessageBar({ text, tone: "fault", buttons: [[t("list-retry"), "reload"]] }, () => {});
  announce(text);
}
