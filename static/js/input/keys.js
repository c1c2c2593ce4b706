// What a key means, on any layout. A key is read by what it types where that is a digit or a Latin
// letter, and otherwise by its place on the keyboard.

import { MAX_SIDE } from "../core/board.js";

/** @import {Action} from "../core/actions.js" */

/** Each set of keys below is in this order: up, left, down, right. */
const WAYS = [
  { dx: 0, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 0 },
];
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const EDGES = ["PageUp", "Home", "PageDown", "End"];
const STEP = { type: "step" };
const JUMP = { type: "jump", number: 3 };
const TO_EDGE = { type: "jump", number: MAX_SIDE };

/** @type {Record<string, string>} */
const NAMED = {
  Enter: "primary",
  " ": "secondary",
  Delete: "erase",
  Backspace: "erase",
  Escape: "back",
};

/** @type {Record<string, string>} */
const ZOOMS = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut" };

/** @type {Record<string, string>} */
const SHORTCUTS = {
  n: "mode",
  z: "undo",
  y: "redo",
  e: "nextEmpty",
  h: "hint",
  c: "checkpoint",
  f: "fillNotes",
  v: "colour",
  m: "tools",
  "?": "controls",
  "؟": "controls",
  ...ZOOMS,
};

/** Every script but Latin comes at or after this code point. */
const GREEK = "\u0370";

/**
 * @param {KeyboardEvent} event
 * @param {boolean} shortcuts whether single letters and signs are commands
 * @returns {Action | null}
 */
export function actionOf(event, shortcuts) {
  const { key, code, shiftKey: shifted } = event;
  const letter = (key >= GREEK && /^Key/.test(code) ? code[3] : key).toLowerCase();
  /** @type {(keys: string[], action: Action, pressed?: string) => Action | null} */
  const going = (keys, action, pressed = key) =>
    keys.includes(pressed) ? { ...action, ...WAYS[keys.indexOf(pressed)], shifted } : null;
  if (event.isComposing || event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z") return { type: shifted ? "redo" : "undo" };
    if (!event.ctrlKey) return null;
    return letter === "y" ? { type: "redo" } : going(ARROWS, JUMP);
  }
  const [, block, place] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  // Whichever way the top row types its digits gives numbers, and the other way gives notes.
  const typed = digitValue(key);
  if (typed >= 0) return { type: "digit", number: typed, shifted: shifted && block === "Numpad" };
  // Windows sends Shift + numpad as a navigation key, without the Shift.
  if (block === "Digit" || (block && (shifted || event.getModifierState("NumLock")))) {
    const note = { type: "digit", number: Number(place), shifted: true };
    // AZERTY's minus is also its note 6, and the Czech plus its note 1.
    return shortcuts && ZOOMS[key] ? { ...note, zooms: ZOOMS[key] } : note;
  }
  const byLetter = going([..."wasd"], STEP, letter) ?? going([..."ijkl"], JUMP, letter);
  const move = going(ARROWS, STEP) ?? going(EDGES, TO_EDGE) ?? (shortcuts && byLetter);
  if (move) return move;
  const shortcut = code === "NumpadDecimal" ? "nextEmpty" : SHORTCUTS[letter];
  const type = NAMED[key] ?? (shortcuts && shortcut);
  return type === "nextEmpty" ? { type, shifted } : type ? { type } : null;
}

/**
 * The value of a digit of any script, or -1. Unicode keeps each script's 0 to 9 together.
 * @param {string} key
 */
function digitValue(key) {
  let count = 0;
  for (; /^\p{Nd}$/u.test(key); count++) key = String.fromCodePoint(Number(key.codePointAt(0)) - 1);
  return (count - 1) % 10;
}
