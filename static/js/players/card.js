// What a player has achieved in one game. Their own page and their public page both draw this.

import { language, t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { make } from "../ui/dom.js";
import { leaderboardLink, tableOf } from "../ui/lists.js";
import { ratingPlotOf } from "./rating-plot.js";

/** @import {Me} from "../net/replies.js" */
/** @import {Columns} from "../ui/lists.js" */

/** @typedef {Me["games"][string]["achievements"]} Achievements */
/** @typedef {[label: string, count: number][]} Figures */

/**
 * @param {string} game
 * @param {Achievements} achievements
 * @param {Figures} figures to follow the records and the best run. One of 0 is left out.
 */
export function cardOf(game, { rating, ratings, ladders, records, best_run }, figures) {
  const heading = make("h2", {}, t("game-display-name", { game }));
  return make(
    "section",
    { className: "game-card" },
    make("header", {}, heading, rating ? ratingOf(rating) : ""),
    ratings.length > 1 ? ratingPlotOf(ratings) : "",
    ladders.length ? laddersOf(ladders) : "",
    figuresOf([
      [t("player-records"), records],
      [t("player-best-run"), best_run?.solved ?? 0],
      ...figures,
    ]),
  );
}

/** @param {Achievements["latest_records"]} records */
export const recordsOf = (records) =>
  tableOf(
    [
      [t("player-latest-records"), "name"],
      [t("column-time"), "number"],
    ],
    records.map(({ puzzle, time_ms }) => ({
      cells: [leaderboardLink(puzzle), exactTime(time_ms)],
    })),
  );

/** @param {NonNullable<Achievements["rating"]>} rating */
function ratingOf({ rating, deviation, provisional }) {
  const note = t("player-rating", { deviation, provisional: String(provisional) });
  return make(
    "p",
    { className: "rating" },
    make("b", {}, `${rating}`),
    " ",
    make("small", {}, note),
  );
}

/** @param {Achievements["ladders"]} ladders */
function laddersOf(ladders) {
  /** @type {Columns} */
  const columns = [
    [t("player-column-ladder"), "name"],
    [t("progress-column-best"), "number"],
    [t("rated-best-average"), "number"],
  ];
  const rows = ladders.map(({ id, size, best_ms, average_ms, puzzle }) => ({
    cells: [
      `${sizeText(size)} ${t("level", { level: id })}`,
      // That board's table has the replay, and Report.
      puzzle
        ? make("a", { href: leaderboardLink(puzzle).href }, exactTime(best_ms))
        : exactTime(best_ms),
      average_ms === null ? "–" : exactTime(average_ms),
    ],
  }));
  return tableOf(columns, rows);
}

/** @param {Figures} figures */
function figuresOf(figures) {
  const items = figures
    .filter(([, count]) => count)
    .map(([label, count]) =>
      make("div", {}, make("dt", {}, label), make("dd", {}, count.toLocaleString(language))),
    );
  return items.length ? make("dl", {}, ...items) : "";
}
