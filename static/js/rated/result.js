// What a finish changed, at a glance: the time, the best, the average of five and the rating.

import { t } from "../core/messages.js";
import { exactTime, timeText } from "../core/time.js";
import { byId, make, setTexts } from "../ui/dom.js";
import { certaintyText, ratingText, timeOrDash } from "./cover.js";
import { FIVE, droppedFrom } from "./five.js";

/** @import {Outcome} from "../net/replies.js" */

/** A first time beats nothing. @param {Outcome} outcome */
const isRecord = ({ is_best, is_best_average, recent }) =>
  (is_best && recent.length > 1) || is_best_average;

/** Until the server has answered. @type {(title: string, text: string) => void} */
export function drawPending(title, text) {
  setTexts({ "result-title": title, "result-time": "", "result-text": text });
  byId("result-changes").hidden = true;
  byId("rated").classList.remove("record");
}

/** @param {Outcome} outcome */
export function drawOutcome(outcome) {
  const { failed, time_ms, average_ms, recent, before, after } = outcome;
  const change = before ? after.rating - before.rating : null;
  const par = t("par-time", { time: timeText(outcome.par_ms) });
  setTexts({
    "result-title": titleOf(outcome),
    "result-time": failed ? "" : timeOrDash(time_ms),
    "result-text": failed ? t("rated-failed-about") : `${bestText(outcome)} · ${par}`,
    "result-average": timeOrDash(average_ms),
    "result-average-about": averageText(outcome),
    "result-rating": ratingText(after),
    "result-change": change === null ? "" : `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    "result-certainty": certaintyText(after),
  });
  byId("result-change").className = Number(change) < 0 ? "down" : "up";
  byId("result-five").replaceChildren(...itemsOf(recent));
  byId("result-changes").hidden = false;
  byId("rated").classList.toggle("record", isRecord(outcome));
}

/** @param {Outcome} outcome */
function titleOf(outcome) {
  const { failed, is_best } = outcome;
  if (failed) return t("rated-failed", { failed });
  // The title stands over the single time, so a best average is told beside the average.
  return is_best && isRecord(outcome) ? t("run-result-best") : t("finish-dialog-title");
}

/** @param {Outcome} outcome */
function bestText({ is_best, best_ms, recent }) {
  if (!is_best) return t("rated-best-is", { time: timeOrDash(best_ms) });
  return recent.length > 1 ? t("rated-best-now") : t("rated-first");
}

/** @param {Outcome} outcome */
function averageText({ recent, average_ms, best_average_ms, is_best_average }) {
  if (recent.length < FIVE) return t("rated-five-needs", { count: FIVE - recent.length });
  if (average_ms === null) return t("rated-five-spoilt");
  if (is_best_average) return t("rated-best-average-new");
  return t("rated-best-is", { time: timeOrDash(best_average_ms) });
}

/** Always five, so that the ones to come show as gaps. @param {Outcome["recent"]} recent */
function itemsOf(recent) {
  const dropped = droppedFrom(recent);
  return Array.from({ length: FIVE }, (_, at) => {
    const ms = recent[at];
    if (ms === undefined) return make("li", { ariaHidden: "true" });
    const text = ms === null ? t("rated-five-failed") : exactTime(ms);
    const item = make("li", { className: at === recent.length - 1 ? "latest" : "" });
    if (!dropped.includes(at)) item.append(text);
    else
      item.append(make("s", {}, text), make("span", { className: "unseen" }, t("rated-dropped")));
    return item;
  });
}
