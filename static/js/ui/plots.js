// A small plot of times, on a log scale, as times differ by large factors.

import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { make } from "./dom.js";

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
