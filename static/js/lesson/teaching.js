// A lesson: the rules on a tiny board, or a technique's example and then positions without end.

import { drawMessageBar } from "../board/message-bar.js";
import { looksOf } from "../board/picture.js";
import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { boardOf } from "../games/game.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { byId, make, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";
import { LessonBoard } from "./board.js";
import { nextMoveOf, startOf } from "./exercise.js";
import { RULES, addFound, foundIn, goalOf } from "./progress.js";

/** @import {Game} from "../games/game.js" */
/** @import {Answer, Button} from "./board.js" */
/** @import {Exercise, FirstLesson} from "./exercise.js" */

const SAY_LOADING_MS = 300;

const { name = "", following = "", summary = "" } = byId("lesson").dataset;
const goal = goalOf(name);

/** @type {Button} */
const onward = following
  ? [t("lesson-next"), () => location.assign(`${ROOT}/${GAME_NAME}/learn/${following}`)]
  : [t("lesson-play"), () => location.assign(`${ROOT}/${GAME_NAME}`)];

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
  const board = new LessonBoard(game, game.readBoard(lesson.id));
  const count = lesson.moves.length;
  (function goOn() {
    const { entries } = board.position;
    const made = lesson.moves.filter(({ cell }) => entries[cell]).length;
    drawTally(made, count, t("lesson-steps", { number: Math.min(made + 1, count), count }));
    const exercise = nextMoveOf(lesson, board.session.board, entries);
    if (exercise) {
      const task = exercise.step.why;
      return board.ask({ exercise, task, isTinted: true, isGuided: true, onAnswer: goOn });
    }
    addFound(GAME_NAME, name);
    const looks = () => looksOf(game, board.session.board, board.position);
    /** @type {Button} */
    const play = [t("atlas-page-begin"), () => location.assign(`${ROOT}/${GAME_NAME}/1`)];
    board.tell(lesson.won, [onward, play], { tone: "right", looks });
  })();
}

/** @type {(game: Game, example?: boolean) => Promise<Exercise>} */
async function fetchExercise(game, example = false) {
  const reply = await call("/api/exercises", { game: GAME_NAME, technique: name, example });
  return { ...reply, board: boardOf(game, reply.board) };
}

/** @type {(game: Game, example: Exercise) => void} */
function teachTechnique(game, example) {
  const board = new LessonBoard(game, example.board);
  // The next position is on its way while this one is played.
  const fetchAhead = () => fetchExercise(game).catch(() => null);
  let ahead = fetchAhead();

  /** @type {(exercise: Exercise, text: string, buttons: Button[], tone: string) => void} */
  function explain(exercise, text, buttons, tone) {
    const looks = () => looksOf(game, exercise.board, startOf(game, exercise), exercise.step);
    board.tell(text, buttons, { tone, looks });
  }

  /** @type {(exercise: Exercise, answer: Answer) => void} */
  function answered(exercise, answer) {
    const { where, why } = exercise.step;
    const isFound = answer !== "shown";
    if (isFound) addFound(GAME_NAME, name);
    drawFound();
    const found = foundIn(GAME_NAME, name);
    /** @type {Button} */
    const another = [t("lesson-another"), practise];
    // The main button leads on when the lesson has just been learned, and otherwise stays.
    const isLearned = isFound && found === goal;
    const buttons = isLearned ? [another, onward] : found >= goal ? [onward, another] : [another];
    const texts = {
      shown: t("lesson-shown", { where, why }),
      found: isLearned ? t("lesson-learned", { why }) : t("lesson-right", { why }),
      elsewhere: t("lesson-right-elsewhere", { why }),
    };
    explain(exercise, texts[answer], buttons, isFound ? "right" : "");
  }

  let isFetching = false;
  async function practise() {
    if (isFetching) return;
    isFetching = true;
    const waiting = setTimeout(() => board.tell(t("lesson-loading"), []), SAY_LOADING_MS);
    try {
      const exercise = (await ahead) ?? (await fetchExercise(game));
      ahead = fetchAhead();
      drawFound();
      const task = taskOf(game, exercise);
      board.ask({ exercise, task, onAnswer: (answer) => answered(exercise, answer) });
    } catch (error) {
      board.tell(messageOf(error), [[t("list-retry"), practise]], { tone: "fault" });
    } finally {
      clearTimeout(waiting);
      isFetching = false;
    }
  }

  /** @param {Answer} answer */
  function workThrough(answer) {
    const { where, why } = example.step;
    const [text, tone] =
      answer === "shown"
        ? [t("lesson-shown", { where, why }), ""]
        : [t("lesson-right", { why }), "right"];
    explain(example, text, [[t("lesson-your-turn"), practise]], tone);
  }

  drawTally(0, 0, t("lesson-example"));
  board.ask({ exercise: example, task: summary, isTinted: true, onAnswer: workThrough });
}

/** @type {(game: Game, exercise: Exercise) => string} */
function taskOf(game, { step }) {
  if (step.strikes.length) return t("lesson-task-strike");
  return game.paints ? t("lesson-task-mark") : t("lesson-task-enter");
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
