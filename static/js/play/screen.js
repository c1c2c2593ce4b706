// What the play page asks of the device: a screen that stays on, and room for a controller's legend.

import { listen } from "../core/actions.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** The browser lets go by itself when the page is hidden, so ask again on its return. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** Once the legend has room it keeps it, or a touch would move the board. */
export const keepRoomForLegend = () =>
  listen(({ from }) => {
    if (from === "pad") document.documentElement.classList.add("pad-used");
    return false;
  });
