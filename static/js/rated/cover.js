// The choice of ladder, and what the card says of it before a board.

import { t } from "../core/messages.js";
import { exactTime, timeText } from "../core/time.js";
import { all, byId, setTexts } from "../ui/dom.js";
import { part } from "../ui/parts.js";
import { GAME_NAME } from "../ui/site.js";
import { keepLadder, lastLadder } from "./saved.js";

/** @import {Ladders, Rating} from "../net/replies.js" */

export const ladderButtons = all("[data-ladder]");
const ids = ladderButtons.map(({ dataset }) => dataset.ladder);

export let ladder = String(
  [new URLSearchParams(location.search).get("ladder"), lastLadder(GAME_NAME), ids[0]].find((id) =>
    ids.includes(String(id)),
  ),
);

/** @param {string} id */
export function chooseLadder(id) {
  ladder = id;
  keepLadder(GAME_NAME, id);
  const address = new URL(location.href);
  address.searchParams.set("ladder", id);
  history.replaceState(history.state, "", address);
  for (const button of ladderButtons) button.ariaPressed = String(button.dataset.ladder === id);
}

/** As in "Easy 5×5". @param {string} id */
export const ladderName = (id) => String(ladderButtons[ids.indexOf(id)].textContent);

/** @param {number | null | undefined} ms */
export const timeOrDash = (ms) => (typeof ms === "number" ? exactTime(ms) : "–");

/** @param {Rating} rating */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {Rating} rating */
export const certaintyText = ({ deviation, provisional }) =>
  provisional ? t("rated-rough", { deviation }) : t("rated-sure", { deviation });

/** @param {Ladders} reply */
export function drawCover({ ladders, rating, live }) {
  const { par_ms, you } = ladders[ids.indexOf(ladder)];
  setTexts({
    "rated-rating": rating ? ratingText(rating) : "",
    "rated-certainty": rating ? certaintyText(rating) : t("rated-unrated"),
    "rated-par": timeText(par_ms),
    "rated-best": timeOrDash(you?.best_ms),
    "rated-average": timeOrDash(you?.average_ms),
    "rated-live": live ? liveText(live) : "",
  });
  byId("rated-rating-line").hidden = !rating;
  byId("rated-about").hidden = Boolean(rating);
}

/** @param {NonNullable<Ladders["live"]>} live */
function liveText({ game, ladder }) {
  if (game === GAME_NAME) return t("rated-live", { board: ladderName(ladder) });
  return t("rated-live", {
    board: String(part(document, `[data-other="${game}"]`).dataset.title),
  });
}
