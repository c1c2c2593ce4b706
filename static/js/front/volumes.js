// Each game's card on the front page: today's puzzle, and a record to beat.

import { progressOf } from "../atlas/progress.js";
import { t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { exactTime, timeText } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { all, make, playerName, setText } from "../ui/dom.js";
import { part } from "../ui/parts.js";

/** @import {Today} from "../net/replies.js" */
/** @import {Attempt} from "../solve/state.js" */

/** By the name of the game. */
export const volumes = new Map(all(".volume").map((each) => [String(each.dataset.game), each]));

/** @param {string} game */
const linkOf = (game) => part(document, `[data-daily="${game}"]`);

/**
 * Until the server has said what day it is, the link leads to the page of dailies.
 * @type {(game: string, daily: Today[string], attempts: Attempt[]) => void}
 */
export function drawDaily(game, daily, attempts) {
  const link = linkOf(game);
  const { reference, path, size, level } = daily.puzzle;
  const attempt = attempts.find((each) => each.names.includes(reference));
  const { state, result } = progressOf(attempt, daily);
  const time = timeText(result?.time_ms ?? 0);
  const shown = result?.time_ms === null ? "helped" : state;
  link.setAttribute("href", ROOT + path);
  link.dataset.state = state;
  setText(part(link, ".detail"), t("front-daily-detail", { size: sizeText(size), level }));
  setText(part(link, ".state"), t("front-daily-state", { state: shown, time }));
}

/** @type {(game: string, daily: Today[string]) => Promise<void>} */
export async function drawRecord(game, daily) {
  const [what, name, figure] = await recordOf(game, daily);
  const holder = name ? playerName(name) : make("i", {}, t("front-record-invite"));
  part(linkOf(game), ".record").replaceChildren(
    make("small", {}, what),
    " ",
    make("span", {}, holder, " ", make("b", {}, figure ?? "")),
  );
}

/**
 * Today's best time, or else whoever holds the most bests. A new server has neither, and says so.
 * @type {(game: string, daily: Today[string]) => Promise<[what: string, name?: string, figure?: string]>}
 */
async function recordOf(game, { best }) {
  if (best) return [t("front-record-today"), best.name, exactTime(best.time_ms)];
  const [leader] = (await call(`/api/hall/${game}`)).bests;
  return leader
    ? [t("front-record-most"), leader.name, String(leader.count)]
    : [t("front-record-none")];
}
