// The lanes beside a rated board: the player's own progress, and where each pacer was by now.

import { t } from "../core/messages.js";
import { progressAt } from "../core/progress.js";
import { timeText } from "../core/time.js";
import { settings } from "../storage/settings.js";
import { byId } from "../ui/dom.js";
import { Standings } from "../ui/standings.js";

/** @import {RatedStart} from "../net/replies.js" */

const lanes = new Standings(byId("pacers"));

/** @type {(pacers: RatedStart["rated"]["pacers"], elapsed: number, own: number) => void} */
export function drawPacers(pacers, elapsed, own) {
  lanes.list.hidden = !settings.showGhost;
  lanes.draw([
    { id: "own", name: t("challenge-you"), progress: own, isDone: own === 1 },
    ...pacers.map(({ kind, name, time_ms, progress }, id) => ({
      id,
      name: t("rated-pacer", { kind, name: name ?? "" }),
      detail: timeText(time_ms, kind !== "par"),
      progress: progressAt(progress, elapsed),
      isDone: elapsed >= time_ms,
    })),
  ]);
}
