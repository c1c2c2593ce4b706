// One stream of actions. Keyboard, pointer, controller and buttons all dispatch the same few, so a
// listener need not know which device sent one.

/**
 * @typedef {object} Action
 * @property {string} type step, jump, nextEmpty, press, digit, primary, secondary, alternate, mode,
 *   erase, fillNotes, colour, brush, undo, redo, back; or the name of a tool, such as hint or restart
 * @property {"key" | "pad" | "pointer"} [from]
 * @property {number} [dx] step and jump: the direction
 * @property {number} [dy]
 * @property {boolean} [shifted] step: select or dot the cells passed; digit: a note; press and
 *   nextEmpty: backwards
 * @property {number[]} [cells] press: the cell tapped, then any dragged over
 * @property {boolean} [selects] press: add the cells to the selection, or take one out
 * @property {number} [number] digit; jump: how many steps at most; brush: the colour, or 0
 * @property {string} [zooms] digit: what its key means instead on a board that can zoom
 * @property {boolean} [onRail] digit: chosen on the number rail
 */

/** The actions that repeat while their key or button is held. */
export const REPEATING = ["step", "jump", "nextEmpty", "undo", "redo", "zoomIn", "zoomOut"];
export const REPEAT_MS = { first: 380, then: 110 };

/** @type {((action: Action) => boolean)[]} */
const listeners = [];

/**
 * The latest listener gets an action first, and returns true to keep it from the others.
 * @param {(action: Action) => boolean} listener
 */
export function listen(listener) {
  listeners.unshift(listener);
}

/**
 * Listens for actions by name.
 * @param {Record<string, (action: Action) => unknown>} commands
 * @param {() => boolean} [applies]
 */
export function command(commands, applies = () => true) {
  listen((action) => {
    if (!applies() || !Object.hasOwn(commands, action.type)) return false;
    commands[action.type](action);
    return true;
  });
}

/**
 * @param {Action} action
 * @returns {boolean} whether a listener handled it
 */
export const dispatch = (action) => listeners.some((listener) => listener(action));
