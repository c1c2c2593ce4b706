// Sets a ranked time against the others at the finish: every ranked time on the board, named or
// not, as its histogram does, or, on a deal that nobody else has solved, the player's own of that size and level.

import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { recordsOf } from "../records/api.js";
import { byId, make } from "../ui/dom.js";

/** @import {Records} from "../net/replies.js" */
/** @import {PlayPage} from "./page.js" */

/** The solve that has been asked about since the panel was last closed. @type {unknown} */
let asked = null;

byId("finish-dialog").addEventListener("close", () => (asked = null));

/** @param {PlayPage} play */
export async function compare({ solve, visit }) {
  if (asked === solve) return;
  asked = solve;
  const table = await recordsOf(solve.puzzle).catch(() => null);
  const own = table?.mine?.result;
  if (!own?.place || !table || solve.isClosed) return;
  const { beat, puzzle } = table;
  const isKept = ["chart", "daily", "signed"].includes(puzzle.kind);
  const isFastest = beat === null ? isKept : beat === 1;
  const compared = isFastest ? "fastest" : beat === null ? "alone" : "behind";
  solve.record({ type: "noticed", facts: { compared } });
  // A challenge has its own comparison.
  if (visit.rival) return;
  byId("finish-compared").replaceChildren(
    ...(compared === "behind"
      ? [t("leaderboard-faster", { percent: Math.floor(Number(beat) * 100) })]
      : []),
    ...(puzzle.kind === "seed" && beat === null ? againstOwn(table, Number(own.time_ms)) : []),
  );
}

/** @type {(table: Records, time: number) => (Node | string)[]} */
function againstOwn({ earlier, puzzle }, time) {
  if (!earlier) {
    const link = { className: "link", href: `${ROOT}/${puzzle.game}/rated` };
    return [t("compared-first"), " ", make("a", link, t("compared-try-rated"))];
  }
  const best = exactTime(earlier.best_ms);
  if (time < earlier.best_ms)
    return [make("b", {}, t("compared-personal-best")), " ", t("compared-best-was", { best })];
  const average = Math.round((earlier.average_ms * earlier.solves + time) / (earlier.solves + 1));
  return [t("compared-average", { best, average: exactTime(average) })];
}
