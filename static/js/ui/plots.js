// Two small plots of times. Both are on a log scale, as times differ by large factors.

import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { make } from "./dom.js";
import { makeSvg } from "./parts.js";

/** @import {Records} from "../net/replies.js" */

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {number} share from 0 to 1, for the stylesheet to draw
 */
export function withShare(element, share) {
  element.style.setProperty("--share", share.toFixed(3));
  return element;
}

/** @type {(tag: "div" | "figcaption", labels: string[]) => HTMLElement} */
const axis = (tag, labels) =>
  make(tag, { className: "ends" }, ...labels.map((text) => make("span", {}, text)));

/**
 * @param {Records["histogram"]} histogram
 * @param {number | null} own the player's ranked time
 * @param {string} caption
 */
export function histogramOf(histogram, own, caption) {
  const tallest = Math.max(...histogram.map((bar) => bar.count));
  const ownBar = histogram.filter((bar) => own !== null && bar.from_ms <= own).at(-1);
  const bars = histogram.map((bar) =>
    withShare(
      bar === ownBar
        ? make("span", { className: "yours" }, make("b", {}, t("challenge-you")))
        : make("span"),
      bar.count && Math.max(0.04, bar.count / tallest),
    ),
  );
  return make(
    "figure",
    { className: "plot" },
    make("div", { className: "bars", ariaHidden: "true" }, ...bars),
    axis("div", [timeText(histogram[0].from_ms), timeText(histogram[histogram.length - 1].to_ms)]),
    make("figcaption", { className: "centred" }, caption),
  );
}

/** The plot reaches at least from half of par to twice it. */
const LEAST_REACH = Math.log(2);
const SMOOTHED = 5;

/**
 * Times against par in the order of play, with a line through their running median.
 * @param {{share: number, title: string, day: string}[]} points two or more
 */
export function trendPlotOf(points) {
  const logs = points.map(({ share }) => Math.log(share));
  const reach = Math.max(LEAST_REACH, ...logs.map(Math.abs));
  const heights = logs.map((log) => 0.5 + log / reach / 2);
  /** @type {(at: number, height: number) => string[]} */
  const place = (at, height) => [at / (points.length - 1), height].map((it) => `${100 * it}%`);
  const smooth = heights.map((_, at) => {
    const near = heights.slice(Math.max(0, at - (SMOOTHED >> 1)), at + (SMOOTHED >> 1) + 1);
    near.sort((a, b) => a - b);
    return place(at, (near[near.length >> 1] + near[(near.length - 1) >> 1]) / 2);
  });
  const lines = smooth.slice(1).map(([x2, y2], at) => {
    const [x1, y1] = smooth[at];
    return makeSvg("line", { x1, y1, x2, y2 });
  });
  const dots = points.map(({ title }, at) => {
    const [cx, cy] = place(at, heights[at]);
    return makeSvg("circle", { cx, cy, r: "3" }, makeSvg("title", {}, title));
  });
  const [first, last] = [points[0].day, points[points.length - 1].day];
  const label = t("progress-plot-description", { count: points.length, first, last });
  return make(
    "figure",
    { className: "plot trend" },
    make("span", { className: "par-line" }, t("progress-plot-par")),
    makeSvg("svg", { role: "img", "aria-label": label }, ...lines, ...dots),
    axis("figcaption", [first, t("progress-plot-faster"), last]),
  );
}
