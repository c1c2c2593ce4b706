// Where a lesson leads: a chart that needs it, the next lesson, or the review or club that led here.

import { chartsSolved } from "../atlas/progress.js";
import { clubOfPage } from "../club/way-out.js";
import { t } from "../core/messages.js";
import { ROOT, pathOf } from "../net/api.js";
import { allAttempts } from "../solve/store.js";
import { keepInTab } from "../storage/tab.js";
import { byId, setText } from "../ui/dom.js";
import { part } from "../ui/parts.js";
import { GAME_NAME } from "../ui/site.js";

/** @import {Button} from "./board.js" */

const { charts = "", otherPuzzle = "", following } = byId("lesson").dataset;
const HOME = `${ROOT}/${GAME_NAME}`;

/** @type {(label: string, path: string) => Button} */
const link = (label, path) => [label, () => location.assign(path)];

/** The page of the puzzle whose review led here. Nothing outside this game's pages is followed. */
const asked = new URLSearchParams(location.search).get("review");
const reviewed = asked?.startsWith(`${HOME}/`) && asked;

/** The first chart that the player has yet to solve, of those that need this lesson. */
function toChart() {
  const numbers = charts.split(" ").filter(Boolean).map(Number);
  if (!numbers.length) return link(t("lesson-to-puzzle"), pathOf(otherPuzzle));
  const solved = chartsSolved(GAME_NAME, allAttempts());
  const number = numbers.find((each) => !solved.includes(each)) ?? numbers[0];
  const label = number === 1 ? t("atlas-page-begin") : t("lesson-to-chart", { number });
  return link(label, `${HOME}/${number}`);
}

/** At the end of a lesson. The last is the main one. @returns {Button[]} */
export function waysOn() {
  const back = reviewed ? t("lesson-to-review") : clubOfPage() && t("club-back");
  if (back) return [toChart(), [back, () => byId("way-out").click()]];
  return following
    ? [link(t("lesson-next"), `${HOME}/learn/${following}`), toChart()]
    : [toChart()];
}

/** A lesson that a review led to leaves by that review. */
export function attachWayBack() {
  if (!reviewed) return;
  const wayOut = byId("way-out", HTMLAnchorElement);
  wayOut.href = reviewed;
  wayOut.ariaLabel = t("lesson-to-review");
  setText(part(wayOut, "span"), t("lesson-to-review"));
  // Kept from the start, since the browser's Back leads there too.
  const keep = () => keepInTab("review", wayOut.href);
  keep();
  addEventListener("pageshow", keep);
}
