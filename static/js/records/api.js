// Asks for a puzzle's leaderboard.

import { call } from "../net/api.js";

/** @param {string} reference */
export const recordsOf = (reference) =>
  call(`/api/records?puzzle=${encodeURIComponent(reference)}`);
