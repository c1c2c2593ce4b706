// One position of a lesson: how it begins, what a press does on it, and what the board then amounts
// to. It is pure, and looks only at the position, never at the moves that led there.

import { changed, maskOf, numbersIn } from "../core/position.js";
import { t } from "../core/messages.js";

/** @import {Board} from "../core/board.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Game, Scene} from "../games/game.js" */
/** @import {Step} from "../net/replies.js" */
/** @import {Reply} from "../net/routes.js" */

/** @typedef {[cell: number, value: number]} Mark */
/** @typedef {{entered: Mark[], struck: Mark[]}} Marks */

/** @typedef {Pick<Reply<"/api/exercises", "post">, "entries" | "struck" | "solution" | "step" | "uses"> & {board: Board}} Exercise */

/**
 * A game's first lesson: a tiny board, and the moves that solve it.
 * @typedef {object} FirstLesson
 * @property {string} id
 * @property {number[]} solution
 * @property {{say: string, cell: number, tinted?: number[]}[]} moves
 * @property {string} won
 */

/**
 * @typedef {object} Judgement
 * @property {Step} [use] the use of the technique that is on the board, if one is
 * @property {Marks} right what the learner has added
 * @property {Marks} wrong
 */

/** These settings make marks for the player, and in a lesson such marks are the answers. */
const UNAIDED = { autoDot: false, tidyNotes: false };

/**
 * For each cell, the numbers that would break no rule there.
 * @type {(game: Game, board: Board, entries: number[]) => number[]}
 */
function candidates(game, board, entries) {
  /** @type {(cell: number, number: number) => boolean} */
  const fits = (cell, number) =>
    !game.violations(
      board,
      entries.map((entry, at) => (at === cell ? number : entry)),
    ).length;
  return board.givens.map((given, cell) =>
    given === null && !entries[cell]
      ? maskOf(game.railNumbers(board).filter((number) => fits(cell, number)))
      : 0,
  );
}

/** @type {WeakMap<Exercise, Position>} */
const starts = new WeakMap();

/**
 * A step that strikes numbers needs notes to strike them from.
 * @type {(game: Game, exercise: Exercise) => Position}
 */
export function startOf(game, exercise) {
  const { board, entries, struck, step } = exercise;
  let start = starts.get(exercise);
  if (start) return start;
  const notes = step.strikes.length ? candidates(game, board, entries) : entries.map(() => 0);
  for (const [cell, number] of struck) notes[cell] &= ~(1 << number);
  starts.set(exercise, (start = { entries, notes }));
  return start;
}

/**
 * The game as it is played on one exercise. The position given cannot be changed or lost.
 * @type {(game: Game, exercise: Exercise) => Game}
 */
export function gameFor(game, exercise) {
  const start = startOf(game, exercise);
  /** @param {number} cell */
  const isOpen = (cell) => exercise.board.givens[cell] === null && !start.entries[cell];

  /** @type {Game["respond"]} */
  function respond(scene, action) {
    const isChosen = [scene.cursor, ...(scene.selected ?? [])].some(isOpen);
    // Even in number-first entry, a cell and then a number works, as the lesson's words say.
    const onRail = action.onRail && (!isChosen || scene.held > 0);
    const settings = { ...scene.settings, ...UNAIDED };
    const response = game.respond({ ...scene, settings }, { ...action, onRail });
    if (action.type === "digit" && !game.paints && !isChosen && response?.held === undefined)
      return { notice: t("lesson-choose-cell") };
    if (!response?.changes) return response;
    const changes = response.changes.filter(([cell]) => isOpen(cell));
    for (const change of changes) {
      const [cell, entry] = change;
      if (!entry && (action.type === "erase" || scene.entries[cell])) change[2] = start.notes[cell];
    }
    return { ...response, changes };
  }
  // Dimming the numbers that do not fit would give the answers away.
  return { ...game, respond, spent: undefined };
}

/**
 * A right number in a cell rules out all others there, so it makes any strike from that cell.
 * @type {(use: Step, right: Marks) => boolean}
 */
const isMade = ({ entries, strikes }, { entered, struck }) =>
  [...entries, ...strikes].some(([cell]) => entered.some(([at]) => at === cell)) ||
  strikes.some((strike) => struck.some((mark) => String(mark) === String(strike)));

/** @type {(game: Game, exercise: Exercise, position: Position) => Judgement} */
export function judge(game, exercise, { entries, notes }) {
  const start = startOf(game, exercise);
  /** @type {Marks[]} */
  const [right, wrong] = [0, 1].map(() => ({ entered: [], struck: [] }));
  exercise.solution.forEach((value, cell) => {
    if (start.entries[cell]) return;
    const entry = entries[cell];
    if (entry) (entry === value ? right : wrong).entered.push([cell, entry]);
    for (const number of entry ? [] : numbersIn(start.notes[cell] & ~notes[cell]))
      (number === value ? wrong : right).struck.push([cell, number]);
  });
  return { use: exercise.uses.find((use) => isMade(use, right)), right, wrong };
}

/**
 * Also counts a use that the learner's other right marks have opened. Only the engine knows those.
 * @param {Game} game
 * @param {Exercise} exercise
 * @param {Position} position
 * @param {(right: Marks) => Promise<Step[]>} [usesAmong]
 * @returns {Promise<Judgement>}
 */
export async function judgeFully(game, exercise, position, usesAmong) {
  const judgement = judge(game, exercise, position);
  const { use, right } = judgement;
  if (use || !usesAmong || right.entered.length + right.struck.length < 2) return judgement;
  const uses = await usesAmong(right).catch(() => []);
  return { ...judgement, use: uses.find((each) => isMade(each, right)) };
}

/**
 * A move of the first lesson, as an exercise whose step asks for it. Of these entries, the right
 * ones stay.
 * @type {(lesson: FirstLesson, board: Board, index: number, entries: number[]) => Exercise}
 */
export function firstLessonMove({ solution, moves }, board, index, entries) {
  const { say, cell, tinted = [cell] } = moves[index];
  const words = { technique: "", title: "", where: say, why: say };
  const unused = { strikes: [], notes: [], trial: [], clash: [] };
  /** @type {Step} */
  const step = { ...words, ...unused, because: tinted, entries: [[cell, solution[cell]]] };
  const kept = entries.map((entry, at) => (entry === solution[at] ? entry : 0));
  return { board, entries: kept, struck: [], solution, step, uses: [step] };
}

/**
 * The position on which a step is explained: the one posed, with the learner's other right marks.
 * @type {(game: Game, exercise: Exercise, step: Step, right: Marks) => Position}
 */
export function positionExplained(game, exercise, step, { entered, struck }) {
  const position = changed(startOf(game, exercise), []);
  const own = [...step.entries, ...step.strikes].map(([cell]) => cell);
  for (const [cell, value] of entered) if (!own.includes(cell)) position.entries[cell] = value;
  for (const [cell, number] of struck)
    if (!own.includes(cell)) position.notes[cell] &= ~(1 << number);
  return position;
}

/**
 * The cursor and the mode with which an exercise opens. Where a number needs a cell first, that is
 * the first empty one, of those tinted if any are, so it tells nothing that is not on show.
 * @param {Game} game
 * @param {Exercise} exercise
 * @param {Scene["settings"]} settings
 * @param {{isGuided?: boolean, isTinted?: boolean}} how
 * @returns {Pick<Scene, "cursor" | "pencil">}
 */
export function inputFor(game, { board, entries, step }, settings, { isGuided, isTinted }) {
  const pencil = step.strikes.length > 0;
  if (isGuided) return { cursor: step.entries[0][0], pencil };
  const cells = [...board.givens.keys()];
  const empty = cells.filter((cell) => board.givens[cell] === null && !entries[cell]);
  const cursor =
    game.paints || settings.entry === "number"
      ? cells.find((cell) => board.givens[cell] || entries[cell])
      : (empty.find((cell) => isTinted && step.because.includes(cell)) ?? empty[0]);
  return { cursor: cursor ?? 0, pencil };
}
