// What a player has done: the atlases, bests and streaks, pace, times by kind, and each first solve.

import { t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { all, make } from "../ui/dom.js";
import { emptyNotice, leaderboardLink, medalOf, statusText, tableOf } from "../ui/lists.js";
import { medalBadge } from "../ui/medals.js";
import { fromTemplate, part } from "../ui/parts.js";
import { figuresByKind } from "./figures.js";
import { partsOfImproving } from "./improving.js";

/** @import {Me, OwnSolve} from "../net/replies.js" */
/** @import {Columns} from "../ui/lists.js" */

const SHOWN_AT_FIRST = 10;

/**
 * @param {Me} me
 * @param {(attempt: string) => unknown} claim
 */
export function partsOfProgress({ games, solves, sets }, claim) {
  const tallies = Object.entries(games).map(([game, tally]) => tallyOf(game, tally, solves));
  const page = fromTemplate("progress-template", { tallies });
  const kinds = kindsOf(solves);
  if (kinds) part(page, ".of-kinds").after(kinds);
  else for (const each of all(".of-kinds", page)) each.remove();
  const setLinks = sets.map(({ id, title }) =>
    make("a", { className: "button wraps", href: `${ROOT}/sets/${id}`, dir: "auto" }, title),
  );
  part(page, ".actions").prepend(...setLinks);
  part(page, ".of-solves").after(...solvesOf(solves, claim));
  return [page];
}

/** @type {(game: string, tally: Me["games"][string], solves: OwnSolve[]) => Node} */
function tallyOf(game, { charts, charts_solved, solved, ranked, bests, streak, pace }, solves) {
  const tally = fromTemplate("tally-template", {
    game: t("game-display-name", { game }),
    charts: t("progress-charts", { solved: charts_solved, total: charts }),
    ...{ solved, ranked, bests, current: streak.current, longest: streak.longest },
  });
  Object.assign(part(tally, "progress"), { max: charts, value: charts_solved });
  const own = solves.filter(({ puzzle }) => puzzle.game === game);
  part(tally, "section").append(...partsOfImproving(game, pace, own));
  return tally;
}

/** @param {OwnSolve[]} solves */
function kindsOf(solves) {
  const rows = figuresByKind(solves).map(({ puzzle, best, average }) => {
    const [{ game, level }, size] = [puzzle, sizeText(puzzle.size)];
    const kind = level
      ? t("list-name-size-and-level", { game, size, level })
      : t("list-name-size", { game, size });
    return { cells: [kind, exactTime(best), average === null ? "–" : exactTime(average)] };
  });
  /** @type {Columns} */
  const columns = [
    [t("progress-column-kind"), "name"],
    [t("progress-column-best"), "number"],
    [t("progress-column-average"), "number"],
  ];
  return rows.length ? tableOf(columns, rows) : null;
}

/** @type {(solves: OwnSolve[], claim: (attempt: string) => unknown) => Node[]} */
function solvesOf(solves, claim) {
  if (!solves.length) return [emptyNotice(t("progress-no-times"))];
  const rows = solves.map((solve) => {
    const { claimable, name, place, medal } = solve.result ?? {};
    const button = make(
      "button",
      { className: "link", onclick: () => claim(solve.attempt) },
      t("leaderboard-claim"),
    );
    const standing = name && place ? medalOf(place) : "–";
    const time = [medal ? medalBadge(medal) : "", statusText(solve)];
    return { cells: [leaderboardLink(solve.puzzle), time, claimable ? button : standing] };
  });
  /** @type {Columns} */
  const columns = [
    [t("column-puzzle"), "name"],
    [t("column-time"), "number"],
    [t("column-place"), "number"],
  ];
  const table = tableOf(columns, rows.slice(0, SHOWN_AT_FIRST));
  const more = make(
    "button",
    { className: "after", hidden: rows.length <= SHOWN_AT_FIRST },
    t("progress-show-all", { count: rows.length }),
  );
  more.onclick = () => {
    const whole = tableOf(columns, rows);
    table.replaceWith(whole);
    whole.querySelectorAll("a")[SHOWN_AT_FIRST].focus();
    more.remove();
  };
  return [table, more];
}
