// Lets a tab tell the others that a race or a run is being played in it.

import { hold, isHeld } from "./tabs.js";

const NAME = "live";

/** @param {AbortSignal} signal */
export const markLiveUntil = (signal) => signal.addEventListener("abort", hold(NAME));

export const isLiveAnywhere = () => isHeld(NAME);
