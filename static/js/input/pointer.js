// Mouse and touch on the board. A press becomes a move only on release, so that a pinch, a pan,
// sliding a tap off the board or Escape can cancel it.

import { dispatch, listen } from "../core/actions.js";

/** @import {Zoom} from "../board/zoom.js" */
/** @import {Action} from "../core/actions.js" */

/** A press may slip this far and still be a tap: so many pixels, or this share of a larger cell. */
const SLOP = { px: 10, share: 0.4 };
const HOLD_TO_PAINT_MS = 350;
/** A click this soon after a pointer has lifted is that pointer's. */
const CLICK_MS = 700;

/**
 * @param {import("./routing.js").InputTarget} target
 * @param {Zoom} zoom
 */
export function attachPointer({ grid, paints, onHold = () => {}, onHover = () => {} }, zoom) {
  const { stage } = zoom;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** `pans` is whether moving now would pan. @type {{cells: number[], start: PointerEvent, slop: number, pans: boolean, rested?: boolean} | null} */
  let held = null;
  let [restTimer, liftedAt] = [0, -Infinity];

  /** @returns {Action | null} */
  function press() {
    if (!held) return null;
    const { cells, start } = held;
    const selects = start.ctrlKey || start.metaKey || start.shiftKey;
    return { type: "press", from: "pointer", cells, shifted: start.button === 2, selects };
  }

  function endPress() {
    const wasHeld = Boolean(held);
    held = null;
    clearTimeout(restTimer);
    if (wasHeld) onHold(null);
    return wasHeld;
  }

  function rest() {
    if (held) [held.pans, held.rested] = [false, true];
    onHold(press(), true);
  }

  /** @param {PointerEvent} event */
  const cellUnder = (event) => grid.cellAt(event.clientX, event.clientY);

  /**
   * The last cell on the way from one point to another, which may be past the edge.
   * @type {(from: PointerEvent, to: PointerEvent) => number}
   */
  function lastCell(from, { clientX: x, clientY: y }) {
    let cell = -1;
    for (let back = 0; cell < 0 && back <= 1; back += 1 / 32)
      cell = grid.cellAt(x + (from.clientX - x) * back, y + (from.clientY - y) * back);
    return cell;
  }

  /** @type {(before: PointerEvent, event: PointerEvent) => void} */
  function drag(before, event) {
    if (!held) return;
    const { cells, start, slop, pans, rested } = held;
    if (cells.length === 1 && distance(event, start) < (pans ? SLOP.px : slop)) return;
    if (pans) return void endPress();
    const wasOnBoard = cellUnder(before) >= 0;
    const cell = wasOnBoard ? lastCell(before, event) : cellUnder(event);
    const last = cells[cells.length - 1];
    if (cell < 0 || cell === last) return;
    if (!paints) return void endPress();
    cells.push(...(wasOnBoard ? grid.cellsBetween(last, cell) : [cell]));
    onHold(press(), rested);
  }

  stage.addEventListener("pointerdown", (event) => {
    const cell = cellUnder(event);
    if (event.button === 1 || (event.target === stage && event.pointerType === "mouse")) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    stage.setPointerCapture(event.pointerId);
    endPress();
    if (pointers.size > 1 || cell < 0) return;
    const slop = Math.max(SLOP.px, grid.cells[cell].offsetWidth * SLOP.share);
    const pans = event.pointerType === "touch" && zoom.zoomed;
    held = { cells: [cell], start: event, slop, pans };
    if (pans && paints) restTimer = setTimeout(rest, HOLD_TO_PAINT_MS);
  });

  stage.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return onHover(event.pointerType === "touch" ? -1 : cellUnder(event));
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      const [x, y] = [(event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2];
      zoom.scale(distance(event, other) / Math.max(1, distance(before, other)), x, y);
    }
    if (held) drag(before, event);
    else if (event.pointerType === "touch") {
      zoom.pan(
        (before.clientX - event.clientX) / pointers.size,
        (before.clientY - event.clientY) / pointers.size,
      );
    }
  });

  stage.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    liftedAt = event.timeStamp;
    const counts =
      held?.start.pointerId === event.pointerId &&
      (held.cells.length > 1 || cellUnder(event) >= 0 || distance(event, held.start) < held.slop);
    const action = counts && press();
    endPress();
    if (action) dispatch(action);
  });

  stage.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    endPress();
  });
  stage.addEventListener("pointerleave", () => onHover(-1));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  // The action moves the focus, so the browser must not.
  stage.addEventListener("mousedown", (event) => event.target !== stage && event.preventDefault());
  // A screen reader or a voice command clicks without a pointer.
  stage.addEventListener("click", (event) => {
    const cell = grid.cells.findIndex((node) => node.contains(/** @type {Node} */ (event.target)));
    const isEcho = event.detail && event.timeStamp - liftedAt < CLICK_MS;
    if (!isEcho && cell >= 0) dispatch({ type: "press", from: "pointer", cells: [cell] });
  });
  listen((action) => action.type === "back" && endPress());
}

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
