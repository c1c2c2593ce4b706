// A button such as Start gives way to the board, so the second half of a double press would make a
// move. That half is dropped.

const DOUBLE_MS = 450;
const NEAR_PX = 24;
/** A slow server may bring the board this long after the first press. */
const WAIT_MS = 5000;
const IN_PLAY = "#stage, .controls";

/** The last press of a button that has nothing to do with making moves. @type {MouseEvent | null} */
let first = null;
let openedAt = -Infinity;

export function noteBoardOpened() {
  // A button brings up one board. Those that follow it, as in a run, take every press.
  if (first && openedAt > first.timeStamp) first = null;
  openedAt = performance.now();
}

/** A controller's A makes no click of the browser's own. */
export const notePadPress = () => (first = new MouseEvent("click"));

/** Whether that button has only just brought up the board. */
const hasJustOpened = (now = performance.now()) =>
  Boolean(first && openedAt - first.timeStamp < WAIT_MS && openedAt >= first.timeStamp) &&
  now - openedAt < DOUBLE_MS;

/** For Enter, Space or a controller's A, which reach a button as a click with no pointer. */
export const isSecondKeyPress = () => !first?.detail && hasJustOpened();

/** @param {MouseEvent} event */
function onPointer(event) {
  const { target, timeStamp, clientX, clientY } = event;
  if (!(target instanceof Element)) return;
  if (!target.closest(IN_PLAY)) {
    if (event.type === "click" && event.isTrusted && target.closest("button")) first = event;
  } else if (first?.detail && event.isTrusted) {
    const isSoon = timeStamp - first.timeStamp < DOUBLE_MS || hasJustOpened(timeStamp);
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR_PX;
    if (isSoon && isNear) event.stopPropagation();
  }
}

for (const type of /** @type {const} */ (["pointerdown", "click"]))
  addEventListener(type, onPointer, true);
