// What the page says of an attempt. Every sentence about rank is made here, from its state.

import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { LONGEST_RANKED_MS, holdsRank, isLost, whyUnranked } from "./state.js";

/** @import {Attempt} from "./state.js" */

/**
 * On the cover of a puzzle that has not been begun.
 * @param {string | null | undefined} reason why a start could not rank
 */
export const previewText = (reason) =>
  reason ? t("attempt-unranked", { reason }) : t("attempt-unbegun");

/**
 * The line under the clock.
 * @type {(attempt: Attempt, elapsed: number) => string}
 */
export function standingText(attempt, elapsed) {
  const { result } = attempt;
  if (result && holdsRank(attempt, elapsed)) return t("attempt-sending");
  if (result?.time_ms === null) return t("attempt-practice-after-help");
  if (result) return t("attempt-practice", { time: exactTime(result.time_ms) });
  const reason = whyUnranked(attempt, elapsed);
  if (reason === "other_tab") return t("attempt-in-other-tab");
  if (reason === "elsewhere" && elapsed < LONGEST_RANKED_MS) return t("attempt-in-other-browser");
  return reason ? t("attempt-unranked", { reason }) : t("attempt-can-rank");
}

/**
 * What became of a finish.
 * @param {Attempt} attempt
 * @param {(name: string) => Node | string} showName
 * @param {boolean} [isInSet]
 * @returns {(string | Node)[]}
 */
export function resultText(attempt, showName, isInSet) {
  const { result, unsent, best, waiting, refusal, synced, ticket, compared } = attempt;
  if (!result) return [];
  if (isLost(attempt)) return [t("result-lost")];
  if (refusal) return [refusal];
  if (result.reason === "no_moves") return [t("attempt-unranked", result)];
  if (result.time_ms === null) return [t("result-helped")];
  const reason = whyUnranked(attempt, 0);
  if (unsent && !reason && !ticket) return [t("result-sent-elsewhere")];
  if (unsent && !reason) return [waiting ? t("result-waiting") : t("result-checking")];
  const { ranked, hidden, name, place } = result;
  if (!ranked) return [t("result-unranked", { reason })];
  if (hidden) return [t("result-hidden")];
  if (result.held) return [t("result-held")];
  if (result.unchecked) return [t("result-checking")];
  if (!name && isInSet) return [t("set-play-private")];
  if (!name)
    return [synced ? t("result-unclaimed", { place, compared }) : t("result-unclaimed-offline")];
  const values = { place, name: showName(name) };
  if (!synced || !best) return rich("result-placed-offline", values);
  if (place === 1) return rich("result-best", { ...values, compared });
  return rich("result-placed", { ...values, best: exactTime(best.time_ms) });
}
