// Answers "am I getting better?" for one game: a pace, a plot, medals, and what to learn next.

import { language, rich, t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { make } from "../ui/dom.js";
import { MEDALS, medalBadge } from "../ui/medals.js";
import { trendPlotOf } from "../ui/plots.js";
import { trendOf } from "./figures.js";

/** @import {OwnSolve, Pace} from "../net/replies.js" */
/** @import {Reply} from "../net/routes.js" */

const PLOTTED = 50;
const STALLS_SHOWN = 2;

/** @param {number} share */
const percent = (share) => Math.round(100 * share);

/**
 * @param {string} game
 * @param {Pace | null} pace
 * @param {OwnSolve[]} solves of this game, newest first
 */
export function partsOfImproving(game, pace, solves) {
  if (!solves.length) return [];
  return [paceOf(pace), pace ? plotOf(solves) : "", medalsOf(solves), stallsOf(game)];
}

/** @param {Pace | null} pace */
function paceOf(pace) {
  if (!pace) return make("p", { className: "pace fine" }, t("progress-pace-unknown"));
  const share = make("b", {}, t("progress-percent", { percent: percent(pace.recent) }));
  const trend = t("progress-pace", { trend: trendOf(pace), earlier: percent(pace.earlier ?? 0) });
  return make(
    "p",
    { className: "pace" },
    ...rich("progress-pace-now", { share }),
    " ",
    make("span", { className: "fine" }, trend),
  );
}

/** @param {OwnSolve[]} solves */
function plotOf(solves) {
  const points = solves.flatMap(({ puzzle, result }) => {
    if (!result?.par_ms || !result.time_ms) return [];
    const [time, par] = [timeText(result.time_ms), timeText(result.par_ms)];
    const title = t("progress-plot-dot", { puzzle: puzzle.caption, time, par });
    const day = new Date(result.finished_at).toLocaleDateString(language, { dateStyle: "medium" });
    return [{ share: result.time_ms / result.par_ms, title, day }];
  });
  return points.length > 1 ? trendPlotOf(points.slice(0, PLOTTED).reverse()) : "";
}

/** @param {OwnSolve[]} solves */
function medalsOf(solves) {
  const counts = MEDALS.flatMap((medal) => {
    const count = solves.filter(({ result }) => result?.medal === medal).length;
    const label = t("progress-medal-count", { medal, count });
    const named = { role: "img", ariaLabel: label, title: label };
    return count
      ? [make("span", named, medalBadge(medal, ""), count.toLocaleString(language))]
      : [];
  });
  return counts.length ? make("p", { className: "medals" }, ...counts) : "";
}

/** It fills in later, since the server has to study the moves. @param {string} game */
function stallsOf(game) {
  const place = make("div", { className: "stalls" });
  /** @param {Reply<"/api/me/stalls/{game}">["stalls"][number]} stall */
  function itemOf({ technique, title, solves }) {
    const link = make("a", { href: `${ROOT}/${game}/learn/${technique}` }, title);
    return make("li", {}, ...rich("progress-stall", { technique: link, count: solves }));
  }
  call(`/api/me/stalls/${game}`).then(({ stalls }) => {
    const list = make("ul", {}, ...stalls.slice(0, STALLS_SHOWN).map(itemOf));
    if (stalls.length) place.append(make("h3", {}, t("progress-stalls")), list);
  }, Boolean);
  return place;
}
