// Marks each chart with its state and its times, and lights the lamp of a completed shelf.

import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { all, byId, make, playerName, setText } from "../ui/dom.js";
import { medalBadge } from "../ui/medals.js";
import { part } from "../ui/parts.js";
import { progressOf } from "./progress.js";

/** @import {Attempt, Result} from "../solve/state.js" */
/** @import {ServerState} from "./progress.js" */

export const shelves = all(".shelf");
const tabs = all("#shelf-choice label");
/** Chart 1 is at index 0. */
export const covers = all("li[data-number]");

/** @param {Attempt[]} attempts */
export const byChartNumber = (attempts) =>
  new Map(attempts.map((attempt) => [attempt.chart?.number, attempt]));

/** @type {(attempts: Attempt[], charts: ServerState[]) => void} */
export function drawShelves(attempts, charts) {
  const byNumber = byChartNumber(attempts);
  covers.forEach((cover, index) => drawCover(cover, byNumber.get(index + 1), charts[index]));
  shelves.forEach(drawTally);
}

let sortedBy = "";

/**
 * The covers themselves are moved, so that keys and screen readers follow the same order.
 * @param {string} order by `least` or `most` effort, or else by number
 */
export function sortShelves(order) {
  if (order === sortedBy) return;
  sortedBy = order;
  const sign = { least: 1, most: -1 }[order] ?? 0;
  const effortOf = (/** @type {HTMLElement} */ cover) => Number(cover.dataset.effort);
  byId("about-effort").hidden = !sign;
  for (const cover of [...covers].sort((a, b) => sign * (effortOf(a) - effortOf(b)))) {
    cover.parentElement?.append(cover);
    cover.querySelector(".effort")?.remove();
    if (!sign) continue;
    const text = t("atlas-effort", { effort: Math.round(effortOf(cover)) });
    part(cover, ".chart-title").before(make("span", { className: "effort" }, text));
  }
}

/** @param {Result} result */
const ownTime = ({ time_ms }) =>
  time_ms === null ? t("shelves-helped") : t("atlas-own-time", { time: exactTime(time_ms) });

/** @type {(cover: HTMLElement, attempt: Attempt | undefined, serverState: ServerState | undefined) => void} */
function drawCover(cover, attempt, serverState) {
  const { state, result, unclaimed } = progressOf(attempt, serverState);
  cover.dataset.state = state;
  const isOnPaper = !attempt && serverState?.mine?.cause === "printed";
  const status = isOnPaper ? t("shelves-state-printed") : t("shelves-state-begun");
  const begun = state === "begun" ? status : "";
  setText(part(cover, ".mine"), result ? ownTime(result) : begun);
  cover.querySelector(".medal")?.remove();
  if (result?.medal) part(cover, ".chart-card").append(medalBadge(result.medal));

  const best = serverState?.best;
  const holder = best
    ? rich("atlas-best", { time: exactTime(best.time_ms), name: playerName(best.name) })
    : [];
  part(cover, ".best").replaceChildren(...holder);

  const claim = cover.querySelector(".unclaimed");
  if (!unclaimed) claim?.remove();
  else if (!claim) part(cover, ".best").before(claimLink(Number(cover.dataset.number)));
}

/** @param {number} number */
function claimLink(number) {
  const ariaLabel = t("shelves-claim-label", { number });
  const link = { className: "unclaimed", href: `${ROOT}/me`, ariaLabel, title: ariaLabel };
  return make("a", link, t("shelves-state-unclaimed"));
}

/** @type {(shelf: HTMLElement, place: number) => void} */
function drawTally(shelf, place) {
  const total = shelf.querySelectorAll("li").length;
  const count = shelf.querySelectorAll("[data-state=solved]").length;
  const state = shelf.classList.toggle("complete", count === total) ? "complete" : "other";
  for (const bar of [shelf, tabs[place]])
    bar.style.setProperty("--solved", `${(100 * count) / total}%`);
  setText(part(shelf, ".tally"), t("shelves-tally", { state, count, total }));
}
