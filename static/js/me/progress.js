// What a player has done: a card for each game, and behind a press each solve, run and race.

import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { cardOf, recordsOf } from "../players/card.js";
import { make } from "../ui/dom.js";
import { leaderboardLink, medalOf, statusText, tableOf } from "../ui/lists.js";
import { medalBadge } from "../ui/medals.js";
import { fromTemplate, linkButton, part } from "../ui/parts.js";
import { kindText, racesOf, runsOf } from "./contests.js";
import { figuresByKind } from "./figures.js";
import { medalsOf, techniqueToPractise } from "./improving.js";

/** @import {Me, OwnSolve} from "../net/replies.js" */
/** @import {Columns} from "../ui/lists.js" */

/** @typedef {Me["games"][string]} Progress */

const SHOWN_AT_FIRST = 10;

/** @param {Me} me */
export function cardsOf(me) {
  const played = Object.entries(me.games).filter(
    ([, { solved, runs, races, achievements }]) =>
      solved || runs.length || races.finished || achievements.rating,
  );
  if (!played.length) return [fromTemplate("first-step-template")];
  const cards = played.map(([game, progress]) => ownCardOf(game, progress, me.solves));
  const studied = played.filter(([, { solved }]) => solved).map(([game]) => game);
  return [make("div", { className: "game-cards" }, ...cards), techniqueToPractise(studied)];
}

/** @type {(game: string, progress: Progress, solves: OwnSolve[]) => Node} */
function ownCardOf(game, { achievements, charts, charts_solved, streak, races }, solves) {
  const card = cardOf(game, achievements, [
    [t("progress-races-won"), races.won],
    [t("progress-streak"), streak.current],
  ]);
  const bar = make("progress", { max: charts, value: charts_solved });
  const atlas = t("progress-charts", { solved: charts_solved, total: charts });
  card.append(
    make("label", { className: "fine" }, atlas, bar),
    medalsOf(solves.filter(({ puzzle }) => puzzle.game === game)),
  );
  const toRated = achievements.rating ? t("welcome-rated") : t("progress-get-rating");
  card.append(linkButton(`/${game}/rated`, toRated));
  return card;
}

/** Those that hold anything. @type {(me: Me, claim: (attempt: string) => unknown) => Node[]} */
export function foldsOf({ games, solves, sets, clubs }, claim) {
  const each = Object.values(games);
  /** @param {(progress: Progress) => number} count */
  const total = (count) => each.reduce((sum, progress) => sum + count(progress), 0);
  const [finished, won] = [total((it) => it.races.finished), total((it) => it.races.won)];
  const records = each.flatMap(({ achievements }) => achievements.latest_records);
  const best = Math.max(...each.map(({ achievements }) => achievements.best_run?.solved ?? 0));
  /** @type {(path: string, title: string) => Node} */
  const groupLink = (path, title) =>
    make("a", { className: "button wraps", href: ROOT + path, dir: "auto" }, title);
  const setLinks = sets.map(({ id, title }) => groupLink(`/sets/${id}`, title));
  const clubLinks = clubs.map(({ code, title }) => groupLink(`/c/${code}`, title));
  const makeSet = linkButton("/sets", t("progress-make-set"));
  return [
    solves.length &&
      foldOf("solves", t("progress-solves"), "", [...solvesOf(solves, claim), kindsOf(solves)]),
    records.length && foldOf("records", t("player-records"), "", [recordsOf(records)]),
    best && foldOf("runs", t("progress-runs"), t("run-best", { count: best }), [runsOf(games)]),
    finished &&
      foldOf("races", t("progress-races"), t("progress-races-about", { won, finished }), [
        racesOf(games),
      ]),
    clubs.length &&
      foldOf("clubs", t("front-clubs", { count: clubs.length }), "", [
        make("div", { className: "actions start" }, ...clubLinks),
      ]),
    sets.length &&
      foldOf("sets", t("progress-sets"), "", [
        make("div", { className: "actions start" }, ...setLinks, makeSet),
      ]),
  ].filter((fold) => typeof fold !== "number");
}

/**
 * It stays as it was when the page is drawn again. Clubs and sets begin open, as they lead to homework.
 * @type {(name: string, title: string, about: string, content: (Node | string)[]) => Node}
 */
function foldOf(name, title, about, content) {
  const fold = part(fromTemplate("history-template", { title, about, content }), "details");
  const id = `${name}-fold`;
  const open =
    document.getElementById(id)?.hasAttribute("open") ?? ["clubs", "sets"].includes(name);
  return Object.assign(fold, { id, open });
}

/** @param {OwnSolve[]} solves */
function kindsOf(solves) {
  const rows = figuresByKind(solves).map(({ puzzle: { game, size, level }, best, average }) => ({
    cells: [
      kindText(game, size, level),
      exactTime(best),
      average === null ? "–" : exactTime(average),
    ],
  }));
  /** @type {Columns} */
  const columns = [
    [t("progress-column-kind"), "name"],
    [t("progress-column-best"), "number"],
    [t("progress-column-average"), "number"],
  ];
  const note = make("p", { className: "fine" }, t("progress-kinds-note"));
  const heading = make("h3", {}, t("progress-times"));
  return rows.length ? make("div", {}, heading, note, tableOf(columns, rows)) : "";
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
    // A fresh board's table holds one time, so its place says nothing.
    const isFresh = solve.puzzle.kind === "seed";
    const standing = name && place && !isFresh ? medalOf(place) : "–";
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
