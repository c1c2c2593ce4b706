// After a finish: where the time went, which entries were wrong, and the step that was there to be
// found at each of those moments.

import { looksOf, newPicture } from "../board/picture.js";
import { isShownTurned } from "../board/turning.js";
import { placeOf } from "../core/board.js";
import { language, t } from "../core/messages.js";
import { blank, positionAfter } from "../core/position.js";
import { timeText } from "../core/time.js";
import { call, pathOf } from "../net/api.js";
import { make } from "../ui/dom.js";
import { linkButton } from "../ui/parts.js";
import { withShare } from "../ui/plots.js";

/** @import {Board} from "../core/board.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Review} from "../net/replies.js" */

/** @typedef {Review["stalls"][number]} Stall */

const PAUSES_LISTED = 3;
const MISTAKES_LISTED = 12;
const SECONDS = new Intl.NumberFormat(language, {
  style: "unit",
  unit: "second",
  unitDisplay: "long",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  useGrouping: false,
});

/** @typedef {{game: Game, board: Board, puzzle: string, path?: string}} Finished `path` is of the page that a lesson leads back to */

/**
 * The step of a stall, on the board as it was then, and the way to its lesson.
 * @type {(finished: Finished, moves: Review["moves"], stall: Stall) => HTMLElement}
 */
function coaching({ game, board, puzzle, path = pathOf(puzzle) }, moves, { move, step, entries }) {
  const grid = newPicture(board, t("review-stall-board"), game.railNumbers(board).length);
  grid.draw(looksOf(game, board, { ...blank(board), entries }, step));
  const then = positionAfter(board, moves.slice(0, move)).entries;
  const isAsPlayed = String(then) === String(entries);
  const note = isAsPlayed ? "" : make("p", { className: "fine" }, t("review-stall-tidied"));
  const address = `/${game.name}/learn/${step.technique}?review=${encodeURIComponent(path)}`;
  const lesson = linkButton(address, t("lesson-link", step));
  return make(
    "div",
    { className: "stall" },
    make("div", { className: "stage" }, grid.element),
    make("div", {}, make("p", {}, step.why), note, lesson),
  );
}

/** It is drawn and worded as the board is shown. @param {Finished} given */
export async function partsOfReview(given) {
  const transposed = given.board.transposed ?? isShownTurned(given.board);
  const finished = { ...given, board: { ...given.board, transposed } };
  const { game, board, puzzle } = finished;
  const review = await call("/api/review", { puzzle, transposed });
  const { solution, cell_ms, pauses, mistakes, moves, stalls } = review;
  const looks = looksOf(game, board, { ...blank(board), entries: solution });
  for (const { cell } of mistakes) looks[cell].flags += " wrong";
  for (const { cell } of [...pauses, ...mistakes]) looks[cell].flags += " named";
  const grid = newPicture(board, t("review-board"));
  grid.draw(looks);
  const longest = Math.max(1, ...cell_ms);
  grid.cells.forEach((node, cell) => withShare(node, cell_ms[cell] / longest));

  /** @param {HTMLElement[]} lines */
  const list = (lines) => make("ul", {}, ...lines);
  /** @type {(move: number, isPause: boolean) => Stall | undefined} */
  const stallAt = (move, isPause) =>
    stalls.find((each) => each.move === move && (each.pause_ms !== null) === isPause);
  let opened = 0;
  /** Only the first step is open, so that the list stays short. @type {(text: string, stall?: Stall) => HTMLElement} */
  function line(text, stall) {
    if (!stall) return make("li", {}, text);
    const { title } = stall.step;
    const found = make(
      "b",
      {},
      stall.pause_ms === null ? t("review-stall-instead", { title }) : t("review-stall", { title }),
    );
    const summary = make("summary", {}, text, " ", found);
    const open = !opened++;
    return make("li", {}, make("details", { open }, summary, coaching(finished, moves, stall)));
  }
  // A cell is listed once, for its longest pause.
  const pauseLines = pauses
    .filter(({ cell }, at) => pauses.findIndex((each) => each.cell === cell) === at)
    .filter(({ move }, at) => at < PAUSES_LISTED || stallAt(move, true))
    .map(({ move, cell, ms }) => {
      const values = { place: placeOf(board, cell), duration: SECONDS.format(ms / 1000) };
      return line(t("review-pause", values), stallAt(move, true));
    });
  const mistakeLines = mistakes
    .slice(0, MISTAKES_LISTED)
    .map(({ move, cell, value, at_ms, mended_ms }) => {
      const values = {
        place: placeOf(board, cell),
        entry: game.entryName(value),
        time: timeText(at_ms),
      };
      const text = t("review-mistake-mended", { ...values, mended: timeText(mended_ms) });
      return line(text, stallAt(move, false));
    });
  const unlisted = mistakes.length - mistakeLines.length;
  if (unlisted) mistakeLines.push(line(t("review-more-mistakes", { count: unlisted })));
  const none = review.passing_marks ? t("review-only-passing") : t("review-no-mistakes");
  const isDoubtful = !review.is_unique && mistakes.length > 0;
  return [
    make("div", { className: "stage times" }, grid.element),
    make("p", { className: "fine after centred" }, t("review-legend")),
    make("h3", {}, t("review-pauses")),
    list(pauseLines),
    make("h3", {}, t("review-mistakes")),
    ...(isDoubtful ? [make("p", { className: "fine" }, t("review-not-unique"))] : []),
    mistakeLines.length ? list(mistakeLines) : make("p", {}, none),
  ];
}
