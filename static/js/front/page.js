// The front page comes drawn for a newcomer. This adds what the browser and the server know.

import { chartsPutAway, checkGroup, toChart, underWay } from "../atlas/main-button.js";
import { chartsSolved, nextChart, unfinishedGames } from "../atlas/progress.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { RULES, foundIn } from "../lesson/progress.js";
import { ROOT, call } from "../net/api.js";
import { noteMidnight } from "../net/midnight.js";
import { allAttempts } from "../solve/store.js";
import { knownClubs } from "../storage/known-clubs.js";
import { byId, make, setText } from "../ui/dom.js";
import { part, withDetail } from "../ui/parts.js";
import { drawDaily, drawRecord, volumes } from "./volumes.js";

/** @import {Choice} from "../atlas/main-button.js" */
/** @import {Me, Today} from "../net/replies.js" */
/** @import {Attempt} from "../solve/state.js" */

/** @type {Me | undefined} */
let me;
/** @type {Today} */
let dailies = {};

const games = [...volumes.keys()];
/** @param {string} game */
const chartCount = (game) => Number(volumes.get(game)?.dataset.charts);
/** @param {string} game */
const titleOf = (game) => t("game-display-name", { game });

/** Without the server, the page shows what the browser knows. */
const ignore = () => {};

export function refresh() {
  draw();
  checkGroup().then(draw);
  call("/api/me").then((reply) => {
    me = reply;
    draw();
  }, ignore);
  call("/api/daily").then((reply) => {
    dailies = reply.games;
    noteMidnight(reply);
    draw();
    for (const game of games) drawRecord(game, dailies[game]).catch(ignore);
  }, ignore);
}

export function draw() {
  const attempts = allAttempts();
  drawMainButton(mainChoice(attempts));
  drawClubs();
  for (const [game, volume] of volumes) {
    const counts = { solved: new Set(solvedIn(game, attempts)).size, total: chartCount(game) };
    setText(part(volume, ".to-atlas span"), t("front-atlas", counts));
    if (dailies[game]) drawDaily(game, dailies[game], attempts);
  }
  const days = Math.max(0, ...Object.values(dailies).map(({ streak }) => streak.current));
  setText(byId("streak"), days > 1 ? t("front-streak", { days }) : "");
}

/** The numbers of the charts, the latest first. @type {(game: string, attempts: Attempt[]) => number[]} */
const solvedIn = (game, attempts) => [
  ...chartsSolved(game, attempts),
  ...(me?.solves ?? []).flatMap(({ puzzle }) => (puzzle.game === game && puzzle.number) || []),
];

/**
 * What is under way. Or else, in the game last played: the next chart, or rated play for someone
 * who prefers it. Someone who has not played yet learns the rules.
 * @type {(attempts: Attempt[]) => Choice & {detail?: string}}
 */
function mainChoice(attempts) {
  const solves = me?.solves ?? [];
  const onServer = new Map(solves.map((mine) => [mine.puzzle.reference, { mine, best: null }]));
  const unfinished = unfinishedGames(attempts, onServer);
  const begun = underWay(unfinished);
  if (begun) return begun;

  /** @param {string} game */
  const isRated = (game) => Boolean(me?.games[game].achievements.rating);
  const game =
    parseReference(attempts[0]?.puzzle ?? "")?.game ??
    solves[0]?.puzzle.game ??
    games.find((each) => isRated(each) || me?.games[each].runs.length || foundIn(each, RULES));
  if (!game) {
    const detail = t("front-learn-detail", { game: titleOf(games[0]) });
    return { href: `${ROOT}/${games[0]}/learn/${RULES}`, text: t("front-learn"), detail };
  }
  const solved = solvedIn(game, attempts);
  if (isRated(game) && !solved.length)
    return { href: `${ROOT}/${game}/rated`, text: t("welcome-rated"), game };
  return toChart(game, nextChart(chartCount(game), solved, chartsPutAway(game, unfinished)));
}

/** @param {Choice & {detail?: string}} choice */
function drawMainButton({ href, text, game, detail = game && titleOf(game) }) {
  const link = byId("continue", HTMLAnchorElement);
  link.href = href;
  if (link.textContent !== `${text} ${detail ?? ""}`)
    link.replaceChildren(...withDetail(text, detail ?? ""));
}

/**
 * The player's clubs, or else those whose cards are used at this browser. One is a press away, and
 * several are listed on the page of clubs.
 */
function drawClubs() {
  const clubs = me?.clubs.length ? me.clubs : knownClubs();
  if (!clubs.length) return;
  const link = byId("club", HTMLAnchorElement);
  const titles = clubs.map(({ title }) => isolated(title)).join(" · ");
  link.classList.add("own");
  link.href = clubs.length === 1 ? `${ROOT}/c/${clubs[0].code}` : `${ROOT}/c`;
  if (link.lastChild?.textContent === titles) return;
  const label = make("small", {}, t("front-clubs", { count: clubs.length }));
  link.replaceChildren(label, " ", make("bdi", {}, titles));
}
