// Draws a solved chart's shaded cells on its cover. They come from the game saved in this browser,
// or else from the server, which tells a player only of the charts that they have finished.

import { looksOf } from "../board/picture.js";
import { positionAfter } from "../core/position.js";
import { boardOf, isSolution, loadGame } from "../games/game.js";
import { call } from "../net/api.js";
import { gameSlot } from "../solve/store.js";
import { part } from "../ui/parts.js";
import { GAME_NAME } from "../ui/site.js";
import { byChartNumber, covers } from "./shelves.js";

/** @import {Attempt} from "../solve/state.js" */
/** @import {ServerState} from "./progress.js" */

/** The charts that have been drawn, or asked for. @type {Set<number>} */
const handled = new Set();

/** @type {(attempts: Attempt[], charts: ServerState[]) => Promise<void>} */
export async function drawPatterns(attempts, charts) {
  const game = await loadGame(GAME_NAME);
  const byNumber = byChartNumber(attempts);
  const wanted = [];
  for (const cover of covers) {
    const number = Number(cover.dataset.number);
    if (cover.dataset.state !== "solved" || handled.has(number)) continue;
    const attempt = byNumber.get(number);
    const cells = attempt && savedPattern(game, attempt.puzzle);
    if (cells) draw(number, cells);
    else if (charts[number - 1]?.mine?.result) wanted.push(number);
    else continue;
    handled.add(number);
  }
  if (!wanted.length) return;
  const patterns = await call(`/${GAME_NAME}/patterns.json`).catch(() => null);
  for (const number of wanted) draw(number, patterns?.[number] ?? []);
}

/**
 * Null unless the saved game stands solved: it may be gone, or have been restarted for practice.
 * @param {import("../games/game.js").Game} game
 * @param {string} puzzle
 */
function savedPattern(game, puzzle) {
  const board = boardOf(game, puzzle);
  const position = gameSlot(puzzle).loadIfChanged(({ log }) => positionAfter(board, log));
  if (!position || !isSolution(game, board, position.entries)) return null;
  return looksOf(game, board, position).flatMap(({ flags }, cell) =>
    flags.split(" ").includes("dark") ? cell : [],
  );
}

/** @type {(number: number, cells: number[]) => void} */
function draw(number, cells) {
  const picture = /** @type {SVGSVGElement} */ (covers[number - 1].querySelector("svg"));
  const { width } = picture.viewBox.baseVal;
  const squares = cells.map((cell) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`);
  part(picture, "path").setAttribute("d", squares.join(""));
}
