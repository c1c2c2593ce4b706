// Whether a board is shown with its rows as columns. That is settled when it opens, from the screen
// and not from the room left on it, so that nothing which happens in play can turn it.

import { settings } from "../storage/settings.js";

/** About what an upright page takes for all but the board. */
const TAKEN_PX = { across: 40, down: 200 };
const AMPLE_CELL_PX = 72;
/** How much larger its cells must become. */
const WORTH_TURNING = 1.1;

/**
 * Only a puzzle on a touch screen is turned, and never a lesson, whose words are fixed.
 * @param {import("../core/board.js").Board} board
 * @param {boolean} [asBegun] how it was shown when its saved moves were made
 */
export function isShownTurned({ width, height }, asBegun) {
  const mayTurn = matchMedia("(pointer: coarse)").matches && settings.turnBoard;
  if (!mayTurn || !document.querySelector("[data-reference]")) return false;
  /** @type {(columns: number, rows: number) => number} */
  const cellPx = (columns, rows) =>
    Math.min(
      (innerWidth - TAKEN_PX.across) / columns,
      (innerHeight - TAKEN_PX.down) / rows,
      AMPLE_CELL_PX,
    );
  const isBetter = cellPx(height, width) >= cellPx(width, height) * WORTH_TURNING;
  return asBegun ?? (width > height && innerHeight > innerWidth && isBetter);
}
