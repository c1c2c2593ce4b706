// The top of the atlas: where the main button leads, and how the player stands with the dailies.

import { t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { timeText } from "../core/time.js";
import { ROOT, call, pathOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { gameSlot } from "../solve/store.js";
import { forgetGroup, lastGroup } from "../storage/last-group.js";
import { all, byId, setText } from "../ui/dom.js";
import { part } from "../ui/parts.js";
import { GAME_NAME } from "../ui/site.js";
import { progressOf } from "./progress.js";
import { isPutAway } from "./put-away.js";
import { covers } from "./shelves.js";
import { valuesOf } from "./unfinished.js";

/** @import {Today} from "../net/replies.js" */
/** @import {Attempt} from "../solve/state.js" */
/** @import {Unfinished} from "./progress.js" */

/** A puzzle that was only printed, or begun elsewhere, has nothing to continue. @param {Unfinished} game */
const wasPlayed = ({ attempt }) => attempt && (!attempt.cause || gameSlot(attempt.puzzle).exists);

/** @type {(attempts: Attempt[], unfinished: Unfinished[]) => void} */
export function drawMainButton(attempts, unfinished) {
  const [href, text] = mainChoice(attempts, unfinished);
  const link = byId("continue", HTMLAnchorElement);
  link.href = href;
  setText(link, text);
}

/** The room or set to go back to may have been deleted, or its player removed. */
export async function checkGroup() {
  const group = lastGroup();
  if (!group) return;
  const id = group.path.split("/")[2];
  const isIn =
    group.kind === "set"
      ? call(`/api/sets/${id}`).then(({ joined }) => joined)
      : call(`/api/rooms/${id}`).then(({ you }) => Boolean(you));
  if (!(await isIn.catch((error) => !hasCode(error, `no_such_${group.kind}`))))
    forgetGroup(group.path);
}

/**
 * A room or a set that is under way; the latest game in progress; or else the next chart that is neither solved nor put away.
 * @type {(attempts: Attempt[], unfinished: Unfinished[]) => [href: string, text: string]}
 */
function mainChoice(attempts, unfinished) {
  const group = lastGroup();
  if (group) return [ROOT + group.path, t("group-return", group)];
  const latest = unfinished.find((game) => wasPlayed(game) && !isPutAway(game));
  if (latest) return [pathOf(latest.reference), t("atlas-continue", valuesOf(latest))];

  const away = unfinished.filter(isPutAway).map((game) => valuesOf(game).number);
  const after = attempts.find((attempt) => attempt.chart && attempt.result)?.chart?.number ?? 0;
  const number = [...covers.slice(after), ...covers]
    .filter((cover) => cover.dataset.state !== "solved")
    .map((cover) => Number(cover.dataset.number))
    .find((each) => !away.includes(each));
  if (!number) return [`${ROOT}/daily`, t("welcome-all-solved")];
  const text = number === 1 ? t("atlas-page-begin") : t("atlas-go-on", { number });
  return [pathOf(`${GAME_NAME}/${number}`), text];
}

/**
 * Until the server has said what day it is, each link leads to the page of dailies.
 * @type {(attempts: Attempt[], dailies: Today) => void}
 */
export function drawDailies(attempts, dailies) {
  const small = dailies[GAME_NAME]?.small;
  if (small) byId("small-daily", HTMLAnchorElement).href = ROOT + small.puzzle.path;
  for (const link of all("[data-daily]")) {
    const daily = dailies[String(link.dataset.daily)];
    if (!daily) continue;
    const { reference, path, date, size, level } = daily.puzzle;
    const attempt = attempts.find((each) => each.names.includes(reference));
    const { state, result } = progressOf(attempt, daily);
    const time = timeText(result?.time_ms ?? 0);
    const shown = result?.time_ms === null ? "helped" : state;
    link.setAttribute("href", ROOT + path);
    link.dataset.state = state;
    setText(part(link, ".leaf"), String(new Date(String(date)).getUTCDate()));
    setText(part(link, ".detail"), t("welcome-daily-detail", { size: sizeText(size), level }));
    setText(part(link, ".state"), t("welcome-daily-state", { state: shown, time }));
  }
}
