// One puzzle's leaderboard: the fastest solves, the player's own place, and a histogram of times.

import { language, rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { make, playerName } from "../ui/dom.js";
import { emptyNotice, medalOf, tableOf } from "../ui/lists.js";
import { histogramOf } from "../ui/plots.js";
import { watchReplay } from "./replay.js";
import { reportPuzzle, reportSolve } from "./report.js";

/** @import {Label, Records, Solve} from "../net/replies.js" */

/** @param {Records} table */
export function partsOfLeaderboard({ puzzle, records, mine, histogram, ranked, beat }) {
  const own = mine?.result?.ranked ? mine.result : null;
  /** @param {Solve} solve */
  function rowOf(solve) {
    const yours = solve.solve === own?.solve;
    const { name } = solve;
    const watch = {
      className: "link",
      ariaLabel: t("leaderboard-watch-label", { name }),
      onclick: () => watchReplay(solve.solve),
    };
    const flag = {
      className: "flag",
      ariaLabel: t("leaderboard-report-label", { name }),
      title: t("leaderboard-report"),
      disabled: yours,
      onclick: () => reportSolve(solve.solve),
    };
    const actions = [
      make("button", watch, t("leaderboard-watch")),
      make("button", flag, t("leaderboard-report")),
    ];
    return {
      yours,
      cells: [medalOf(solve.place), playerName(name), exactTime(solve.time_ms), actions],
    };
  }

  /** @type {Parameters<typeof tableOf>[1]} */
  const rows = records.map(rowOf);
  if (own?.place && !rows.some((row) => row.yours)) {
    const claim = make("a", { className: "link", href: `${ROOT}/me` }, t("leaderboard-claim"));
    // It holds no place until it is claimed, so the others keep theirs.
    const unnamed = {
      yours: true,
      cells: ["–", t("leaderboard-you"), exactTime(Number(own.time_ms)), claim],
    };
    rows.splice(own.place - 1, 0, own.name ? rowOf(/** @type {Solve} */ (own)) : unnamed);
  }
  const sentences = [
    t("leaderboard-count", { count: ranked, figure: ranked.toLocaleString(language) }),
  ];
  if (beat !== null) sentences.push(t("leaderboard-faster", { percent: Math.floor(beat * 100) }));
  return [
    ranked > 1 ? histogramOf(histogram, own?.time_ms ?? null, sentences.join(" ")) : "",
    rows.length
      ? tableOf(
          [
            [t("column-place")],
            [t("column-name"), "name"],
            [t("column-time"), "number"],
            [t("column-replay"), "number"],
          ],
          rows,
        )
      : emptyNotice(t("leaderboard-empty")),
    own && (own.claimable || own.hidden)
      ? make("p", { className: "fine after" }, t("leaderboard-not-listed", own))
      : "",
    own?.held ? make("p", { className: "fine after" }, t("result-held")) : "",
    puzzle.setter ? signatureOf(puzzle) : "",
  ];
}

/** @param {Label} puzzle */
function signatureOf({ reference, title, setter }) {
  const onclick = () => reportPuzzle(reference);
  const words = { title: playerName(String(title)), name: playerName(String(setter)) };
  const report = make("button", { className: "link", onclick }, t("signed-report-title"));
  return make("p", { className: "fine after" }, ...rich("signed-caption", words), " · ", report);
}
