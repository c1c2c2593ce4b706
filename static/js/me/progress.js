// What a player has done: the atlases, bests and streaks, pace, times by kind, and each first solve.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { make } from "../ui/dom.js";
import {
  emptyNotice,
  exactTime,
  leaderboardLink,
  medalOf,
  sizeOf,
  statusText,
  tableOf,
} from "../ui/lists.js";
import { medalBadge } from "../ui/medals.js";
import { figuresByKind } from "./figures.js";
import { partsOfImproving } from "./improving.js";

/** @import {Me, OwnSolve} from "../net/replies.js" */

const SHOWN_AT_FIRST = 10;

/**
 * @param {Me} me
 * @param {(attempt: string) => unknown} claim
 */
export function partsOfProgress({ games, solves, sets }, claim) {
  const setLinks = sets.map(({ id, title }) =>
    make("a", { className: "button wraps", href: `${ROOT}/sets/${id}`, dir: "auto" }, title),
  );
  return [
    make(
      "div",
      { className: "tallies" },
      ...Object.entries(games).map(([game, tally]) => tallyOf(game, tally, solves)),
    ),
    ...kindsOf(solves),
    make("h2", {}, t("progress-solves")),
    ...(solves.length ? solvesOf(solves, claim) : [emptyNotice(t("progress-no-times"))]),
    make("h2", {}, t("progress-sets")),
    make(
      "div",
      { className: "actions start" },
      ...setLinks,
      make("a", { className: "button", href: `${ROOT}/sets` }, t("progress-make-set")),
    ),
  ];
}

/** @type {(game: string, tally: Me["games"][string], solves: OwnSolve[]) => HTMLElement} */
function tallyOf(game, { charts, charts_solved, solved, ranked, bests, streak, pace }, solves) {
  const figures = [
    [t("progress-solved"), solved],
    [t("progress-ranked"), ranked],
    [t("progress-bests"), bests],
    [t("progress-streak"), streak.current],
    [t("progress-longest-streak"), streak.longest],
  ];
  const bar = make("progress", { max: charts, value: charts_solved });
  return make(
    "section",
    {},
    make("h2", {}, t("game-display-name", { game })),
    make(
      "label",
      { className: "fine" },
      t("progress-charts", { solved: charts_solved, total: charts }),
      bar,
    ),
    make(
      "dl",
      {},
      ...figures.map(([name, figure]) =>
        make("div", {}, make("dt", {}, String(name)), make("dd", {}, String(figure))),
      ),
    ),
    ...partsOfImproving(
      game,
      pace,
      solves.filter(({ puzzle }) => puzzle.game === game),
    ),
  );
}

/** @param {OwnSolve[]} solves */
function kindsOf(solves) {
  const rows = figuresByKind(solves).map(({ puzzle, best, average }) => {
    const [{ game, level }, size] = [puzzle, sizeOf(puzzle)];
    const kind = level
      ? t("list-name-size-and-level", { game, size, level })
      : t("list-name-size", { game, size });
    return { cells: [kind, exactTime(best), average === null ? "–" : exactTime(average)] };
  });
  if (!rows.length) return [];
  const table = tableOf(
    [
      [t("progress-column-kind"), "name"],
      [t("progress-column-best"), "number"],
      [t("progress-column-average"), "number"],
    ],
    rows,
  );
  const note = make("p", { className: "fine" }, t("progress-kinds-note"));
  return [make("h2", {}, t("progress-times")), table, note];
}

/** @type {(solves: OwnSolve[], claim: (attempt: string) => unknown) => Node[]} */
function solvesOf(solves, claim) {
  const rows = solves.map((solve) => {
    const { claimable, name, place, medal } = solve.result ?? {};
    const button = make(
      "button",
      { className: "link", onclick: () => claim(solve.attempt) },
      t("leaderboard-claim"),
    );
    const standing = name && place ? medalOf(place) : "–";
    const time = [medal ? medalBadge(medal) : "", statusText(solve)];
    return {
      cells: [leaderboardLink(solve.puzzle), time, claimable ? button : standing],
    };
  });
  /** @param {number} count */
  const first = (count) =>
    tableOf(
      [
        [t("column-puzzle"), "name"],
        [t("column-time"), "number"],
        [t("column-place"), "number"],
      ],
      rows.slice(0, count),
    );
  const table = first(SHOWN_AT_FIRST);
  const all = make(
    "button",
    { className: "after", hidden: rows.length <= SHOWN_AT_FIRST },
    t("progress-show-all", { count: rows.length }),
  );
  all.onclick = () => {
    const whole = first(rows.length);
    table.replaceWith(whole);
    whole.querySelectorAll("a")[SHOWN_AT_FIRST].focus();
    all.remove();
  };
  return [table, all];
}
