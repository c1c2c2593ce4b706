// Lets one tab tell the others that it holds a puzzle's ticket. A lock holds even while its tab
// is frozen. Plain http has no locks, so there the tabs ask each other.

const ANSWER_MS = 400;

/**
 * @param {string} puzzle
 * @returns {() => void} lets go
 */
export function hold(puzzle) {
  const channel = new BroadcastChannel(puzzle);
  channel.onmessage = ({ data }) => data === "anyone?" && channel.postMessage("here");
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  navigator.locks?.request(puzzle, () => released).catch(() => {});
  return () => {
    channel.close();
    release();
  };
}

/** @param {string} puzzle */
export async function isHeld(puzzle) {
  const locks = await navigator.locks?.query().catch(() => null);
  if (locks) return Boolean(locks.held?.some((lock) => lock.name === puzzle));
  const channel = new BroadcastChannel(puzzle);
  /** @type {boolean} */
  const answered = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "here" && resolve(true);
    channel.postMessage("anyone?");
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.close();
  return answered;
}
