// Keys to actions. Digits are read by their place on the keyboard and letters by what they type,
// so that QWERTY, QWERTZ, AZERTY and the numpad all work.

import { dispatch } from "../core/actions.js";
import { settings } from "../io/settings.js";

/** @import {Action} from "../core/actions.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @type {Record<string, string>} */
const NAMED = {
  Enter: "primary",
  " ": "secondary",
  Delete: "erase",
  Backspace: "erase",
  Escape: "back",
};

/** @type {Record<string, string>} */
const LETTERS = {
  n: "mode",
  z: "undo",
  y: "redo",
  h: "hint",
  c: "checkpoint",
  m: "tools",
  "?": "controls",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};

const REPEATING = ["step", "undo", "redo", "zoomIn", "zoomOut"];

/**
 * @param {KeyboardEvent} event
 * @returns {Action | null}
 */
export function actionOf(event) {
  const letter = event.key.toLowerCase();
  if (event.isComposing || event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z") return { type: event.shiftKey ? "redo" : "undo" };
    return letter === "y" && event.ctrlKey ? { type: "redo" } : null;
  }
  const digit = digitOf(event);
  if (digit) return digit;
  if (Object.hasOwn(ARROWS, event.key)) {
    const [dx, dy] = ARROWS[event.key];
    return { type: "step", dx, dy, shifted: event.shiftKey };
  }
  const type = NAMED[event.key] ?? (settings.letterKeys && LETTERS[letter]);
  return type ? { type } : null;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Action | null}
 */
function digitOf(event) {
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const typesDigit = /^\d$/.test(event.key);
  // On-screen keyboards say what was typed, but not where.
  if (!block)
    return typesDigit && !event.code ? { type: "digit", number: Number(event.key) } : null;
  // Windows sends Shift + numpad as a navigation key, without the Shift.
  if (block === "Numpad" && !typesDigit && !event.getModifierState("NumLock") && !event.shiftKey) {
    return null;
  }
  // Whichever way the top row types its digits gives numbers, and the other way gives notes.
  const shifted = !typesDigit || (block === "Numpad" && event.shiftKey);
  return { type: "digit", number: Number(digit), shifted };
}

export function attachKeyboard() {
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    document.documentElement.classList.remove("pad");
    if (!event.key || target.matches("input:not([type=checkbox]), textarea, select")) return;
    const action = actionOf(event);
    // With shortcuts off, a digit is one too, except on the board and its rail.
    const scoped = action?.type === "digit" && !settings.letterKeys;
    if (!action || (scoped && !target.closest("[role=grid], .rail"))) return;
    if (event.repeat && !REPEATING.includes(action.type)) event.preventDefault();
    else if (dispatch({ ...action, from: "key" })) event.preventDefault();
  });
}
