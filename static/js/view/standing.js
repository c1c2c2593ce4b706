// In plain words: can this attempt still rank, and if not, why not.

import { timeText } from "../core/clock.js";

/** @import {Attempt} from "../io/attempt.js" */
/** @import {Result} from "../io/ledger.js" */

/** @type {Record<string, string>} */
const REASONS = {
  assisted: "you took help",
  interrupted: "it was begun on an earlier page",
  offline: "it began without the server",
  imported: "it came from a link or a file",
  expired: "more than 24 hours have passed",
  too_fast: "it was too fast to be believed",
  unproven: "this board has no single solution",
};

/** @param {string | null} reason */
export const reasonText = (reason) => REASONS[reason ?? ""] ?? "it could not be verified";

/** @param {Result} result */
export const resultText = ({ time_ms }) =>
  time_ms === null ? "Solved with help" : `Solved in ${timeText(time_ms, true)}`;

/** @param {Attempt} attempt */
export function standingText({ card: { result }, reason, solutions }) {
  if (result) return `${resultText(result)}. Further play is practice.`;
  if (solutions === 0) return "Unranked: this board has no solution.";
  if (solutions === 2) return "Unranked: this board has several solutions.";
  if (solutions === null) return "Unranked: this board is too hard to check.";
  return reason ? `Unranked: ${reasonText(reason)}.` : "This attempt can rank.";
}
