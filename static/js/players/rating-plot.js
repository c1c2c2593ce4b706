// A rating over time, in the order of play.

import { t } from "../core/messages.js";
import { make } from "../ui/dom.js";
import { dateText } from "../ui/lists.js";
import { makeSvg } from "../ui/parts.js";

/** The scale is in whole hundreds, so that a small wobble looks small. */
const STEP = 100;

/** @param {{date: string, rating: number}[]} points two or more, oldest first */
export function ratingPlotOf(points) {
  const ratings = points.map(({ rating }) => rating);
  const low = STEP * Math.floor(Math.min(...ratings) / STEP);
  const high = STEP * Math.floor(Math.max(...ratings) / STEP + 1);
  const line = ratings
    .map((rating, at) => `${at / (points.length - 1)},${(high - rating) / (high - low)}`)
    .join(" ");
  const [first, last] = [points[0], points[points.length - 1]];
  const [since, until] = [first, last].map(({ date }) => dateText(date, { dateStyle: "medium" }));
  const label = t("player-plot", { from: `${first.rating}`, to: `${last.rating}`, since });
  /** @type {(className: string, ...texts: string[]) => Node} */
  const axis = (className, ...texts) =>
    make("div", { className, ariaHidden: "true" }, ...texts.map((it) => make("span", {}, it)));
  return make(
    "figure",
    { className: "rating-plot" },
    axis("scale", `${high}`, `${low}`),
    makeSvg(
      "svg",
      { role: "img", "aria-label": label, viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      makeSvg("polygon", { points: `0,1 ${line} 1,1` }),
      makeSvg("polyline", { points: line }),
    ),
    axis("ends", since === until ? "" : since, until),
  );
}
