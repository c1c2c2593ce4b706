// A player's latest runs and races, as tables.

import { language, t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { exactTime, timeText } from "../core/time.js";
import { make } from "../ui/dom.js";
import { tableOf } from "../ui/lists.js";
import { withDetail } from "../ui/parts.js";

/** @import {Me} from "../net/replies.js" */

/**
 * @template {{started_at: number}} T
 * @param {T[]} played
 */
const newestFirst = (played) => played.sort((a, b) => b.started_at - a.started_at);

/** @type {(name: string, moment: number) => Node} */
function entryOf(name, moment) {
  const day = new Date(moment).toLocaleDateString(language, { dateStyle: "medium" });
  return make("span", { className: "entry unlinked" }, ...withDetail(name, day));
}

/** @param {Me["games"]} games */
export function runsOf(games) {
  const played = Object.entries(games).flatMap(([game, { runs }]) =>
    runs.map((run) => ({ ...run, name: t("game-display-name", { game }) })),
  );
  return tableOf(
    [
      [t("run-title"), "name"],
      [t("progress-solved"), "number"],
      [t("column-time"), "number"],
    ],
    newestFirst(played).map(({ name, started_at, solved, time_ms }) => ({
      cells: [entryOf(name, started_at), `${solved}`, timeText(time_ms)],
    })),
  );
}

/** @param {Me["games"]} games */
export function racesOf(games) {
  const played = Object.values(games).flatMap(({ races }) => races.latest);
  return tableOf(
    [
      [t("column-puzzle"), "name"],
      [t("column-place"), "number"],
      [t("column-time"), "number"],
    ],
    newestFirst(played).map(({ deal, started_at, place, racers, time_ms }) => {
      const [game, size, level] = deal.split(/[/-]/);
      const standing = t("progress-race-place", { place, racers });
      return {
        cells: [entryOf(kindText(game, size, level), started_at), standing, exactTime(time_ms)],
      };
    }),
  );
}

/** @type {(game: string, size: string, level?: string | null) => string} */
export const kindText = (game, size, level) =>
  level
    ? t("list-name-size-and-level", { game, size: sizeText(size), level })
    : t("list-name-size", { game, size: sizeText(size) });
