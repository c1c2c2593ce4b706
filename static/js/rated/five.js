// Which of the latest times an average of five leaves out. Pure.

export const FIVE = 5;

/**
 * The places of the fastest and the slowest, once there are five. A failed solve is the slowest.
 * @param {(number | null)[]} recent
 */
export function droppedFrom(recent) {
  if (recent.length < FIVE) return [];
  const timeAt = (/** @type {number} */ at) => recent[at] ?? Number.MAX_SAFE_INTEGER;
  const order = [...recent.keys()].sort((a, b) => timeAt(a) - timeAt(b));
  return [order[0], order[FIVE - 1]];
}
