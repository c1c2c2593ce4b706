// Keeps a page that shows today's puzzles in step with the server's day.

import { t } from "../core/messages.js";

const RETRY_MS = 20_000;

/** When the server's day ends, by this browser's clock. */
let midnight = Infinity;
let notBefore = 0;

/** Call it with each reply about today. @param {{next_in_ms: number}} reply */
export function noteMidnight({ next_in_ms }) {
  [midnight, notBefore] = [Date.now() + next_in_ms, 0];
}

/** How long it is until the next puzzles, if that is known. */
export function timeLeftText() {
  const minutes = Math.ceil((midnight - Date.now()) / 60_000);
  if (minutes < 1 || minutes === Infinity) return "";
  return t("daily-next-in", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/**
 * @param {() => unknown} turnOver called at midnight, and again until a new one is noted
 * @param {() => unknown} [eachSecond]
 */
export function atMidnight(turnOver, eachSecond) {
  // One long timer would run late after the computer has slept.
  setInterval(() => {
    eachSecond?.();
    if (Date.now() < Math.max(midnight, notBefore)) return;
    notBefore = Date.now() + RETRY_MS;
    turnOver();
  }, 1000);
}
