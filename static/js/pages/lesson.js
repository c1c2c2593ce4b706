// A lesson: the rules on a tiny board, or a technique's example and then positions without end.

import { looksOf } from "../board/looks.js";
import { drawMessageBar } from "../board/message-bar.js";
import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { boardOf, loadGame } from "../games/game.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { nextMoveOf, startOf } from "../lesson/exercise.js";
import { RULES, addFound, foundIn, goalOf } from "../lesson/progress.js";
import { byId, make, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { LessonBoard } from "../lesson/board.js";
import { keepRoomForLegend } from "../play/screen.js";
import { GAME_NAME } from "../ui/site.js";

/** @import {Exercise, FirstLesson} from "../lesson/exercise.js" */
/** @import {Answer, Button} from "../lesson/board.js" */

const TIMEOUT_MS = 300;

const { name = "", following = "", summary = "" } = byId("lesson").dataset;
const game = await loadGame(GAME_NAME);
const goal = goalOf(name);

/** @type {Button} */
const onward = following
  ? [t("lesson-next"), () => location.assign(`${ROOT}/${game.name}/learn/${following}`)]
  : [t("lesson-play"), () => location.assign(`${ROOT}/${game.name}`)];

/** @type {(lit: number, count: number, text: string) => void} */
function drawTally(lit, count, text) {
  const pips = Array.from({ length: count }, (_, at) => at < lit);
  byId("pips").replaceChildren(
    ...pips.map((isLit) => make("i", { className: isLit ? "lit" : "" })),
  );
  setText(byId("tally"), text);
}

function drawFound() {
  const found = foundIn(game.name, name);
  const text =
    found > goal ? t("lesson-found-beyond", { found }) : t("lesson-found", { found, goal });
  drawTally(found, goal, text);
}

async function teachRules() {
  /** @type {FirstLesson} */
  const lesson = (await import(`../games/${game.name}/first-lesson.js`)).firstLesson;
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
    addFound(game.name, name);
    const looks = () => looksOf(game, board.session.board, board.position);
    board.tell(lesson.won, [onward], { tone: "right", looks });
  })();
}

/** @returns {Promise<Exercise>} */
async function fetchExercise(example = false) {
  const reply = await call("/api/exercises", { game: game.name, technique: name, example });
  return { ...reply, board: boardOf(game, reply.board) };
}

/** @param {Exercise} example */
function teachTechnique(example) {
  const board = new LessonBoard(game, example.board);
  // The next position is on its way while this one is played.
  const fetchAhead = () => fetchExercise().catch(() => null);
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
    if (isFound) addFound(game.name, name);
    drawFound();
    const found = foundIn(game.name, name);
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
    const waiting = setTimeout(() => board.tell(t("lesson-loading"), []), TIMEOUT_MS);
    try {
      const exercise = (await ahead) ?? (await fetchExercise());
      ahead = fetchAhead();
      drawFound();
      const task = taskOf(exercise);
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

/** @param {Exercise} exercise */
function taskOf({ step }) {
  if (step.strikes.length) return t("lesson-task-strike");
  return game.paints ? t("lesson-task-mark") : t("lesson-task-enter");
}

keepRoomForLegend();
try {
  if (name === RULES) await teachRules();
  else teachTechnique(await fetchExercise(true));
} catch (error) {
  const text = messageOf(error);
  command({ reload: () => location.reload() });
  byId("lesson").classList.add("answered");
  drawMessageBar({ text, tone: "fault", buttons: [[t("list-retry"), "reload"]] }, () => {});
  announce(text);
}
